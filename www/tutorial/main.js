// The site around a tutorial. The figures need none of this: blockframe.js plays them, as it would in any blog.

import { startShell } from "../site/shell.js";
import { byId, h } from "../viewer/dom.js";
import { WORDS } from "./words.js";

const written = document.documentElement.lang === "ko" ? "ko" : "en";

// Before the shell adds the site's theme to the tags.
for (const player of document.querySelectorAll("figure blockframe-player")) {
  const tag = h("pre", {}, h("code", {}, player.outerHTML.replaceAll('=""', "")));
  player.parentElement?.after(h("details", {}, h("summary", {}, WORDS[written].tag), tag));
}
// Long lines of code scroll sideways, which the keyboard must be able to do too.
for (const listing of document.querySelectorAll("article > pre")) listing.setAttribute("tabindex", "0");

startShell({
  words: WORDS,
  page: "tutorial",
  lang: written,
  onLanguage(lang) {
    // Replaced, as Back would bring this page back with the other language's masthead.
    if (lang !== written) location.replace(byId("translation", HTMLAnchorElement).href);
  },
});
