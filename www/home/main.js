// The main page: a text box and a list of steps around the same element that blogs get.
import "../viewer/player/define.js";
import { GUIDES } from "../site/guides.js";
import { readLink, sayLinkProblem } from "../site/link.js";
import { markPage, startShell } from "../site/shell.js";
import { byId, h, setText } from "../viewer/dom.js";
import { printCase } from "../viewer/engine/print.js";
import { Remote } from "../viewer/player/remote.js";
import { PUZZLES } from "../viewer/puzzles.js";
import { followInAddress, isAddressBehind } from "./address.js";
import { makeCopyAsBox } from "./copy-as-box.js";
import { lastPuzzle } from "./draft.js";
import { makeModes } from "./modes.js";
import { Source } from "./source.js";
import { makeStepList } from "./step-list.js";
import { summarize } from "./summary.js";
import { WORDS } from "./words.js";

/** @import { Lang } from "../viewer/puzzle.js" */
/** @import { Case } from "../viewer/types/index.js" */

const element = /** @type {import("../viewer/types/element.js").BlockframePlayerElement} */ (
  document.querySelector("blockframe-player")
);
const player = new Remote(element, open);
const source = new Source(player);
const modes = makeModes(element, player);
const steps = makeStepList(byId("steps"), player);
const copyAsBox = makeCopyAsBox(byId("copy-as", HTMLDetailsElement), player);
const picker = byId("cases", HTMLSelectElement);
const address = followInAddress(player, (fits) => setText(byId("no-link"), fits ? "" : WORDS[player.lang].noLink));

/** @type {{ say: (lang: Lang) => string, edition: number } | undefined} It stays until the case changes. */
let notice;
/** What the slower parts of the page were last drawn for. */
let [drawnCase, drawnPuzzle] = ["", ""];

/** @param {(lang: Lang) => string} say */
function notify(say) {
  notice = { say, edition: player.edition };
  draw();
}

/** Runs something that loads more of the site. @param {() => Promise<void>} action */
const loading = (action) => () => action().catch(() => notify((lang) => WORDS[lang].offline));

const showRandom = loading(async () => {
  const { randomCase } = await import("./random.js");
  source.enter(printCase(await randomCase(player.case.puzzle, crypto.getRandomValues(new Uint32Array(1))[0])));
});

function drawPuzzle() {
  const { lang } = player;
  const { puzzle } = player.case;
  const guide = GUIDES[puzzle];
  const words = guide.words[lang];
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const chip = (label, onclick) => h("button", { class: "chip", onclick }, label);
  const presets = Object.entries(guide.presets).map(([name, text]) =>
    chip(words.presets[name], () => source.enter(text)),
  );
  byId("presets").replaceChildren(...presets, chip(WORDS[lang].random, showRandom));
  document.querySelector("#rules ul")?.replaceChildren(...words.rules.map((line) => h("li", {}, line)));
  document.title = `${PUZZLES[puzzle].words[lang].name} · blockframe`;
  markPage(puzzle);
}

function drawCase() {
  const { lang } = player;
  const words = WORDS[lang];
  const { cases, pick } = source;
  /** @type {(aCase: Case, index: number) => HTMLElement} */
  const option = (aCase, index) =>
    h("option", {}, `${words.nth(index + 1, cases.length)}: ${GUIDES[aCase.puzzle].words[lang].size(aCase)}`);
  picker.hidden = cases.length < 2;
  picker.replaceChildren(...cases.map(option));
  picker.selectedIndex = pick;
  byId("summary").replaceChildren(...summarize(player, source.box));
  modes.update();
  copyAsBox.update();
}

function draw() {
  if (!player.hasCase) return;
  const { lang, edition, options } = player;
  setText(byId("notice"), notice?.edition === edition ? notice.say(lang) : "");
  const puzzleState = [player.case.puzzle, lang].join();
  const caseState = [edition, lang, options.editable, options.quiz, options.method].join();
  if (puzzleState !== drawnPuzzle) drawPuzzle();
  if (caseState !== drawnCase) drawCase();
  [drawnPuzzle, drawnCase] = [puzzleState, caseState];
  steps.update();
  address.update();
}

/**
 * @param {string} name
 * @returns {name is Case["puzzle"]}
 */
const isPuzzle = (name) => Object.hasOwn(PUZZLES, name);

async function openAddress() {
  const fragment = location.hash.slice(1);
  if (isPuzzle(fragment)) return source.resume(fragment);
  const resume = () => player.hasCase || source.resume([lastPuzzle()].find(isPuzzle) ?? "blocks");
  try {
    const link = isAddressBehind() && !player.hasCase ? undefined : await readLink(fragment);
    if (!link) return resume();
    if (link.method) element.setAttribute("method", link.method);
    else element.removeAttribute("method");
    element.toggleAttribute("quiz", Boolean(link.quiz));
    source.openLinked(link.case, link.step ?? link.start);
  } catch (problem) {
    resume();
    notify((lang) => sayLinkProblem(/** @type {import("../viewer/engine/problem.js").Problem} */ (problem), lang));
  }
}

async function open() {
  // Without WebAssembly the player says so, and nothing else can work.
  byId("side").hidden = Boolean(player.problem);
  if (player.problem) return;
  addEventListener("hashchange", openAddress);
  if (source.box.text) source.box.read();
  else await openAddress();
}

picker.addEventListener("change", () => source.choose(picker.selectedIndex));
byId("share").addEventListener(
  "click",
  loading(async () => (await import("../share/panel.js")).openSharePanel(player)),
);
player.on("render", draw);
startShell({
  words: WORDS,
  page: "",
  onLanguage(lang) {
    source.box.lang = lang;
  },
});
byId("home").hidden = false;
