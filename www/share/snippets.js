// The text that an author pastes into a post. Whatever goes into it is escaped here.
import { GUIDES } from "../site/guides.js";

/** @import { Link } from "../site/link.js" */

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const ATTRIBUTES = /** @type {const} */ (["lang", "theme", "method", "start", "end", "autoplay", "loop", "quiz"]);

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (mark) => ENTITIES[/** @type {"&"} */ (mark)]);

/** @param {Link} link */
export function playerTag(link) {
  const attributes = ATTRIBUTES.map((name) => {
    const value = link[name];
    if (value === undefined || value === false) return "";
    return value === true ? ` ${name}` : ` ${name}="${escapeHtml(`${value}`)}"`;
  });
  const input = GUIDES[link.case.puzzle].oneLine(link.case);
  return `<blockframe-player input="${escapeHtml(input)}"${attributes.join("")}></blockframe-player>`;
}

/** @param {string} site */
export const scriptTag = (site) => `<script src="${escapeHtml(site)}blockframe.js" defer></script>`;

/**
 * @param {string} address
 * @param {string} title
 * @param {Link} link
 */
export function iframeTag(address, title, { method, quiz }) {
  // In a blog's column, a walkthrough's code goes under the picture.
  const height = (method ? 860 : 480) + (quiz ? 40 : 0);
  const size = `width="100%" height="${height}"`;
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" ${size} style="border:0" loading="lazy"></iframe>`;
}

/**
 * @param {string} file
 * @param {string} alt
 * @param {string | undefined} link From a site address that `readSite` has passed.
 */
export function imageMarkdown(file, alt, link) {
  const image = `![${alt.replace(/[\\[\]<>*_`]/g, "\\$&")}](${file})`;
  return link ? `[${image}](${link})` : image;
}
