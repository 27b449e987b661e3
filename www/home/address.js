import { LINK_LIMIT, writeLink } from "../site/link.js";
import { recall, remember } from "../site/storage.js";

/** @import { Remote } from "../viewer/player/remote.js" */

/** Safari throws after 100 changes of history in 30 seconds. */
const INTERVAL = 320;

/** The fragment whose case the reader last changed. Not in `history.state`, which a quick reload loses. */
const outgrown = () => recall("outgrown", "sessionStorage");

/** Whether the page was left in the moment between a change of case and the change of address, and came back. */
export function isAddressBehind() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "navigate" && outgrown() === location.hash;
}

/**
 * Keeps the case, the step and the mode in the address, without adding to the browser's history.
 * @param {Remote} player
 * @param {(fits: boolean) => void} onWritten
 */
export function followInAddress(player, onWritten) {
  let wanted = "";
  let edition = 0;
  let [busy, stale] = [false, false];

  async function write() {
    stale = busy;
    if (busy) return;
    busy = true;
    const [before, state] = [location.hash, wanted];
    const { step, quizzing, options } = player;
    const fragment = await writeLink({ case: player.case, step, method: options.method, quiz: quizzing });
    const page = location.href.split("#")[0];
    const fits = page.length + 1 + fragment.length <= LINK_LIMIT;
    // Meanwhile the reader may have opened another link, which must not be overwritten.
    if (location.hash === before && state === wanted) {
      history.replaceState(null, "", fits ? `#${fragment}` : page);
      if (outgrown() === location.hash) remember("outgrown", undefined, "sessionStorage");
      onWritten(fits);
    }
    setTimeout(() => {
      busy = false;
      if (stale) write();
    }, INTERVAL);
  }

  return {
    update() {
      const state = [player.edition, player.step, player.options.method, player.quizzing].join();
      if (state === wanted) return;
      wanted = state;
      if (edition && edition !== player.edition) remember("outgrown", location.hash, "sessionStorage");
      edition = player.edition;
      write();
    },
  };
}
