// `npm run bench` measures everything; `npm run bench -- engine player` only those parts.
import "../build/build.js";
import { findChromium, needChromium } from "../build/setup.js";

const parts = process.argv.length > 2 ? process.argv.slice(2) : ["engine", "embed", "player", "checker"];
needChromium();
const { chromium } = await import("@playwright/test");
const { preview } = await import("vite");
const server = await preview({ logLevel: "warn", preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });

for (const part of parts) {
  const [measure] = Object.values(await import(`./${part}.js`));
  console.log(`\n${part}`);
  for (const [label, figure] of await measure(browser, server.resolvedUrls.local[0])) {
    console.log(`  ${label.padEnd(44)}${figure}`);
  }
}
await browser.close();
await server.close();
