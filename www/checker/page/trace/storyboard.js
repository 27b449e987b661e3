// The pictures of each step of a trace: the code's own state, and the right one. The page and the export both use them.
import { pictureOfBoard } from "../../../viewer/blocks/picture.js";
import { alike } from "../../../viewer/draw/picture.js";
import { pictureOfWall } from "../../../viewer/frame/picture.js";
import { marksOf } from "./marks.js";
import { tellTrace } from "./sentence.js";
import { WORDS } from "./words.js";

/** @import { AxisVariable, Drawing, Moment, RightState, Trace } from "../../../site/generated/check.js" */
/** @import { Lang, Mark, Overlay, Picture, Pointer } from "../../../viewer/puzzle.js" */
/** @import { Source } from "../draft.js" */
/** @import { Attempt } from "../../types.js" */
/** @typedef {{ title: string, name?: string, picture?: Picture, text: string }} Pane `text` is the picture in words. */

/** @type {(variable: AxisVariable) => Pointer} */
const pointerOf = ({ name, axis, at }) => ({ name, axis: axis === "row" || axis === "x" ? 0 : 1, index: at });

/** A board's cells, with the code's own marker in the empty ones. @param {Exclude<Drawing | RightState, { kind: "wall" }>} state */
function rowsOf(state) {
  if (state.kind === "grid") return state.texts.map((row) => row.map((text) => ({ text })));
  const texts = "texts" in state ? state.texts : [];
  return state.rows.map((row, r) => [...row].map((cell, c) => (cell === "." ? { text: texts[r]?.[c] ?? "" } : cell)));
}

/** @param {Moment} moment */
const statesOf = ({ own, right }) => JSON.stringify([own, right]);

export class Storyboard {
  trace;
  source;
  summary;
  /** The names of the overlays that are laid over the picture. @type {Set<string>} */
  overlays = new Set();
  #attempt;
  /** Both pictures at the first difference. Whenever they are so, the difference is marked. */
  #parted;

  /**
   * @param {Trace} trace
   * @param {Source} source
   * @param {Attempt} attempt
   */
  constructor(trace, source, attempt) {
    this.trace = trace;
    this.source = source;
    this.#attempt = attempt;
    this.summary = trace.summary();
    this.#parted = this.summary.difference && statesOf(trace.at(this.summary.difference.step));
  }

  /** Draws another of the summary's `choices`. @param {number} index */
  choose(index) {
    this.trace.choose(index);
    this.summary = this.trace.summary();
  }

  /** @param {Lang} lang */
  sentence(lang) {
    return tellTrace(this.trace, this.#attempt, lang);
  }

  /**
   * @param {Moment} moment
   * @param {Lang} lang
   * @param {{ before?: Moment, isCompared?: boolean }} options `before` is the moment to animate from.
   * @returns {{ own?: Pane, right?: Pane }}
   */
  panesOf(moment, lang, { before, isCompared = true }) {
    const words = WORDS[lang];
    const { difference, choices, chosen, isFound } = this.summary;
    if (chosen === undefined) return {};
    const { own, right } = moment;
    const marks =
      isCompared && difference && statesOf(moment) === this.#parted
        ? marksOf(difference.fault, moment, lang)
        : undefined;
    /** @type {Mark[]} */
    const dots = moment.overlays.flatMap(({ name, cells }) =>
      this.overlays.has(name) ? cells.map((at) => ({ at, dot: true })) : [],
    );
    const dim = Boolean(marks?.own.length);
    const pointers = moment.axes.map(pointerOf);
    const ownPicture = own && this.#draw(own, { marks: [...(marks?.own ?? []), ...dots], pointers, dim }, before?.own);
    const rightPicture =
      right && this.#draw(right, { marks: marks?.right, dim: Boolean(marks?.right.length) }, before?.right);
    const pictures = own?.kind === "grid" ? [ownPicture, rightPicture] : this.#framed([ownPicture, rightPicture]);
    const isStored = own ? own.kind === "grid" : !isFound;
    return {
      own: {
        title: isStored ? words.stored : words.own,
        name: choices[chosen],
        picture: pictures[0],
        text: own ? this.#describe(own, lang) : words.noValue,
      },
      right:
        right && isCompared
          ? {
              title:
                right.kind === "wall"
                  ? words.rightWall(right.command)
                  : words.rightBoard(right.round, right.isBeforeFall),
              picture: pictures[1],
              text: this.#describe(right, lang),
            }
          : undefined,
    };
  }

  /** A picture with all that any step can have. */
  #whole() {
    const aCase = this.#attempt.comparison.case;
    const pointers = this.summary.axes.map((variable) => pointerOf({ ...variable, at: 0 }));
    return aCase.puzzle === "blocks"
      ? pictureOfBoard({ rows: aCase.board }, { pointers })
      : pictureOfWall({ n: aCase.n, pieces: aCase.commands.map(([x, y, a]) => [x, y, a]) }, { pointers });
  }

  /** One framing for both, which does not jump from step to step. @param {(Picture | undefined)[]} pictures */
  #framed(pictures) {
    const [{ bounds, extent, room }] = alike([this.#whole(), ...pictures.flatMap((picture) => picture ?? [])]);
    return pictures.map((picture) => picture && { ...picture, bounds, extent, room });
  }

  /**
   * @param {Drawing | RightState} state
   * @param {Overlay} overlay
   * @param {Drawing | RightState} [before]
   */
  #draw(state, overlay, before) {
    const aCase = this.#attempt.comparison.case;
    if (state.kind !== "wall") {
      const from = before?.kind === "board" ? { rows: rowsOf(before) } : undefined;
      return pictureOfBoard({ rows: rowsOf(state) }, { ...overlay, from });
    }
    const n = aCase.puzzle === "frame" ? aCase.n : 0;
    const from = before?.kind === "wall" ? { n, pieces: before.pieces } : undefined;
    const picture = pictureOfWall({ n, pieces: state.pieces }, { ...overlay, from });
    // An empty wall would ask to be seen whole.
    return state.pieces.length > 0 ? picture : { ...picture, bounds: this.#whole().bounds };
  }

  /** @type {(state: Drawing | RightState, lang: Lang) => string} */
  #describe = (state, lang) => {
    if (state.kind === "wall") return WORDS[lang].wall(state.pieces);
    return (state.kind === "grid" ? state.texts : state.rows.map((row) => [...row]))
      .map((row) => row.join(" "))
      .join(" / ");
  };
}
