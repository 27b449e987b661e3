/** Text that Markdown shows as it is. `$` would start a formula on velog and GitHub. @param {string} text */
export const escapeMarkdown = (text) => text.replace(/[\\[\]<>*_`~&$|#]/g, "\\$&").replace(/\s+/g, " ");

/**
 * @param {import("./types.js").Made["images"]} images
 * @param {string} [link] From a site address that `readSite` has passed.
 */
export function imagesMarkdown(images, link) {
  const lines = images.map(({ name, alt }) => `![${escapeMarkdown(alt)}](${name})`);
  // A link can be thousands of characters long, so only the last image has it.
  if (link) lines.push(`[${lines.pop()}](${link})`);
  return lines.join("\n\n");
}
