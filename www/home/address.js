import { LINK_LIMIT, writeLink } from "../site/link.js";
import { recall, remember } from "../site/storage.js";

/** @import { Link } from "../site/link.js" */

/** Safari throws after 100 changes of history in 30 seconds. */
const INTERVAL = 320;

/**
 * The last change of case, as the address follows only after a moment. Not in `history.state`, which a quick reload loses.
 * @typedef {object} Change
 * @property {string} from The fragment at the time.
 * @property {string} [supplied] The new text, unless it is the reader's own and so in a draft.
 */

/** @type {() => Change | undefined} */
const lastChange = () => recall("change", "sessionStorage");
/** @param {Change} [change] */
const keepChange = (change) => remember("change", change, "sessionStorage");

/** The change that the address lacks, if the page was left in that moment and came back. */
export function unwrittenChange() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const change = lastChange();
  return visit?.type !== "navigate" && change?.from === location.hash ? change : undefined;
}

/** Whether this tab wrote the address for the reader's own text. A link that arrives from outside has no such mark. */
export const isAddressOwn = () => Boolean(history.state?.isOwn);

/**
 * Keeps what is showing in the address, without adding to the browser's history.
 * @param {object} hooks
 * @param {() => Link} hooks.showing
 * @param {() => string | undefined} hooks.supplied Its text, if that is an example's or a link's and not the reader's.
 * @param {(fits: boolean) => void} hooks.onWritten
 * @param {() => void} hooks.onArrival For any other address: a link, a tab of the masthead, Back.
 */
export function followInAddress({ showing, supplied, onWritten, onArrival }) {
  const isOwn = () => supplied() === undefined;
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
    if (lastChange()?.from === written) keepChange();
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
    /** The case has just come from the address, which therefore lacks nothing. */
    opened: () => keepChange(),
    /**
     * @param {number} caseEdition Changes with the case.
     * @param {unknown[]} view All else that the address depends on.
     */
    update(caseEdition, view) {
      const state = [caseEdition, isOwn(), ...view].join();
      if (state === wanted) return;
      wanted = state;
      if (edition !== caseEdition) keepChange({ from: location.hash, supplied: supplied() });
      edition = caseEdition;
      writeSoon();
    },
  };
}
