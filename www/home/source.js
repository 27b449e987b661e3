import { asCall } from "../site/copy-as.js";
import { GUIDES } from "../site/guides.js";
import { parse } from "../viewer/engine/parse.js";
import { printCase } from "../viewer/engine/print.js";
import { digest, draftOf, saveDraft } from "./draft.js";
import { InputBox } from "./input-box.js";

/** @import { Remote } from "../viewer/player/remote.js" */
/** @import { Case } from "../viewer/types/index.js" */

/** @type {(these: Case[], those: Case[]) => boolean} */
function shareACase(these, those) {
  const known = new Set(those.map(digest));
  return these.some((aCase) => known.has(digest(aCase)));
}

/** Keeps the text box, its cases, the draft and the player in agreement, whichever of them changes. */
export class Source {
  /** @type {Case[]} */
  cases = [];
  pick = 0;
  box = new InputBox((cases) => this.#take(cases));
  #player;
  /** The digest of the case that is showing. */
  #shown = "";
  /** @type {{ text: string, case?: Case }} As it was before any edit on the picture, for when all are undone. */
  #unedited = { text: "" };

  /** @param {Remote} player */
  constructor(player) {
    this.#player = player;
    player.on("edit", () => this.#followEdit());
  }

  /** @param {string} text */
  enter(text, pick = 0) {
    this.box.text = text;
    [this.pick, this.#shown] = [pick, ""];
    this.box.read();
  }

  /** @param {number} pick */
  choose(pick) {
    this.pick = pick;
    this.#take(this.cases);
  }

  /** Goes back to what the reader last had for a puzzle, or to its example. @param {Case["puzzle"]} puzzle */
  resume(puzzle) {
    const draft = draftOf(puzzle);
    const [example] = parse(GUIDES[puzzle].presets.second);
    this.#display(example, GUIDES[puzzle].presets.second);
    if (draft?.text.trim()) this.enter(draft.text, draft.pick);
  }

  /**
   * Shows a case from a link. The draft is left alone, and comes back if the link is this page's own.
   * @param {Case} aCase
   * @param {number} [step]
   */
  openLinked(aCase, step) {
    this.#display(aCase, aCase.expected === undefined ? printCase(aCase) : asCall(aCase), step);
    const draft = draftOf(aCase.puzzle);
    if (draft?.shown !== this.#shown) return;
    [this.box.text, this.pick] = [draft.text, draft.pick];
    this.box.read();
  }

  /**
   * @param {Case} aCase
   * @param {string} text
   * @param {number} [step]
   */
  #display(aCase, text, step) {
    this.box.text = text;
    [this.cases, this.pick, this.#shown] = [[aCase], 0, digest(aCase)];
    this.#unedited = { text, case: aCase };
    this.#player.load(aCase, step);
  }

  #followEdit() {
    const edited = this.#player.case;
    this.cases = this.cases.with(this.pick, edited);
    this.#shown = digest(edited);
    if (edited === this.#unedited.case) {
      this.box.text = this.#unedited.text;
      this.box.check();
    } else {
      const printed = printCase(edited);
      this.box.text = this.cases.length > 1 ? this.cases.map(asCall).join("\n") : printed;
      // The text is the same case, but reading it brings the notes about it up to date.
      edited.notes = parse(printed)[0].notes;
    }
    this.#save();
  }

  /** @param {Case[] | undefined} cases */
  #take(cases) {
    const player = this.#player;
    if (cases) {
      // A wholly new paste starts at its first case, unless `enter` named another.
      if (this.pick && (!cases[this.pick] || (this.#shown && !shareACase(cases, this.cases)))) this.pick = 0;
      this.cases = cases;
      const aCase = cases[this.pick];
      const before = this.#shown;
      this.#shown = digest(aCase);
      // A change of spacing, or of the expected answer, keeps the place in the run.
      player.load(aCase, this.#shown === before ? player.step : 0);
    }
    if (!player.hasCase) return;
    this.#unedited = { text: this.box.text, case: player.case };
    this.#save();
  }

  #save() {
    saveDraft(this.#player.case.puzzle, { text: this.box.text, pick: this.pick, shown: this.#shown });
  }
}
