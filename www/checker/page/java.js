// The Java round trip: a file goes out, and its report comes back.
import { copyText } from "../../viewer/dom.js";
import harness from "../java/Harness.java?raw";
import { judgeReport } from "../java/report.js";
import { wrapJava } from "../java/wrap.js";
import { remarkOf } from "../obstacle.js";
import { page } from "./elements.js";
import { saveText } from "./save.js";
import { words } from "./say.js";
import { show } from "./view.js";

/** @type {{ code: string, javaCases: number } | undefined} */
let file;

/**
 * Makes the file, and returns the display that offers it.
 * @param {Parameters<typeof wrapJava>[1]} request
 * @returns {Promise<import("./view.js").Display>}
 */
export async function offerJava(request) {
  const { text, cases } = await wrapJava(harness, request);
  file = { code: request.code, javaCases: cases };
  page.javaFile.value = text;
  page.report.value = page.javaCopied.textContent = "";
  return { ...file, status: "waiting" };
}

async function readReport() {
  const text = page.report.value;
  const result = text.trim()
    ? await judgeReport(text).then(
        (finding) => ({ finding }),
        (error) => ({ obstacle: remarkOf(error) }),
      )
    : { status: /** @type {const} */ ("waiting") };
  if (text === page.report.value && !page.java.hidden) show({ ...file, ...result });
}

async function copyFile() {
  const isCopied = await copyText(page.javaFile.value);
  if (!isCopied) page.javaFile.select();
  page.javaCopied.textContent = isCopied ? words.copied : words["copy-by-hand"];
}

export function startJava() {
  page.report.addEventListener("input", readReport);
  page.javaCopy.addEventListener("click", copyFile);
  page.javaSave.addEventListener("click", () => saveText("Solution.java", page.javaFile.value));
}
