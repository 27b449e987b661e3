// The parts of check.html.
import "../../viewer/player/define.js";
import { BlockframePlayer } from "../../viewer/player/element.js";

/**
 * @template {HTMLElement} Element
 * @param {string} id
 * @param {new () => Element} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`check.html has no #${id}`);
  return element;
}

export const page = {
  code: find("code", HTMLTextAreaElement),
  puzzle: find("puzzle", HTMLSelectElement),
  language: find("language", HTMLSelectElement),
  runtime: find("runtime", HTMLElement),
  format: find("format", HTMLElement),
  restored: find("restored", HTMLElement),
  run: find("run", HTMLButtonElement),
  stop: find("stop", HTMLButtonElement),
  sample: find("sample", HTMLButtonElement),
  more: find("more", HTMLButtonElement),
  result: find("result", HTMLElement),
  verdict: find("verdict", HTMLElement),
  progress: find("progress", HTMLElement),
  activity: find("activity", HTMLElement),
  bar: find("bar", HTMLProgressElement),
  counterexample: find("counterexample", HTMLElement),
  player: find("player", BlockframePlayer),
  comparison: find("comparison", HTMLElement),
  details: find("details", HTMLElement),
  java: find("java", HTMLElement),
  javaStep: find("java-step", HTMLElement),
  javaFile: find("java-file", HTMLTextAreaElement),
  javaCopy: find("java-copy", HTMLButtonElement),
  javaCopied: find("java-copied", HTMLElement),
  javaSave: find("java-save", HTMLButtonElement),
  report: find("report", HTMLTextAreaElement),
};
