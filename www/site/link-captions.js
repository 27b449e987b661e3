// An author's own sentences and marks as keys of a link: `marks`, `caption`, and for one step `marks-2`, `caption-2`.

/**
 * @typedef {object} Caption As the element's `<p slot="caption">`.
 * @property {number} [step] Without one, it is for every other step.
 * @property {string} text Empty to keep the built-in sentence.
 * @property {string} [marks]
 *
 * @typedef {{ marks?: string, captions?: Caption[] }} Authored
 */

/** In characters. */
export const LONGEST = { caption: 300, marks: 2000 };

/** One line of plain text, visibly cut if it is too long. @type {(text: string, longest: number) => string} */
function plain(text, longest) {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}

/** Fields that each end in "&". @param {Authored} authored */
export function writeCaptions({ marks: everywhere = "", captions = [] }) {
  const fields = new URLSearchParams();
  /** @type {(kind: keyof typeof LONGEST, suffix: string, text: string) => unknown} */
  const add = (kind, suffix, text) => text.trim() && fields.append(kind + suffix, plain(text, LONGEST[kind]));
  add("marks", "", everywhere);
  for (const { step, text, marks = "" } of captions) {
    add("caption", step === undefined ? "" : `-${step}`, text);
    if (step !== undefined) add("marks", `-${step}`, marks);
  }
  // Markdown and chat apps would take these two for emphasis.
  return `${fields}`.replaceAll("*", "%2A").replaceAll("_", "%5F").replace(/.$/, "$&&");
}

/**
 * @param {URLSearchParams} fields
 * @returns {Authored}
 */
export function readCaptions(fields) {
  /** @type {Map<number | undefined, Caption>} */
  const captions = new Map();
  for (const [key, value] of fields) {
    const [, kind, digits] = /^(caption|marks(?=-))(?:-(\d{1,9}))?$/.exec(key) ?? [];
    if (!kind) continue;
    const step = digits ? Number(digits) : undefined;
    const caption = captions.get(step) ?? { ...(digits && { step }), text: "" };
    if (kind === "marks") caption.marks = plain(value, LONGEST.marks);
    else caption.text = plain(value, LONGEST.caption);
    captions.set(step, caption);
  }
  const marks = plain(fields.get("marks") ?? "", LONGEST.marks);
  return { ...(marks && { marks }), ...(captions.size && { captions: [...captions.values()] }) };
}
