// Text that comes in whole: from a file, chosen or dropped, or from the clipboard.
import { byId } from "../viewer/dom.js";

/** @import { WORDS } from "./words.js" */

const MAX_FILE_BYTES = 8 * 2 ** 20;

/**
 * @param {(text: string) => void} onText
 * @param {(say: (words: typeof WORDS.en) => string) => void} onFailure
 */
export function listenForImports(onText, onFailure) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return onFailure((words) => words.fileTooLarge(file.name));
    const reader = new FileReader();
    // Unlike `file.text()`, this follows a UTF-16 byte order mark, which Windows tools often write.
    reader.readAsText(file);
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
    if (typeof reader.result === "string") onText(reader.result);
    else onFailure((words) => words.fileUnreadable(file.name));
  }

  const picker = byId("file", HTMLInputElement);
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    await open(picker.files?.[0]);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files[0]);
    });
  }

  byId("paste").addEventListener("click", async () => {
    const text = await navigator.clipboard?.readText().catch(() => "");
    if (text?.trim()) return onText(text);
    // The browser keeps its clipboard to itself, so the reader's own Paste is made ready instead.
    const box = byId("input", HTMLTextAreaElement);
    box.focus();
    box.select();
  });
}
