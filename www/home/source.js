import { asCall } from "../site/copy-as.js";
import { GUIDES } from "../site/guides.js";
import { byId } from "../viewer/dom.js";
import { parse } from "../viewer/engine/parse.js";
import { printCase } from "../viewer/engine/print.js";
import { Drafts, digest } from "./draft.js";
import { TextBox } from "./text-box.js";

/** @import { Problem } from "../viewer/engine/problem.js" */
/** @import { Remote } from "../viewer/player/remote.js" */
/** @import { Case } from "../viewer/types/index.js" */

/** Longer text is read when typing pauses, rather than at every key. */
const QUICK_LENGTH = 50_000;

/** @type {(these: Case[], those: Case[]) => boolean} */
function shareACase(these, those) {
  const known = new Set(those.map(digest));
  return these.some((aCase) => known.has(digest(aCase)));
}

/** An example keeps its own text, and so its name in the list. @param {Case} aCase */
function textOf(aCase) {
  const call = asCall(aCase);
  const example = Object.values(GUIDES[aCase.puzzle].presets).find((text) => asCall(parse(text)[0]) === call);
  return example ?? (aCase.expected === undefined ? printCase(aCase) : call);
}

/** @type {(text: string) => { cases: Case[], problem?: Problem, isOnlyCode?: boolean }} */
function read(text) {
  try {
    return { cases: text.trim() ? parse(text) : [] };
  } catch (error) {
    const problem = /** @type {Problem} */ (error);
    return { cases: [], problem, isOnlyCode: problem.code === "nothing-found" && problem.values.includes("code") };
  }
}

/**
 * Keeps the text box, its cases, the draft and the player in agreement, whichever of them changes.
 * It fires `change`, and then `paste` if the text came in whole.
 */
export class Source extends EventTarget {
  /** What the text says now. With no cases, the player shows the last one that could be read. */
  reading = read("");
  pick = 0;
  drafts = new Drafts();
  box = new TextBox(byId("input", HTMLTextAreaElement), {
    onReplace: (old) => this.drafts.retire(old),
    onChange: (how) => this.#followText(how),
  });
  #player;
  /** @type {Case[]} Of the last text that could be read. */
  #cases = [];
  /** The digest of the case that is showing. */
  #shown = "";
  /** @type {{ text: string, case: Case } | undefined} Before the edits on the picture, for when all are undone. */
  #unedited;
  #timer = 0;

  /** @param {Remote} player */
  constructor(player) {
    super();
    this.#player = player;
    player.on("edit", () => this.#followEdit());
  }

  /** Whether the text is the reader's work, and not an example or a link. */
  get isOwn() {
    return this.drafts.isOwn(this.box.text);
  }

  /** @param {string} text */
  paste(text) {
    this.#enter(text);
    this.dispatchEvent(new Event("paste"));
  }

  /** Shows a text of the site's own. @param {string} text */
  supply(text) {
    this.drafts.supply(text);
    this.paste(text);
  }

  /** @param {number} pick */
  choose(pick) {
    this.pick = pick;
    this.#take(this.reading);
  }

  /** Goes back to what the reader last had for a puzzle, or to its example. @param {Case["puzzle"]} puzzle */
  resume(puzzle) {
    const example = GUIDES[puzzle].presets.second;
    const draft = this.drafts.of(puzzle);
    // It stays in the picture if the draft cannot be read.
    this.#load(parse(example), 0);
    if (draft?.text.trim()) this.#enter(draft.text, draft.pick);
    else this.#enter(example);
  }

  /**
   * Shows the case of an address.
   * @param {Case} aCase
   * @param {boolean} isOwn Whether this tab wrote the address for the reader's text, which then comes back as typed.
   * @param {number} [step]
   */
  openLinked(aCase, isOwn, step) {
    const draft = this.drafts.of(aCase.puzzle);
    this.#load([aCase], 0, step);
    if (isOwn && draft?.shown === this.#shown) {
      [this.box.text, this.pick] = [draft.text, draft.pick];
      return this.#take(read(draft.text));
    }
    const text = textOf(aCase);
    this.box.text = text;
    if (draft) this.drafts.retire(draft.text);
    if (text !== draft?.text) this.drafts.supply(text);
    this.#announce({ cases: [aCase] });
  }

  /** @param {string} text */
  #enter(text, pick = 0) {
    this.box.text = text;
    [this.pick, this.#shown] = [pick, ""];
    this.#take(read(this.box.text));
  }

  /** @param {import("./text-box.js").Change} how */
  #followText(how) {
    clearTimeout(this.#timer);
    if (!this.#player.hasCase) return;
    const { text } = this.box;
    if (how === "typed" && text.length > QUICK_LENGTH) {
      this.#timer = window.setTimeout(() => this.#followText("other"), 400);
    } else this.#take(read(text));
    if (how === "pasted") this.dispatchEvent(new Event("paste"));
  }

  #followEdit() {
    const edited = this.#player.case;
    // A draft that cannot be read may name a case that is not there.
    if (!this.#cases[this.pick]) this.pick = 0;
    const before = this.#cases[this.pick];
    const cases = this.#cases.with(this.pick, edited);
    const printed = printCase(edited);
    const together = cases.length > 1 ? cases.map(asCall).join("\n") : printed;
    const unedited = this.#unedited;
    [this.#cases, this.#shown] = [cases, digest(edited)];
    if (edited === unedited?.case) {
      this.box.rewrite(unedited.text);
      this.#unedited = undefined;
      this.#announce(read(unedited.text));
    } else {
      this.#unedited ??= { text: this.box.text, case: before };
      if (unedited) this.box.rewrite(together);
      else this.box.text = together;
      // The text is the same case, but reading it brings the notes about it up to date.
      edited.notes = parse(printed)[0].notes;
      this.#announce({ cases });
    }
    this.#save();
  }

  /** @param {Source["reading"]} reading */
  #take(reading) {
    const { cases } = reading;
    if (cases.length) {
      // A wholly new paste starts at its first case, unless `#enter` named another.
      const staysPicked = this.pick && cases[this.pick] && (!this.#shown || shareACase(cases, this.#cases));
      const pick = staysPicked ? this.pick : 0;
      // A change of spacing, or of the expected answer, keeps the place in the run.
      this.#load(cases, pick, digest(cases[pick]) === this.#shown ? this.#player.step : 0);
    }
    this.#unedited = undefined;
    this.#shown ||= digest(this.#player.case);
    this.#save();
    this.#announce(reading);
  }

  /**
   * @param {Case[]} cases
   * @param {number} pick
   * @param {number} [step]
   */
  #load(cases, pick, step) {
    [this.#cases, this.pick, this.#shown] = [cases, pick, digest(cases[pick])];
    this.#unedited = undefined;
    this.#player.load(cases[pick], step);
  }

  /** @param {Source["reading"]} reading */
  #announce(reading) {
    this.reading = reading;
    this.dispatchEvent(new Event("change"));
  }

  #save() {
    this.drafts.save(this.#player.case.puzzle, { text: this.box.text, pick: this.pick, shown: this.#shown });
  }
}
