// The share panel: it asks where a figure is going, and gives the one output that suits.
import "./panel.css";
import { showOptions, wordsOn } from "../site/link-view.js";
import { recall, remember } from "../site/storage.js";
import { h } from "../viewer/dom.js";
import { clamp } from "../viewer/numbers.js";
import { Playable } from "../viewer/player/playable.js";
import { Remote } from "../viewer/player/remote.js";
import { makeCaptionEditor } from "./caption-editor.js";
import { DESTINATIONS } from "./destinations.js";
import { makeDialog, showUntilBack } from "./dialog.js";
import { makeOptions } from "./options.js";
import { makeOutputs } from "./outputs.js";
import { makeChoice } from "./parts.js";
import { makeSettings } from "./settings.js";
import { makeSiteField } from "./site-field.js";
import { WORDS } from "./words.js";

/** @import { Destination } from "./destinations.js" */

/** @returns {Destination | undefined} */
const lastDestination = () => [recall("destination")].find((name) => Object.hasOwn(DESTINATIONS, name));

/**
 * @param {Remote} player The page's own.
 * @param {Element} playerElement
 */
export async function openSharePanel(player, playerElement) {
  if (document.getElementById("share-panel") || !player.hasCase) return;
  player.pause();
  const { lang } = player;
  const words = WORDS[lang];
  const settings = makeSettings(player, wordsOn(playerElement), update);
  const playable = new Playable(player.case);
  let destination = lastDestination();
  const host = () => DESTINATIONS[destination ?? "friend"];
  const output = () => settings.values.output ?? host().output;
  /** @type {string | undefined} The method last asked of `playable`, which may have refused it. */
  let asked;

  function currentFigure() {
    const wanted = settings.figureFor(output());
    if (wanted.method !== asked) playable.follow(wanted.method);
    asked = wanted.method;
    return { ...wanted, method: playable.method };
  }
  let figure = currentFigure();

  const element = h("blockframe-player");
  const preview = new Remote(element, async () => {
    preview.load(player.case, player.step);
    if (player.line && preview.method === player.method) preview.line = player.line;
    preview.pause();
  });
  // A bare figure has no controls of its own.
  const scrubber = h("input", { type: "range", "aria-label": words.previewStep });
  scrubber.addEventListener("input", () => {
    preview.pause();
    element.seek(scrubber.valueAsNumber);
  });
  const site = makeSiteField(words, update);
  const options = makeOptions(settings, playable, lang, words);
  const editor = makeCaptionEditor(settings, preview, playable, words);
  const hasMarkdown = () => host().hasMarkdown;
  const sharing = { settings, playable, preview, figure: () => figure, output, hasMarkdown, site: site.address };
  const outputs = makeOutputs(sharing, options.element, words);
  const formats = makeChoice("share-outputs", words.otherOutputs, words.outputs, (output) => settings.set({ output }));
  const question = makeChoice("share-destinations", words.question, words.destinations, (chosen) => {
    destination = chosen;
    remember("destination", chosen);
    settings.set({ output: undefined });
  });
  const others = h("details", { id: "share-others" }, h("summary", {}, words.otherOutputs), formats.element);
  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "result" }, outputs.element, site.element),
    h("section", { class: "figure" }, h("h3", {}, words.preview), element, scrubber, ...editor.elements),
  );

  function update() {
    outputs.discard();
    figure = currentFigure();
    const [first, last] = playable.range(figure);
    const { position, method, quizzing } = preview;
    showOptions(element, figure);
    if (!figure.autoplay) preview.pause();
    // The preview stays where the author left it, as far as the range lets it and a new quiz has something to ask.
    const kept = clamp(method === preview.method ? position : preview.position, first, last);
    const place = preview.quizzing && !quizzing && kept === last ? first : kept;
    if (place !== preview.position) element.seek(place);
    Object.assign(scrubber, { min: first, max: last, value: preview.position, hidden: !figure.bare || first === last });
    columns.hidden = others.hidden = !destination;
    site.element.hidden = output() === "page";
    question.show(destination);
    formats.show(output());
    options.update(output(), figure);
    editor.update();
    outputs.update();
  }

  const dialog = makeDialog(words, () => {
    removeEventListener("storage", settings.followStorage);
    preview.pause();
    outputs.discard();
    playable.free();
  });
  dialog.append(h("div", { class: "question" }, h("h3", {}, words.question), question.element, others), columns);
  showOptions(element, figure);
  await element.ready;
  update();
  addEventListener("storage", settings.followStorage);
  let shown = preview.position;
  preview.on("render", () => {
    if (shown === preview.position) return;
    scrubber.valueAsNumber = shown = preview.position;
    editor.update();
    outputs.move();
  });
  await showUntilBack(dialog);
}
