import { defineConfig } from "vite";
import { pages } from "./build/pages.js";

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  appType: "mpa",
  plugins: [pages()],
  build: { outDir: "dist/site", target: "es2022", modulePreload: { polyfill: false } },
});
