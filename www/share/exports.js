// The share panel's images, Markdown and files. Each exporter is loaded when it is first asked for.
import { h, setIdle, setText } from "../viewer/dom.js";
import { download, hint, makeCopyField, section } from "./parts.js";
import { imageMarkdown } from "./snippets.js";

/** @import { Words } from "./parts.js" */
/**
 * @typedef {object} Sharing What the panel is sharing now.
 * @property {ReturnType<typeof import("./settings.js").makeFigureSettings>} settings
 * @property {(step: number, method?: string) => Promise<string | undefined>} linkTo Nothing if the case is too large.
 */

/**
 * Buttons whose jobs run one at a time, with progress, a way to cancel, and a line for the outcome.
 * @param {Words} words
 */
function makeJobs(words) {
  /** @type {AbortController | undefined} */
  let running;
  /** @type {HTMLElement[]} */
  const buttons = [];
  const cancel = () => running?.abort();
  const progress = h("progress", { "aria-label": words.progress });
  const stop = h("button", { class: "chip", onclick: cancel }, words.cancel);
  const busy = h("div", { class: "row", hidden: true }, progress, stop);
  const status = h("p", { role: "status" });

  /** @param {(signal: AbortSignal) => Promise<string>} job */
  async function run(job) {
    running = new AbortController();
    const { signal } = running;
    for (const button of buttons) setIdle(button, true);
    progress.removeAttribute("value");
    busy.hidden = false;
    status.className = "";
    setText(status, words.working);
    try {
      setText(status, await job(signal));
    } catch {
      status.className = signal.aborted ? "" : "bad";
      setText(status, signal.aborted ? words.cancelled : words.failed);
    }
    running = undefined;
    for (const button of buttons) setIdle(button, false);
  }

  /**
   * @param {string} id
   * @param {string} name
   * @param {Parameters<typeof run>[0]} job It returns what to tell the author.
   */
  function button(id, name, job) {
    const element = h("button", { id, class: "chip" }, name);
    element.addEventListener("click", async () => {
      if (running) return;
      await run(job);
      if (document.activeElement === stop) element.focus();
      busy.hidden = true;
    });
    buttons.push(element);
    return element;
  }
  return { button, cancel, progress, status, elements: [busy, status] };
}

/**
 * @param {Sharing} sharing
 * @param {Words} words
 */
export function makeImageSection({ settings, linkTo }, words) {
  const jobs = makeJobs(words);
  const image = h("img", { hidden: true });
  const markdown = makeCopyField("share-markdown", words.imageMarkdown, words, 3);
  const steps = makeCopyField("share-steps-text", words.stepsMarkdown, words, 6);
  /** @type {{ name: string, alt: string, step: number, method?: string } | undefined} */
  let saved;

  async function update() {
    const shown = saved;
    if (shown) markdown.show(imageMarkdown(shown.name, shown.alt, await linkTo(shown.step, shown.method)));
  }

  /**
   * @param {{ blob: Blob, alt: string, step: number }} made
   * @param {import("./export/figure.js").Figure} figure
   * @param {string} ending
   */
  async function save({ blob, alt, step }, { case: aCase, method }, ending) {
    const name = `${["blockframe", aCase.puzzle, method, ending].filter(Boolean).join("-")}`;
    saved = { name, alt, step, method };
    URL.revokeObjectURL(image.src);
    Object.assign(image, { src: URL.createObjectURL(blob), alt, hidden: false });
    await update();
    download(blob, name);
    return words.saved(name, blob.size);
  }

  const gif = jobs.button("share-gif", words.gif, async (signal) => {
    const figure = settings.figure();
    const { makeGif } = await import("./export/gif.js");
    const made = await makeGif(figure, {
      signal,
      onProgress(drawn, frames) {
        if (drawn < frames) jobs.progress.value = drawn / frames;
        else jobs.progress.removeAttribute("value");
        setText(jobs.status, drawn < frames ? words.drawing(frames) : words.compressing(frames));
      },
    });
    const outcome = await save(made, figure, `${figure.start}-${figure.end}.gif`);
    return made.shown < made.total ? `${outcome} ${words.thinned(made.shown, made.total)}` : outcome;
  });
  gif.className = "primary";
  const png = jobs.button("share-png", words.png, async () => {
    const [figure, { position }] = [settings.figure(), settings.preview];
    const { makePng } = await import("./export/png.js");
    return save(await makePng(figure, position), figure, `${position}.png`);
  });
  const text = jobs.button("share-steps", words.steps, async (signal) => {
    const figure = settings.figure();
    const { writeSteps } = await import("./export/steps.js");
    steps.show(await writeSteps(figure, await linkTo(figure.start, figure.method), signal));
    return words.stepsReady;
  });

  const buttons = h("div", { class: "row" }, gif, png, text);
  return {
    element: section(
      words.images,
      hint(words.imagesHint),
      buttons,
      ...jobs.elements,
      steps.element,
      markdown.element,
      image,
    ),
    update() {
      // The text would no longer be what the options say.
      steps.show(undefined);
      return update();
    },
    close() {
      jobs.cancel();
      URL.revokeObjectURL(image.src);
    },
  };
}

/**
 * @param {Sharing} sharing
 * @param {Words} words
 */
export function makeFileSection({ settings }, words) {
  const jobs = makeJobs(words);
  /** @type {(id: string, label: string, name: string, make: (page: typeof import("./standalone.js")) => Promise<Blob>) => HTMLElement} */
  const file = (id, label, name, make) =>
    jobs.button(id, label, async (signal) => {
      const blob = await make(await import("./standalone.js"));
      signal.throwIfAborted();
      download(blob, name);
      return words.saved(name, blob.size);
    });
  const pageName = `blockframe-${settings.link().case.puzzle}.html`;
  const script = file("share-script-file", words.scriptFile, "blockframe.js", ({ makeScript }) => makeScript());
  const page = file("share-page-file", words.pageFile, pageName, ({ makePage }) => makePage(settings.link()));
  return section(words.files, hint(words.filesHint), h("div", { class: "row" }, script, page), ...jobs.elements);
}
