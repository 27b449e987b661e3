// The chosen output: the text to copy or the button that saves it, and for an image a proof of how it will look.
import { LINK_LIMIT, writeLink } from "../site/link.js";
import { h, setText } from "../viewer/dom.js";
import { printCase } from "../viewer/engine/print.js";
import { isImage } from "./destinations.js";
import { reelOf, titleOf } from "./export/figure.js";
import { writeSteps } from "./export/steps.js";
import { makeImageSaver, makeProof } from "./images.js";
import { makeJobs } from "./jobs.js";
import { download, hint, makeCopyField } from "./parts.js";
import { makePicks } from "./picks.js";
import { iframeTag, playerTag, scriptTag } from "./snippets.js";
import { makePage, makeScript } from "./standalone.js";

/** @import { Link } from "../site/link.js" */
/** @import { Output } from "./destinations.js" */
/**
 * @typedef {object} Sharing What the panel is sharing now.
 * @property {ReturnType<typeof import("./settings.js").makeSettings>} settings
 * @property {import("../viewer/player/playable.js").Playable} playable It follows the figure's method.
 * @property {import("../viewer/player/remote.js").Remote} preview
 * @property {() => import("./export/figure.js").Figure} figure
 * @property {() => Output} output
 * @property {() => boolean} hasMarkdown Whether the destination takes it.
 * @property {() => string} site
 */

/**
 * @param {Sharing} sharing
 * @param {HTMLElement} options The fields for its settings.
 * @param {import("./parts.js").Words} words
 */
export function makeOutputs(sharing, options, words) {
  const { playable, preview, figure, output } = sharing;
  const jobs = makeJobs(words);
  const picks = makePicks(sharing, words);

  /** Nothing if it would be too long. @type {(page: string, link: Link) => Promise<string | undefined>} */
  async function addressOf(page, link) {
    const address = `${sharing.site()}${page}#${await writeLink(link)}`;
    return address.length <= LINK_LIMIT ? address : undefined;
  }

  /** The main page at a position. @param {number} position */
  function linkTo(position) {
    const { case: aCase, method, quiz, marks, captions } = figure();
    const step = playable.stepAt(position);
    const line = position - playable.positionOf(step) || undefined;
    return addressOf("", { case: aCase, step, line, method, quiz, marks, captions });
  }

  /** The positions of a still image. A GIF and a ZIP take the whole range. */
  const stills = () => (output() === "strip" ? picks.positions() : output() === "png" ? [preview.position] : undefined);
  const saver = makeImageSaver(jobs, words, async () => ({
    reel: reelOf(playable, figure(), stills()),
    hasMarkdown: sharing.hasMarkdown(),
    link: await linkTo((stills() ?? playable.range(figure()))[0]),
  }));

  /** @type {(kind: "scriptFile" | "pageFile" | "caseFile", id: string, name: string, make: () => Promise<Blob>) => HTMLElement} */
  const file = (kind, id, name, make) =>
    jobs.button(id, words.make[kind], async ({ signal }) => {
      const blob = await make();
      signal.throwIfAborted();
      download(blob, name);
      return words.saved(name, blob.size);
    });
  const stem = `blockframe-${figure().case.puzzle}`;
  const scriptFile = file("scriptFile", "share-script-file", "blockframe.js", makeScript);
  scriptFile.className = "chip";
  const caseText = async () => new Blob([printCase(figure().case)], { type: "text/plain" });
  const caseFile = file("caseFile", "share-case-file", `${stem}.txt`, caseText);
  const tooLong = h("p", { class: "warning", role: "status" });

  const link = makeCopyField("share-link", words.link, words);
  const address = makeCopyField("share-embed", words.embedAddress, words);
  const iframe = makeCopyField("share-iframe", words.iframeTag, words, 5);
  const script = makeCopyField("share-script", words.scriptTag, words);
  const tag = makeCopyField("share-tag", words.playerTag, words, 5);
  const steps = makeCopyField("share-steps-text", words.stepsMarkdown, words, 12);
  /** @type {Record<Output, HTMLElement[]>} */
  const parts = {
    gif: [saver.button("gif")],
    png: [saver.button("png")],
    strip: [picks.element, saver.button("strip")],
    zip: [saver.button("zip")],
    text: [steps.element],
    link: [link.element],
    address: [address.element],
    iframe: [iframe.element],
    script: [script.element, tag.element, hint(words.noServer), scriptFile],
    page: [file("pageFile", "share-page-file", `${stem}.html`, () => makePage(figure()))],
  };
  const [title, howTo, body] = [h("h3"), hint(""), h("div", { class: "exports" })];
  const proof = makeProof(words);
  const outcome = [tooLong, caseFile, ...jobs.elements, ...saver.fields, saver.image, proof.element];
  let writing = new AbortController();

  /** @param {AbortSignal} signal */
  async function writeTexts(signal) {
    const now = figure();
    script.show(scriptTag(sharing.site()));
    tag.show(playerTag(now));
    const isFramed = output() === "address" || output() === "iframe";
    const [page, opening, frame, plain] = await Promise.all([
      linkTo(preview.position),
      linkTo(now.start ?? 0),
      addressOf("embed.html", now),
      addressOf("embed.html", { case: now.case }),
    ]);
    signal.throwIfAborted();
    link.show(page);
    address.show(frame);
    iframe.show(frame && iframeTag(frame, titleOf(now), now));
    const isTooLong = isFramed ? !frame : output() === "link" && !page;
    setText(tooLong, isTooLong ? (plain ? words.tooManyWords : words.tooLarge) : "");
    caseFile.hidden = !isTooLong || Boolean(plain);
    if (output() === "text") steps.show(await writeSteps(playable, now, opening, signal));
  }

  function drawProof() {
    proof.element.hidden = !isImage(output());
    if (proof.element.hidden) return;
    const reel = reelOf(playable, figure(), stills());
    const [first] = playable.range(figure());
    const slides = (stills()?.map((_, index) => index) ?? [preview.position - first]).map(reel.slide);
    proof.show(slides, reel);
  }

  /** What was made, or is being made, is no longer what the preview shows. */
  function discard() {
    writing.abort();
    jobs.reset();
    saver.clear();
  }

  function refresh() {
    writing.abort();
    writing = new AbortController();
    const { signal } = writing;
    writeTexts(signal).catch((error) => signal.aborted || reportError(error));
    // Scrubbing and typing can outrun the screen.
    requestAnimationFrame(() => signal.aborted || drawProof());
  }

  return {
    element: h("section", { class: "exports" }, title, howTo, options, body, ...outcome),
    discard,
    /** Follows the preview to another position. */
    move() {
      if (output() === "png") discard();
      if (output() === "strip") picks.update();
      else if (output() !== "text") refresh();
    },
    update() {
      setText(title, words.outputs[output()]);
      setText(howTo, words.howTo[output()]);
      if (body.firstChild !== parts[output()][0]) body.replaceChildren(...parts[output()]);
      picks.update();
      refresh();
    },
  };
}
