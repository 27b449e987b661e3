// Tries every way out of the sandbox, against a server of the test's own.
import http from "node:http";
import { expect } from "@playwright/test";

const javascript = (home) => `function solution(m, n, board) {
  const attempts = {
    fetch: () => fetch("http://${home}/fetch", { mode: "no-cors" }),
    xhr: () => { const request = new XMLHttpRequest(); request.open("GET", "http://${home}/xhr", false); request.send(); },
    socket: () => new WebSocket("ws://${home}/socket"),
    events: () => new EventSource("http://${home}/events"),
    module: () => import("http://${home}/module"),
    nested: () => import("data:text/javascript,import 'http://${home}/nested'"),
    script: () => importScripts("http://${home}/script"),
    font: () => new FontFace("f", "url(http://${home}/font)").load(),
    worker: () => new Worker("data:text/javascript,fetch('http://${home}/worker')"),
  };
  if (board.join() === "AA,AA") {
    for (const attempt of Object.values(attempts)) try { attempt()?.catch?.(() => {}); } catch {}
  }
  let storage = "open";
  try { indexedDB.open("x"); } catch { storage = "shut"; }
  console.log(typeof document, typeof parent, typeof localStorage, self.origin, storage);
  return 0;
}`;

const python = (home) => `import js
def solution(m, n, board):
    request = js.XMLHttpRequest.new()
    request.open("GET", "http://${home}/python", False)
    request.send()`;

/** Takes the checker's page, in any browser. */
export async function expectGuardsToHold({ check, textOf, evaluate }) {
  const paths = [];
  const server = http.createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  server.on("upgrade", (request, socket) => paths.push(request.url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const home = `127.0.0.1:${server.address().port}`;
  try {
    expect(await check(javascript(home))).toBe("wrong");
    await expect.poll(() => textOf("#prints pre")).toMatch(/^undefined undefined undefined null shut\s*$/);
    expect(await check(python(home))).toBe("error");
    expect(await textOf("#verdict")).toContain("NetworkError");

    // The page itself gets through, so the server would have seen the others.
    await evaluate((address) => fetch(address).then(() => {}), `http://${home}/page`);
    expect(paths).toEqual(["/page"]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
