// The share panel: from the case on the page to a figure in a post.
import "./panel.css";
import { LINK_LIMIT, writeLink } from "../site/link.js";
import { h } from "../viewer/dom.js";
import { printCase } from "../viewer/engine/print.js";
import { titleOf } from "./export/figure.js";
import { makeFileSection, makeImageSection } from "./exports.js";
import { WORDS } from "./panel-words.js";
import { download, hint, makeCopyField, section } from "./parts.js";
import { makeFigureSettings, makeSiteSetting } from "./settings.js";
import { iframeTag, playerTag, scriptTag } from "./snippets.js";

/** @import { Words } from "./parts.js" */

/** @param {Words} words */
function hostGuide(words) {
  const rows = words.hosts.map(([host, choice]) => h("tr", {}, h("th", { scope: "row" }, host), h("td", {}, choice)));
  return section(words.whichHost, h("table", {}, ...rows), hint(words.untried));
}

/**
 * What stands in for the link when a case is too large for one.
 * @param {import("../viewer/types/index.js").Case} aCase
 * @param {Words} words
 */
function caseFile(aCase, words) {
  const save = () => download(new Blob([printCase(aCase)], { type: "text/plain" }), `blockframe-${aCase.puzzle}.txt`);
  const button = h("button", { id: "share-case-file", class: "chip", onclick: save }, words.caseFile);
  return h("div", { hidden: true }, h("p", { class: "warning" }, words.tooLarge), button);
}

/** @param {import("../viewer/player/remote.js").Remote} player */
export async function openSharePanel(player) {
  if (document.getElementById("share-panel") || !player.hasCase) return;
  player.pause();
  const { case: aCase, step } = player;
  const words = WORDS[player.lang];
  const site = makeSiteSetting(words, update);
  const settings = makeFigureSettings(player, words, update);

  /**
   * @param {string} page
   * @param {import("../site/link.js").Link} link
   */
  async function addressOf(page, link) {
    const fragment = await writeLink(link);
    const address = `${site.address()}${page}#${fragment}`;
    return address.length <= LINK_LIMIT ? address : undefined;
  }
  /** @type {import("./exports.js").Sharing} */
  const sharing = { settings, linkTo: (step, method) => addressOf("", { case: aCase, step, method }) };

  const link = makeCopyField("share-link", words.link, words);
  const noLink = caseFile(aCase, words);
  const iframe = makeCopyField("share-iframe", words.iframeTag, words, 4);
  const embed = makeCopyField("share-embed", words.embedAddress, words);
  const script = makeCopyField("share-script", words.scriptTag, words);
  const tag = makeCopyField("share-tag", words.playerTag, words, 3);
  const images = makeImageSection(sharing, words);
  const framed = section(words.iframe, iframe.element, embed.element);

  async function update() {
    const figure = settings.link();
    const [page, frame] = await Promise.all([
      addressOf("", { case: aCase, step, method: figure.method, quiz: figure.quiz }),
      addressOf("embed.html", figure),
    ]);
    link.show(page);
    embed.show(frame);
    iframe.show(frame && iframeTag(frame, titleOf(figure), figure));
    noLink.hidden = Boolean(page && frame);
    framed.hidden = !frame;
    script.show(scriptTag(site.address()));
    tag.show(playerTag(figure));
    await images.update();
  }

  const close = h("button", { class: "plain", "aria-label": words.close, onclick: () => dialog.close() }, "✕");
  const dialog = h(
    "dialog",
    { id: "share-panel", "aria-labelledby": "share-title" },
    h("div", { class: "top" }, h("h2", { id: "share-title" }, words.title), close),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "address" }, link.element, noLink, site.element),
      h("div", { class: "figure" }, section(words.preview, settings.options, settings.preview)),
      h(
        "div",
        { class: "choices" },
        hostGuide(words),
        images.element,
        framed,
        section(words.script, script.element, tag.element),
        makeFileSection(sharing, words),
      ),
    ),
  );
  // A press that starts on the backdrop; a selection dragged out of a field must not close the panel.
  dialog.addEventListener("pointerdown", ({ target, offsetX, offsetY }) => {
    const inside = offsetX >= 0 && offsetY >= 0 && offsetX <= dialog.offsetWidth && offsetY <= dialog.offsetHeight;
    if (target === dialog && !inside) dialog.close();
  });
  dialog.addEventListener("close", () => {
    images.close();
    dialog.remove();
  });
  // Last in the document, as the page's own player must stay the first.
  document.body.append(dialog);
  await settings.ready;
  await update();
  dialog.showModal();
}
