// What a chat app shows for a link to the site. Its crawler runs no script, so the tags are written at build time.
import fs from "node:fs";
import path from "node:path";
import { fail, ROOT } from "./shell.js";

const IMAGE = "preview.png";

/** BLOCKFRAME_SITE is the site's public address. Most crawlers follow only a full address to an image. */
function imageAddress() {
  const site = process.env.BLOCKFRAME_SITE;
  if (!site) return IMAGE;
  if (!URL.canParse(site)) fail(`BLOCKFRAME_SITE is “${site}”, but takes an address that starts with https://.`);
  return new URL(IMAGE, site.replace(/\/?$/, "/")).href;
}

/**
 * Gives every page Open Graph tags, from its own title and description.
 * @returns {import("vite").Plugin}
 */
export function previews() {
  return {
    name: "previews",
    transformIndexHtml: {
      order: "post",
      handler(html, { filename }) {
        const tags = {
          "og:type": "website",
          "og:site_name": "blockframe",
          "og:title": html.match(/<title[^>]*>([^<]*)/)?.[1],
          "og:description": html.match(/name="description"\s+content="([^"]*)"/)?.[1],
          "og:image": imageAddress(),
          "twitter:card": "summary_large_image",
        };
        return Object.entries(tags).map(([property, content]) => ({
          tag: "meta",
          attrs: { property, content: content ?? fail(`${filename} has nothing to give as ${property}.`) },
          injectTo: "head",
        }));
      },
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: IMAGE, source: fs.readFileSync(path.join(ROOT, "www/site", IMAGE)) });
    },
  };
}
