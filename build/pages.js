// Each page's HTML lives in its folder of www, while its address is at the top of the site.
import fs from "node:fs";
import path from "node:path";
import { ARTICLES, NAVIGATION } from "../www/tutorial/articles.js";
import { ROOT } from "./shell.js";

/** @import { Lang } from "../www/viewer/puzzle.js" */

/** @param {string} file */
const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");

const PUZZLES = /** @type {(keyof typeof ARTICLES)[]} */ (Object.keys(ARTICLES));
const LANGUAGES = /** @type {Lang[]} */ (Object.keys(NAVIGATION));

/** @type {(puzzle: string, lang: Lang) => string} */
const tutorialAddress = (puzzle, lang) => `tutorial-${puzzle}${lang === "en" ? "" : `.${lang}`}.html`;

/**
 * @param {keyof typeof ARTICLES} puzzle
 * @param {Lang} lang
 */
function tutorial(puzzle, lang) {
  const article = read(`www/tutorial/${puzzle}.${lang}.html`);
  const other = lang === "en" ? "ko" : "en";
  const links = [
    ...PUZZLES.map((each) => {
      const current = each === puzzle ? ' aria-current="page"' : "";
      return `<a href="./${tutorialAddress(each, lang)}"${current}>${ARTICLES[each][lang].name}</a>`;
    }),
    `<a href="./${tutorialAddress(puzzle, other)}" id="translation" hreflang="${other}" lang="${other}">${NAVIGATION[other].read}</a>`,
  ].join("\n");
  const [, title] = article.match(/<h1>(.*)<\/h1>/) ?? [];
  /** @type {Record<string, string>} */
  const parts = { ...ARTICLES[puzzle][lang], ...NAVIGATION[lang], lang, title, links, article };
  return read("www/tutorial/shell.html").replace(/%(\w+)%/g, (_, name) => parts[name]);
}

/** @type {Record<string, () => string>} The HTML at each address. */
const PAGES = {
  "index.html": () => read("index.html"),
  "check.html": () => read("www/checker/check.html"),
  "embed.html": () => read("www/embed/embed.html"),
};
for (const puzzle of PUZZLES) {
  for (const lang of LANGUAGES) PAGES[tutorialAddress(puzzle, lang)] = () => tutorial(puzzle, lang);
}

/**
 * Shows the pages to Vite as if they were files at the top of the project.
 * @returns {import("vite").Plugin}
 */
export function pages() {
  const files = new Map(Object.entries(PAGES).map(([address, html]) => [path.join(ROOT, address), html]));
  return {
    name: "pages",
    enforce: "pre",
    config: () => ({ build: { rolldownOptions: { input: [...files.keys()] } } }),
    resolveId: (id) => (files.has(id) ? id : undefined),
    load: (id) => files.get(path.normalize(id))?.(),
    configureServer(server) {
      server.middlewares.use(async ({ url = "" }, response, next) => {
        const html = files.get(path.join(ROOT, url.split("?")[0]));
        if (!html) return next();
        response.setHeader("Content-Type", "text/html").end(await server.transformIndexHtml(url, html()));
      });
    },
  };
}
