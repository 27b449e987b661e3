// The main page: a text box and a list of steps around the same element that blogs get.
import "../viewer/player/define.js";
import { makeEarlierRow } from "../site/earlier-row.js";
import { GUIDES } from "../site/guides.js";
import { readLink, sayLinkProblem } from "../site/link.js";
import { showWords, wordsOn } from "../site/link-view.js";
import { startShell } from "../site/shell.js";
import { byId, setText } from "../viewer/dom.js";
import { printCase } from "../viewer/engine/print.js";
import { Remote } from "../viewer/player/remote.js";
import { followInAddress, isAddressOwn, unwrittenChange } from "./address.js";
import { makeCopyAsBox } from "./copy-as-box.js";
import { lastPuzzle } from "./draft.js";
import { listenForImports } from "./imports.js";
import { drawIntro } from "./intro.js";
import { makeModes } from "./modes.js";
import { offerCodeToChecker } from "./offer.js";
import { keepScore } from "./score.js";
import { Source } from "./source.js";
import { makeStepList } from "./step-list.js";
import { drawSummary } from "./summary.js";
import { listenForUndo } from "./undo-keys.js";
import { WORDS } from "./words.js";

/** @import { Lang } from "../viewer/puzzle.js" */
/** @import { Case } from "../viewer/types/index.js" */

const element = /** @type {HTMLElement} */ (document.querySelector("blockframe-player"));
const player = new Remote(element, open);
const source = new Source(player);
const modes = makeModes(element, player);
const steps = makeStepList(byId("steps"), player, () => reveal(element));
const copyAsBox = makeCopyAsBox(byId("copy-as", HTMLDetailsElement), player);
const drawEarlier = makeEarlierRow(byId("earlier"), source.drafts.earlier, (text) => source.paste(text));
const [picker, examples] = ["cases", "examples"].map((id) => byId(id, HTMLSelectElement));
const address = followInAddress({
  showing() {
    const { step, line, method, quizzing: quiz } = player;
    return { case: player.case, step, line, method, quiz, ...wordsOn(element) };
  },
  supplied: () => (source.isOwn ? undefined : source.box.text),
  onWritten: (fits) => setText(byId("no-link"), fits ? "" : WORDS[player.lang].noLink),
  onArrival: openAddress,
});

/** @type {{ say: (lang: Lang) => string, edition: number } | undefined} It stays until the case changes. */
let notice;
/** The case that the player's captions and marks were written for. */
let captionedEdition = 0;
/** What the slower parts of the page were last drawn for. */
let [drawnPuzzle, drawnText] = ["", ""];

/** @param {(lang: Lang) => string} say */
function notify(say) {
  notice = { say, edition: player.edition };
  draw();
  reveal(byId("notice"));
}

/** Where the page is one column, the result of a tap may be off the screen. @param {Element} part */
function reveal(part) {
  const { top, bottom } = part.getBoundingClientRect();
  const isBesideBox = element.offsetLeft > byId("side").offsetLeft;
  if (top >= 0 && (bottom <= innerHeight || isBesideBox)) return;
  // The on-screen keyboard would cover it.
  if (matchMedia("(pointer: coarse)").matches) byId("input").blur();
  part.scrollIntoView({ block: "nearest" });
}

/** Runs something that loads more of the site. @param {() => Promise<void>} action */
const loading = (action) => () => action().catch(() => notify((lang) => WORDS[lang].offline));

function draw() {
  if (!player.hasCase) return;
  const { lang, edition, options, quizzing } = player;
  if (edition !== captionedEdition) showWords(element);
  captionedEdition = edition;
  setText(byId("notice"), notice?.edition === edition ? notice.say(lang) : "");
  const puzzleState = [player.case.puzzle, lang].join();
  const textState = [lang, options.editable, options.quiz, options.method].join();
  if (puzzleState !== drawnPuzzle) drawIntro(player.case.puzzle, lang);
  if (textState !== drawnText) {
    drawSummary(source, player);
    modes.update();
    copyAsBox.update(source.reading.cases.length > 0);
    examples.value = source.box.text;
    if (!examples.value) examples.value = "";
  }
  [drawnPuzzle, drawnText] = [puzzleState, textState];
  steps.update();
  address.update(edition, [player.position, player.method, quizzing, JSON.stringify(wordsOn(element))]);
}

