// check.html: the buttons, and the one search that runs at a time.
import { startShell } from "../../site/shell.js";
import { casesAsText } from "../kit.js";
import { Obstacle, remarkOf } from "../obstacle.js";
import { Session } from "../session.js";
import { tidy } from "../source.js";
import { describeChoices, followCode, LONGEST_CODE, markRunning, readDraft, saveDraft, startDraft } from "./draft.js";
import { page } from "./elements.js";
import { offerJava, startJava } from "./java.js";
import { SAMPLES } from "./samples.js";
import { saveText } from "./save.js";
import { ALL_WORDS, speak } from "./say.js";
import { render, show, showProgress } from "./view.js";

/** @import { Finding } from "../types.js" */
/** @import { Display } from "./view.js" */

/** “Keep searching” starts new suites for this many milliseconds, and gives each this many times the usual budgets. */
const SEARCH_ON = { time: 10_000, generosity: 20 };

/**
 * The code under test, and how far the search has come. Seeds count up from 0, so that a verdict can be repeated.
 * @typedef {ReturnType<typeof readDraft> & { seed: number, session?: Session, finding?: Finding }} Hunt
 */

/** @type {Hunt | undefined} */
let hunt;
let running = new AbortController();

/**
 * @param {Hunt} current
 * @param {AbortSignal} signal
 * @returns {Promise<Display>}
 */
async function advance(current, signal) {
  const { code, puzzle, language } = current;
  if (!code.trim()) throw new Obstacle({ code: "empty" });
  if (code.length > LONGEST_CODE) throw new Obstacle({ code: "too-long" });
  if (language === "java") return offerJava({ code, puzzle, seed: current.seed++ });
  current.session ??= new Session(code, puzzle, language);
  const { time, generosity } = current.finding ? SEARCH_ON : { time: 0, generosity: 1 };
  const end = performance.now() + time;
  do {
    const found = await current.session.check({ seed: current.seed++, generosity, signal, progress: showProgress });
    current.finding = { ...found, passed: found.passed + (current.finding?.passed ?? 0) };
  } while (!current.finding.failure && performance.now() < end);
  if (current.finding.failure) current.session.close();
  return { finding: current.finding };
}

/** On a phone the result is under the form. On a wide page it may be above the button that was pressed. */
function revealResult() {
  const { top } = page.result.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) page.result.scrollIntoView();
}

/** @param {Hunt} current */
async function pursue(current) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  saveDraft();
  markRunning(true);
  page.restored.hidden = true;
  showProgress({ code: "starting" });
  show({ status: "running" });
  revealResult();
  const display = await advance(current, signal).catch((error) => ({ obstacle: remarkOf(error) }));
  if (signal.aborted) return;
  markRunning(false);
  await show({ ...display, code: current.code });
  // Only now is the page long enough to scroll all the way. Somebody who is typing is left in peace.
  if (document.activeElement !== page.code) revealResult();
}

function run() {
  hunt?.session?.close();
  const draft = readDraft();
  hunt = { ...draft, code: tidy(draft.code), seed: 0 };
  pursue(hunt);
}

/** A longer search that is stopped falls back on what it had found. */
function stop() {
  running.abort();
  hunt?.session?.close();
  markRunning(false);
  show(hunt?.finding ? { finding: hunt.finding, code: hunt.code } : { status: "stopped" });
}

startDraft();
startJava();
startShell({
  words: ALL_WORDS,
  page: "check",
  onLanguage(language) {
    speak(language);
    describeChoices();
    render();
  },
});

page.run.addEventListener("click", run);
page.stop.addEventListener("click", stop);
page.more.addEventListener("click", () => hunt && pursue(hunt));
page.code.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) run();
});
page.sample.addEventListener("click", () => {
  page.code.value = SAMPLES[readDraft().puzzle];
  page.language.value = "javascript";
  followCode();
  describeChoices();
  run();
});
for (const format of /** @type {const} */ (["txt", "jsonl"])) {
  document.querySelector(`[data-format="${format}"]`)?.addEventListener("click", async () => {
    const { puzzle } = readDraft();
    saveText(`${puzzle}-cases.${format}`, await casesAsText(puzzle, 0, format));
  });
}
