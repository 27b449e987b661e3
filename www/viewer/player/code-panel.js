import { h, setIdle, setText } from "../dom.js";
import { grouped } from "../numbers.js";

/** @import { Player } from "./player.js" */
/** @import { Work } from "../puzzle.js" */

/** @param {Work} work */
const counts = ({ reads, writes, links }) => [reads, writes, links, reads + writes + links].map(grouped);

/** A walkthrough's pseudocode, variables and work. It shows whatever the run gives it. @param {Player} player */
export function makeCodePanel(player) {
  const listing = h("ol", { tabindex: 0 });
  /** The lit line again, for beside the picture when the listing is far below it. */
  const echo = h("code", { class: "echo", "aria-hidden": "true" });
  const variables = h("dl");
  const table = h("table");
  /** @param {"finds" | "ends"} stops */
  const skipper = (stops) =>
    h("button", {
      onclick: () =>
        player.jump(player.playable.about?.[stops].find((stop) => stop > player.playback.position) ?? Infinity),
    });
  const skips = [skipper("finds"), skipper("ends")];
  const element = h("div", { class: "code" }, listing, variables, h("div", { class: "bar" }, ...skips), table);
  /** @type {string[] | undefined} */
  let listed;

  /** @param {Work} soFar */
  function fillTable(soFar) {
    const { playable, words, lang } = player;
    /** @type {(name: string, work: Work) => HTMLElement} */
    const row = (name, work) =>
      h("tr", {}, h("th", { scope: "row" }, name), ...counts(work).map((count) => h("td", {}, count)));
    const totals = playable.totals().map((total, index) => {
      const method = playable.puzzle.methods[index];
      const line = row(`${playable.puzzle.words[lang].methods[method]}, ${words.total}`, total);
      line.classList.toggle("now", method === playable.method);
      return line;
    });
    const heads = [words.work, ...words.counts].map((name) => h("th", { scope: "col" }, name));
    table.replaceChildren(h("tr", {}, ...heads), row(words.soFar, soFar), ...totals);
  }

  return {
    element,
    echo,
    update() {
      const { playable, words, lang, playback } = player;
      element.hidden = echo.hidden = !playable.about;
      if (!playable.about) return;
      if (listed !== playable.about.pseudocode) {
        listed = playable.about.pseudocode;
        listing.replaceChildren(...listed.map((line) => h("li", {}, line)));
      }
      listing.setAttribute("aria-label", words.code);
      const moment = playable.moment(playback.position);
      listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const current = /** @type {HTMLElement | undefined} */ (moment && listing.children[moment.line - 1]);
      echo.hidden = !current;
      if (current) {
        setText(echo, current.textContent.trim());
        current.setAttribute("aria-current", "step");
        // Not scrollIntoView, which would move the page too.
        const [top, room] = [current.offsetTop, listing.clientHeight - current.offsetHeight];
        if (top < listing.scrollTop || top > listing.scrollTop + room) listing.scrollTop = top - room / 2;
      }
      const watched = moment ? playable.solved.watch(moment, lang) : [];
      variables.replaceChildren(...watched.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));
      setText(skips[0], words.nextFind);
      setText(skips[1], playable.puzzle.words[lang].nextStep);
      for (const skip of skips) setIdle(skip, playback.position >= player.range[1]);
      fillTable(moment?.work ?? { reads: 0, writes: 0, links: 0 });
    },
  };
}
