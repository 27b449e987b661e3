// The one-file script, alone or inside a page of its own.

import { titleOf } from "./export/figure.js";
import { escapeHtml, playerTag } from "./snippets.js";

async function fetchScript() {
  // From the site that is open, whatever its public address is.
  const response = await fetch("./blockframe.js");
  if (!response.ok) throw new Error(`blockframe.js: ${response.status}`);
  return response;
}

export const makeScript = async () => (await fetchScript()).blob();

/** A page that plays from a disk, with no request. @param {import("./export/figure.js").Figure} link */
export async function makePage(link) {
  // Either of these could end the script early. In its strings and patterns, \x3C means the same.
  const script = (await (await fetchScript()).text()).replace(/<(?=\/script|!--)/gi, "\\x3C");
  const title = escapeHtml(titleOf(link));
  const html = `<!doctype html>
<html lang="${link.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escapeHtml(link.theme ?? "light dark")}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>main { max-width: 900px; margin: auto; font-family: system-ui, sans-serif } h1 { font-size: 20px }</style>
<main>
<h1>${title}</h1>
${playerTag(link)}
</main>
<script>${script}</script>
</html>
`;
  return new Blob([html], { type: "text/html" });
}
