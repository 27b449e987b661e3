// `npm run build` writes all of dist. With the argument `package`, only what the npm package holds.
import { needPackages, needRust } from "./setup.js";

needPackages();
needRust();
// Imported late, as they need the packages.
const { buildWasm } = await import("./wasm.js");
const { buildEmbed, buildPackage, buildSite } = await import("./bundles.js");

buildWasm("engine");
buildWasm("small");
await buildPackage();
await buildEmbed();
if (process.argv[2] !== "package") {
  buildWasm("check");
  await buildSite();
}
