// The worker that runs clang. It stays up between runs, as it takes seconds to start.
import { importFile, openFile, serveFiles } from "../sandbox/files.js";
import { listen } from "../sandbox/serve.js";
import { Compiler } from "./compiler.js";
import driver from "./driver.hpp?raw";
import prelude from "./prelude.hpp?raw";
import recorder from "./recorder.hpp?raw";

/** @param {import("../types.js").RuntimeFiles} files */
async function startClang(files) {
  serveFiles(files);
  const precompiled = new Uint8Array(await openFile(files, "prelude.pch").arrayBuffer());
  const headers = {
    "prelude.hpp": prelude,
    "prelude.pch": precompiled,
    "driver.hpp": driver,
    "recorder.hpp": recorder,
  };
  return new Compiler(await importFile(files, "bundle.js"), headers);
}

/** @type {Compiler} */
let compiler;

listen(async (/** @type {import("../sandbox/messages.js").ClangRequest} */ request, reply) => {
  compiler ??= await startClang(request.files);
  const built =
    request.type === "compile"
      ? await compiler.build(request.code, request.puzzle)
      : { program: await compiler.buildRecording(request.unit), unit: request.unit };
  reply({ type: "compiled", ...built, isLast: true });
});
