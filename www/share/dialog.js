import { h } from "../viewer/dom.js";

/** Resolves once the last dialog's entry has left the browser's history. */
let left = Promise.resolve();

/**
 * A modal panel that Back closes, as people expect of anything that fills a phone's screen.
 * @param {{ title: string, close: string }} words
 * @param {() => void} onClose
 */
export function makeDialog(words, onClose) {
  const close = h("button", { class: "plain", "aria-label": words.close, onclick: () => dialog.close() }, "✕");
  const top = h("div", { class: "top" }, h("h2", { id: "share-title" }, words.title), close);
  const dialog = h("dialog", { id: "share-panel", "aria-labelledby": "share-title" }, top);
  let isInHistory = true;

  // A press that starts on the backdrop; a selection dragged out of a field must not close the panel.
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY, detail }) => {
    const inside = offsetX >= 0 && offsetY >= 0 && offsetX <= dialog.offsetWidth && offsetY <= dialog.offsetHeight;
    // Nor must the second half of a double click on the button that opened it.
    if (target === dialog && !inside && detail < 2) dialog.close();
  });
  function leave() {
    isInHistory = false;
    dialog.close();
  }
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", leave);
    dialog.remove();
    onClose();
    if (!isInHistory) return;
    left = new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
    history.back();
  });
  // Last in the document, as the page's own player must stay the first.
  document.body.append(dialog);

  return {
    element: dialog,
    async show() {
      await left;
      // After a reload, the panel's entry is there already.
      if (history.state?.shared !== location.hash) history.pushState({ ...history.state, shared: location.hash }, "");
      addEventListener("popstate", leave);
      dialog.showModal();
    },
  };
}
