import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  appType: "mpa",
  build: {
    outDir: "dist/site",
    target: "es2022",
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: [
        "index.html",
        "check.html",
        "embed.html",
        "tutorial-blocks.html",
        "tutorial-frame.html",
        "tutorial-blocks.ko.html",
        "tutorial-frame.ko.html",
      ],
    },
  },
});
