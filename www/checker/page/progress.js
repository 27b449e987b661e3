import { byId } from "../../viewer/dom.js";
import { tell } from "./say.js";

/** @import { Progress } from "../types.js" */

/** @type {Parameters<Progress> | undefined} */
let latest;

/**
 * Called for every case, so it draws at most once a frame.
 * @type {Progress}
 */
export function showProgress(...progress) {
  if (!latest) {
    requestAnimationFrame(() => {
      const [remark, fraction] = latest ?? progress;
      latest = undefined;
      byId("activity").textContent = tell(remark);
      // Not an indeterminate bar: without a GPU, its animation takes a core from the compiler.
      byId("bar", HTMLProgressElement).value = fraction ?? 0;
    });
  }
  latest = progress;
}