/**
 * @param {string} name
 * @returns {name is Case["puzzle"]}
 */
const isPuzzle = (name) => Object.hasOwn(GUIDES, name);

/** A visitor who brings nothing for this puzzle sees its example play once. @param {Case["puzzle"]} puzzle */
function resume(puzzle) {
  const isNew = !source.drafts.of(puzzle)?.text.trim();
  source.resume(puzzle);
  if (isNew) modes.playOnce();
}

function fallBack() {
  if (!player.hasCase) resume([lastPuzzle()].find(isPuzzle) ?? "blocks");
}

async function openAddress() {
  const [fragment, isOwn] = [location.hash.slice(1), isAddressOwn()];
  try {
    if (isPuzzle(fragment)) return resume(fragment);
    const link = await readLink(fragment);
    if (!link) return fallBack();
    modes.follow(link);
    source.openLinked(link.case, isOwn, link.step ?? link.start);
    showWords(element, link);
    if (link.line) player.line = link.line;
  } catch (problem) {
    fallBack();
    notify((lang) => sayLinkProblem(/** @type {import("../viewer/engine/problem.js").Problem} */ (problem), lang));
  } finally {
    address.opened();
  }
}

async function open() {
  // Without WebAssembly the player says so, and nothing else can work.
  for (const id of ["intro", "side"]) byId(id).hidden = Boolean(player.problem);
  if (player.problem) return;
  // The reader may have pasted while the engine was starting.
  const [early, change] = [source.box.text, unwrittenChange()];
  if (!change) await openAddress();
  else if (change.supplied) source.supply(change.supplied);
  else fallBack();
  if (early) source.paste(early);
  // A reload, or a phone that dropped the tab, brings the share panel back with its entry in the history.
  else if (history.state?.shared === location.hash) byId("share").click();
}

source.addEventListener("change", () => {
  drawnText = "";
  draw();
});
offerCodeToChecker(source, () => notify((lang) => WORDS[lang].noHandOver));
source.addEventListener("paste", () => {
  const next = [byId("offer"), byId("problem")].find((part) => part.offsetHeight) ?? element;
  // After the player has taken its new height, and the browser has scrolled to the caret.
  requestAnimationFrame(() => reveal(next));
});
listenForImports(
  (text) => source.paste(text),
  (say) => notify((lang) => say(WORDS[lang])),
);
for (const mode of ["edit", "follow", "quiz"]) {
  // Each makes the player taller, in the render that follows.
  byId(mode).addEventListener("click", () => queueMicrotask(() => reveal(element)));
}
picker.addEventListener("change", () => source.choose(picker.selectedIndex));
examples.addEventListener("change", () => source.supply(examples.value));
byId("blank").addEventListener("click", () => {
  source.supply(GUIDES[player.case.puzzle].blank);
  modes.edit();
});
byId("random").addEventListener(
  "click",
  loading(async () => {
    const { randomCase } = await import("./random.js");
    source.supply(printCase(await randomCase(player.case.puzzle, crypto.getRandomValues(new Uint32Array(1))[0])));
  }),
);
byId("show-rules").addEventListener("click", () => {
  byId("show-rules").setAttribute("aria-expanded", `${!byId("rules").toggleAttribute("hidden")}`);
});
byId("share").addEventListener(
  "click",
  loading(async () => {
    player.pause();
    // Back closes the panel, and must find the address up to date.
    const [{ openSharePanel }] = await Promise.all([import("../share/panel.js"), address.write()]);
    await openSharePanel(player, element);
  }),
);
player.on("render", draw);
keepScore(player);
listenForUndo(source.box, player);
startShell({ words: WORDS, page: "", onLanguage: drawEarlier });
byId("home").hidden = false;
