// Saving a reel as images, with the text that goes with them. Each exporter is loaded when it is first asked for.
import "./parts.css";
import { h } from "../viewer/dom.js";
import { imagesMarkdown } from "./export/markdown.js";
import { drawSheet, makePng } from "./export/png.js";
import { makeJobs } from "./jobs.js";
import { download, makeCopyField } from "./parts.js";
import { WORDS } from "./words.js";

/** @import { Made, Reel, Slide, Watch } from "./export/types.js" */
/** @typedef {{ reel: Reel, link?: string, hasMarkdown: boolean }} Order `link` leads to the live figure. */

/** @type {Record<"gif" | "png" | "strip" | "zip", () => Promise<(reel: Reel, watch: Watch, link?: string) => Promise<Made>>>} */
const EXPORTERS = {
  gif: async () => (await import("./export/gif.js")).makeGif,
  png: async () => makePng,
  strip: async () => makePng,
  zip: async () => (await import("./export/zip.js")).makeZip,
};

/**
 * @param {ReturnType<typeof makeJobs>} jobs
 * @param {import("./parts.js").Words} words
 * @param {() => Order | Promise<Order>} order What to make, at the moment of the click.
 */
export function makeImageSaver(jobs, words, order) {
  const markdown = makeCopyField("share-markdown", words.imageMarkdown, words, 3);
  const alt = makeCopyField("share-alt", words.altText, words, 2);
  const link = makeCopyField("share-image-link", words.imageLink, words);
  const image = h("img", { class: "made", hidden: true });

  function clear() {
    for (const field of [markdown, alt, link]) field.show(undefined);
    URL.revokeObjectURL(image.src);
    image.hidden = true;
  }

  /** @type {(kind: keyof typeof EXPORTERS, watch: Watch) => Promise<string>} */
  async function save(kind, watch) {
    const [make, ordered] = await Promise.all([EXPORTERS[kind](), order()]);
    watch.signal.throwIfAborted();
    const { blob, name, images, thinned } = await make(ordered.reel, watch, ordered.link);
    watch.signal.throwIfAborted();
    clear();
    if (ordered.hasMarkdown) markdown.show(imagesMarkdown(images, ordered.link));
    else {
      alt.show(images.map((each) => each.alt).join("\n"));
      link.show(ordered.link);
    }
    if (kind !== "zip") Object.assign(image, { src: URL.createObjectURL(blob), alt: images[0].alt, hidden: false });
    download(blob, name);
    const saved = words.saved(name, blob.size);
    return thinned ? `${saved} ${words.thinned(thinned.shown, thinned.total, words.limits[thinned.limit])}` : saved;
  }

  return {
    fields: [markdown.element, alt.element, link.element],
    image,
    clear,
    /** @param {keyof typeof EXPORTERS} kind */
    button: (kind) => jobs.button(`share-${kind}`, words.make[kind], (watch) => save(kind, watch)),
  };
}

/** How an image will look, drawn by the code that will make it. @param {import("./parts.js").Words} words */
export function makeProof(words) {
  const element = h("div", { class: "proof", role: "img" });
  return {
    element,
    /** @type {(slides: Slide[], reel: Reel) => void} */
    show(slides, reel) {
      element.setAttribute("aria-label", words.proof(slides.map(({ alt }) => alt).join(" ")));
      element.replaceChildren(drawSheet(slides, reel));
    },
  };
}

/**
 * Buttons for a GIF, a side-by-side image and a ZIP. Call `reset` before the reel changes or is freed.
 * @param {() => Reel} reel
 * @param {import("../viewer/puzzle.js").Lang} lang
 */
export function makeImageExports(reel, lang) {
  const jobs = makeJobs(WORDS[lang]);
  const saver = makeImageSaver(jobs, WORDS[lang], () => ({ reel: reel(), hasMarkdown: true }));
  const [gif, strip, zip] = /** @type {const} */ (["gif", "strip", "zip"]).map(saver.button);
  strip.className = zip.className = "chip";
  const buttons = h("div", { class: "row" }, gif, strip, zip);
  const proof = makeProof(WORDS[lang]);
  return {
    element: h("div", { class: "exports" }, buttons, ...jobs.elements, ...saver.fields, saver.image, proof.element),
    /** @param {number} index Which of the reel's slides. */
    preview(index) {
      const now = reel();
      proof.show([now.slide(index)], now);
    },
    reset() {
      jobs.reset();
      saver.clear();
    },
  };
}
