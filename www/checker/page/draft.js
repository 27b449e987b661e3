// The form: what is in it, what is guessed from it, and its copy in storage, which outlives a crashed tab.
import { recall, remember } from "../../site/storage.js";
import { runtimeSize } from "../download.js";
import { guess } from "../guess.js";
import { page } from "./elements.js";
import { tell, words } from "./say.js";

/** @import { Language, Puzzle } from "../types.js" */

export const LONGEST_CODE = 100_000;

const FIELDS = /** @type {const} */ (["code", "puzzle", "language"]);
const RUNNING = "check-running";

/** @type {ReturnType<typeof guess>} */
let guessed = {};

export const readDraft = () => ({
  code: page.code.value,
  puzzle: /** @type {Puzzle} */ (page.puzzle.value),
  language: /** @type {Language} */ (page.language.value),
});

export function saveDraft() {
  for (const field of FIELDS) remember(`check-${field}`, page[field].value);
}

/**
 * A mark that is still there on the next load means that the run took the tab down.
 * @param {boolean} isRunning
 */
export const markRunning = (isRunning) => remember(RUNNING, isRunning || undefined);

/** Says what the chosen language needs, and what the chosen puzzle's cases look like as text. */
export async function describeChoices() {
  const { language, puzzle } = readDraft();
  page.format.textContent = words[`format-${puzzle}`];
  const about = await aboutLanguage(language);
  if (language === page.language.value) page.runtime.textContent = about;
}

/** @param {Language} language */
async function aboutLanguage(language) {
  if (language === "javascript" || language === "java") return words[`about-${language}`];
  const size = await runtimeSize(language).catch(() => "?");
  return size ? words[`about-${language}`](size) : tell({ code: `no-${language}` });
}

/** A guess is applied only when it changes, so that typing does not undo the user's own choice. */
export function followCode() {
  const earlier = guessed;
  guessed = guess(page.code.value.slice(0, LONGEST_CODE));
  for (const field of /** @type {const} */ (["puzzle", "language"])) {
    const value = guessed[field];
    if (!value || value === earlier[field] || value === page[field].value) continue;
    page[field].value = value;
    describeChoices();
  }
  page.sample.hidden = page.code.value.trim() !== "";
  saveDraft();
}

export function startDraft() {
  page.code.value ||= `${recall("check-code") ?? ""}`;
  for (const field of /** @type {const} */ (["puzzle", "language"])) {
    page[field].value = recall(`check-${field}`) ?? "";
    if (page[field].selectedIndex < 0) page[field].selectedIndex = 0;
    page[field].addEventListener("change", () => {
      describeChoices();
      saveDraft();
    });
  }
  guessed = guess(page.code.value.slice(0, LONGEST_CODE));
  page.sample.hidden = page.code.value.trim() !== "";
  page.restored.hidden = !recall(RUNNING);
  markRunning(false);
  page.code.addEventListener("input", followCode);
  // Leaving on purpose is no crash.
  addEventListener("pagehide", () => markRunning(false));
}
