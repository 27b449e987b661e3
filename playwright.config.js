import { defineConfig } from "@playwright/test";
import { findChromium } from "./build/setup.js";

const port = Number(process.env.BLOCKFRAME_TEST_PORT ?? 4273);
// A sub-path, to show that the site needs no particular address.
const baseURL = `http://localhost:${port}/some/where/`;

export default defineConfig({
  testDir: "tests/browser",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL,
    locale: "en-US",
    launchOptions: { executablePath: findChromium(), args: ["--disable-background-networking"] },
  },
  // Vite would otherwise refuse to start while `npm start` is serving.
  webServer: {
    command: `npx vite preview --bypass-lock --base /some/where/ --port ${port} --strictPort`,
    url: baseURL,
  },
});
