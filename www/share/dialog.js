import { h } from "../viewer/dom.js";

/** Resolves once the last dialog's entry has left the browser's history. */
let left = Promise.resolve();

/**
 * Shows a modal dialog that Back closes, as people expect of anything that fills a phone's screen.
 * @param {HTMLDialogElement} dialog
 */
export async function showUntilBack(dialog) {
  await left;
  // After a reload, the dialog's entry is there already.
  if (history.state?.shared !== location.hash) history.pushState({ ...history.state, shared: location.hash }, "");
  let isInHistory = true;
  function leave() {
    isInHistory = false;
    dialog.close();
  }
  addEventListener("popstate", leave);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", leave);
    if (!isInHistory) return;
    left = new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
    history.back();
  });
  dialog.showModal();
}

/**
 * The share panel's frame.
 * @param {{ title: string, close: string }} words
 * @param {() => void} onClose
 */
export function makeDialog(words, onClose) {
  const close = h("button", { class: "plain", "aria-label": words.close, onclick: () => dialog.close() }, "✕");
  const top = h("div", { class: "top" }, h("h2", { id: "share-title" }, words.title), close);
  const dialog = h("dialog", { id: "share-panel", "aria-labelledby": "share-title" }, top);

  // A press that starts on the backdrop; a selection dragged out of a field must not close the panel.
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY, detail }) => {
    const inside = offsetX >= 0 && offsetY >= 0 && offsetX <= dialog.offsetWidth && offsetY <= dialog.offsetHeight;
    // Nor must the second half of a double click on the button that opened it.
    if (target === dialog && !inside && detail < 2) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose();
  });
  // Last in the document, as the page's own player must stay the first.
  document.body.append(dialog);
  return dialog;
}
