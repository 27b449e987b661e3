// `npm start` builds the site and serves it. Arguments after `--` go to Vite, as in `npm start -- --port 8080`.
import { run } from "./shell.js";
import "./build.js";

run("vite", ["preview", ...process.argv.slice(2)], { stdout: true });
