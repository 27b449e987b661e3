// Code that is pasted where a case goes is one tap away from the checker.
import { handOver } from "../site/handover.js";
import { byId } from "../viewer/dom.js";

/** @import { Source } from "./source.js" */

/** `solution` being defined and not just called, for a file that has cases as well. */
const DEFINITION =
  /\b(def|function|func?) +solution\b|\bsolution *(= *(function|\([\w, ]*\) *=>)|\([^()"\d]{1,200}\)[\w\s]{0,40}\{)/;

/**
 * @param {Source} source
 * @param {() => void} onBlocked For a browser that has no storage to carry the code in.
 */
export function offerCodeToChecker(source, onBlocked) {
  source.addEventListener("change", () => {
    byId("offer").hidden = !source.reading.isOnlyCode && !DEFINITION.test(source.box.text);
  });
  byId("hand-over").addEventListener("click", () => {
    if (handOver(source.box.text)) location.assign("./check.html");
    else onBlocked();
  });
}
