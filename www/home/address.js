import { LINK_LIMIT, writeLink } from "../site/link.js";
import { recall, remember } from "../site/storage.js";

/** @import { Link } from "../site/link.js" */

/** Safari throws after 100 changes of history in 30 seconds. */
const INTERVAL = 320;

/** The fragment whose case the reader last changed. Not in `history.state`, which a quick reload loses. */
const outgrown = () => recall("outgrown", "sessionStorage");

/** Whether the page was left in the moment between a change of case and the change of address, and came back. */
export function isAddressBehind() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "navigate" && outgrown() === location.hash;
}

/** Whether this tab wrote the address for the reader's own text. A link that arrives from outside has no such mark. */
export const isAddressOwn = () => Boolean(history.state?.isOwn);

/**
 * Keeps what is showing in the address, without adding to the browser's history.
 * @param {object} hooks
 * @param {() => Link} hooks.showing
 * @param {() => boolean} hooks.isOwn Whether it comes from the reader's own text.
 * @param {(fits: boolean) => void} hooks.onWritten
 * @param {() => void} hooks.onArrival For any other address: a link, a tab of the masthead, Back.
 */
export function followInAddress({ showing, isOwn, onWritten, onArrival }) {
  let [wanted, edition, written] = ["", 0, ""];
  let [busy, stale] = [false, false];

  async function write() {
    const [before, state] = [location.hash, wanted];
    const fragment = await writeLink(showing());
    // Meanwhile the reader may have opened another link, which must not be overwritten.
    if (location.hash !== before || state !== wanted) return;
    const page = location.href.split("#")[0];
    const fits = page.length + 1 + fragment.length <= LINK_LIMIT;
    history.replaceState({ ...history.state, isOwn: isOwn() }, "", fits ? `#${fragment}` : page);
    written = location.hash;
    if (outgrown() === written) remember("outgrown", undefined, "sessionStorage");
    onWritten(fits);
  }

  async function writeSoon() {
    stale = busy;
    if (busy) return;
    busy = true;
    await write();
    setTimeout(() => {
      busy = false;
      if (stale) writeSoon();
    }, INTERVAL);
  }

  // Unlike `hashchange`, this also reports a link that is the same as the address, but comes from outside.
  addEventListener("popstate", ({ state }) => (state && location.hash === written) || onArrival());

  return {
    write,
    /**
     * @param {number} caseEdition Changes with the case.
     * @param {unknown[]} view All else that the address depends on.
     */
    update(caseEdition, view) {
      const state = [caseEdition, isOwn(), ...view].join();
      if (state === wanted) return;
      wanted = state;
      if (edition && edition !== caseEdition) {
        remember("outgrown", isOwn() ? location.hash : undefined, "sessionStorage");
      }
      edition = caseEdition;
      writeSoon();
    },
  };
}
