// Somebody else's site: a server on another loopback origin, with whatever pages a test gives it.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export const DIST = path.join(import.meta.dirname, "../../dist");
export const SCRIPT = '<script src="blockframe.js" defer></script>';
export const BOARD = "['CCBDE','AAADE','AAABF','CCBBF']";
export const WALL =
  "5, [[0,0,0,1],[2,0,0,1],[4,0,0,1],[0,1,1,1],[1,1,1,1],[2,1,1,1],[3,1,1,1],[2,0,0,0],[1,1,1,0],[2,2,0,1]]";

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" };

export const tag = (attributes = "", input = BOARD) =>
  `<blockframe-player input="${input}" ${attributes}></blockframe-player>`;

export const post = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A post</title>${head}</head><body>${body}</body></html>`;

export const allReady = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("blockframe-player");
    await Promise.all([...document.querySelectorAll("blockframe-player")].map((player) => player.ready));
  });

export const positionOf = (player) => player.evaluate((element) => element.position);

export const answerOf = (player) =>
  player.evaluate((element) => {
    element.seek(element.length);
    const { removed, pieces } = element.snapshot();
    return removed ?? pieces;
  });

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

export const test = base.extend({
  // Any uncaught error fails the test.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  blog: async ({ page }, use) => {
    const files = new Map([["/blockframe.js", { body: fs.readFileSync(path.join(DIST, "blockframe.js")) }]]);
    const server = http.createServer(({ url }, response) => {
      const { body, headers } = files.get(url) ?? {};
      response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(url)] ?? "text/plain", ...headers });
      response.end(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    const add = (name, body, headers) => files.set(`/${name}`, { body, headers });
    const visit = (html, headers) => add("post.html", html, headers) && page.goto(`${origin}/post.html`);
    /** Opens a post, and gives its first player once all are ready. */
    async function open(html, headers) {
      await visit(html, headers);
      await allReady(page);
      return page.locator("blockframe-player").first();
    }
    await use({ origin, add, visit, open });
    server.closeAllConnections();
    server.close();
  },
});
