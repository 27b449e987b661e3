// The parts of the page that depend only on the puzzle and the language.
import { GUIDES } from "../site/guides.js";
import { markPage } from "../site/shell.js";
import { byId, h } from "../viewer/dom.js";
import { PUZZLES } from "../viewer/puzzles.js";
import { prose, setProse } from "../viewer/text.js";
import { WORDS } from "./words.js";

/**
 * @param {import("../viewer/types/index.js").Case["puzzle"]} puzzle
 * @param {import("../viewer/puzzle.js").Lang} lang
 */
export function drawIntro(puzzle, lang) {
  const { lesson, presets, words } = GUIDES[puzzle];
  const { headline, rules, blank, presets: names } = words[lang];
  const { name } = PUZZLES[puzzle].words[lang];
  document.title = `${name} · blockframe`;
  markPage(puzzle, puzzle);
  setProse(byId("headline"), headline);
  Object.assign(byId("lesson"), {
    textContent: WORDS[lang].lesson(name, lesson),
    href: `https://school.programmers.co.kr/learn/courses/30/lessons/${lesson}`,
  });
  byId("rules").replaceChildren(...rules.map((line) => h("li", {}, prose(line))));
  byId("blank").textContent = blank;
  byId("examples").replaceChildren(
    h("option", { value: "", hidden: true }, WORDS[lang].examples),
    ...Object.entries(presets).map(([key, value]) => h("option", { value }, names[key])),
  );
}
