import { h, setIdle, setText } from "../viewer/dom.js";

/**
 * Buttons whose jobs run one at a time, with progress, a way to cancel, and a line for the outcome.
 * @param {import("./parts.js").Words} words
 */
export function makeJobs(words) {
  /** @type {AbortController | undefined} */
  let running;
  /** @type {HTMLElement[]} */
  const buttons = [];
  const cancel = () => running?.abort();
  const progress = h("progress", { "aria-label": words.progress });
  const stop = h("button", { class: "chip", onclick: cancel }, words.cancel);
  const busy = h("div", { class: "row", hidden: true }, progress, stop);
  const status = h("p", { role: "status" });

  /** @type {import("./export/types.js").Watch["onProgress"]} */
  function onProgress(drawn, total) {
    if (drawn < total) progress.value = drawn / total;
    else progress.removeAttribute("value");
    setText(status, drawn < total ? words.drawing(total) : words.compressing(total));
  }

  /** @param {(watch: import("./export/types.js").Watch) => Promise<string>} job It returns what to tell the author. */
  async function run(job) {
    running = new AbortController();
    const { signal } = running;
    for (const button of buttons) setIdle(button, true);
    progress.removeAttribute("value");
    busy.hidden = false;
    status.className = "";
    setText(status, words.working);
    try {
      setText(status, await job({ signal, onProgress }));
    } catch {
      status.className = signal.aborted ? "" : "bad";
      setText(status, signal.aborted ? words.cancelled : words.failed);
    }
    running = undefined;
    for (const button of buttons) setIdle(button, false);
  }

  return {
    elements: [busy, status],
    /**
     * @param {string} id
     * @param {string} name
     * @param {Parameters<typeof run>[0]} job
     */
    button(id, name, job) {
      const element = h("button", { id, class: "primary" }, name);
      element.addEventListener("click", async ({ detail }) => {
        // A quick job is over before the second click of a double click.
        if (running || detail > 1) return;
        await run(job);
        if (document.activeElement === stop) element.focus();
        busy.hidden = true;
      });
      buttons.push(element);
      return element;
    },
    /** Stops the job under way, and takes back what the last one said. */
    reset() {
      cancel();
      setText(status, "");
    },
  };
}
