// Where a figure can go, what can be made of it, and which settings each of those heeds.

/** @typedef {keyof typeof OUTPUTS} Output */
/** @typedef {keyof typeof DESTINATIONS} Destination */

const IMAGE = ["start", "end", "method", "bare", "lang", "theme"];
const LIVE = [...IMAGE, "autoplay", "loop", "quiz"];

export const OUTPUTS = {
  gif: IMAGE,
  png: IMAGE.filter((name) => name !== "start" && name !== "end"),
  strip: IMAGE,
  zip: IMAGE,
  text: ["start", "end", "lang"],
  link: ["method", "quiz"],
  address: LIVE,
  iframe: LIVE,
  script: LIVE,
  page: LIVE,
};

/** @param {Output} output */
export const isImage = (output) => ["gif", "png", "strip", "zip"].includes(output);

/** docs/embedding.md says what each choice rests on. */
export const DESTINATIONS = /** @type {const} */ ({
  velog: { output: "gif", hasMarkdown: true },
  tistory: { output: "iframe", hasMarkdown: false },
  naver: { output: "gif", hasMarkdown: false },
  notion: { output: "address", hasMarkdown: false },
  github: { output: "gif", hasMarkdown: true },
  site: { output: "script", hasMarkdown: true },
  friend: { output: "link", hasMarkdown: false },
});
