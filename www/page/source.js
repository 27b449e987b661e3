import { parse } from "../engine/parse.js";
import { GUIDES } from "../guides.js";
import { printCase } from "../input/print.js";
import { copyAs } from "../share/copy-as.js";
import { digest, draftOf, saveDraft } from "./draft.js";
import { InputBox } from "./input-box.js";

/** @import { Player } from "../player/player.js" */
/** @import { Case } from "../types/index.js" */

/** Keeps the text box, its cases, the draft and the player in agreement, whichever of them changes. */
export class Source {
  /** @type {Case[]} */
  cases = [];
  pick = 0;
  box = new InputBox((cases) => this.#take(cases));
  #player;
  /** The digest of the case that is showing. */
  #shown = "";

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    player.addEventListener("edit", () => {
      this.box.text = printCase(player.case);
      // The text is the same case, but reading it brings the notes about it up to date.
      player.case.notes = parse(this.box.text)[0].notes;
      [this.cases, this.pick, this.#shown] = [[player.case], 0, digest(player.case)];
      this.#save();
    });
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
    const { expected } = aCase;
    this.#display(aCase, expected === undefined ? printCase(aCase) : copyAs("python", aCase, expected)[0].text, step);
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
    this.#player.load(aCase, step);
  }

  /** @param {Case[] | undefined} cases */
  #take(cases) {
    const player = this.#player;
    if (cases) {
      this.cases = cases;
      if (!cases[this.pick]) this.pick = 0;
      const aCase = cases[this.pick];
      const before = this.#shown;
      this.#shown = digest(aCase);
      // A change of spacing, or of the expected answer, keeps the place in the run.
      player.load(aCase, this.#shown === before ? player.step : 0);
    }
    if (player.hasCase) this.#save();
  }

  #save() {
    saveDraft(this.#player.case.puzzle, { text: this.box.text, pick: this.pick, shown: this.#shown });
  }
}
