/**
 * Undoes what copying from a blog or a chat does to code. Line numbers are kept.
 * @param {string} pasted
 */
export const tidy = (pasted) =>
  pasted
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/^[ \t]*```[\w+]*[ \t]*$/gm, "");
