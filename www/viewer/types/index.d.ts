/** Starts the WebAssembly module, which is inlined. Await it once before anything else; later calls are free. */
export function init(): Promise<void>;

/** Reads every case in a pasted text. Throws a {@link BlockframeError} if there is none, or the text is broken. */
export function parse(text: string): Case[];

/** The number of blocks that vanish. Rows are top first, of the letters A–Z, with `.` for an empty cell. */
export function solveBlocks(rows: readonly string[]): number;

/** The pieces that stand after the commands `[x, y, a, b]`, by x, then y, then pillar before beam. */
export function solveFrame(n: number, commands: readonly (readonly number[])[]): Piece[];

/** What every function here throws. */
export interface BlockframeError extends Error {
  /** A stable name for the kind of error, such as `ragged-row`. */
  code: string;
  /** From 1, where the error has a place in a text. */
  line?: number;
  column?: number;
}

/** Something that `parse` assumed or overrode. */
export interface Note {
  code: string;
  message: string;
}

export interface BlocksCase {
  puzzle: "blocks";
  board: string[];
  expected?: number;
  notes: Note[];
}

export interface FrameCase {
  puzzle: "frame";
  n: number;
  commands: Command[];
  expected?: Piece[];
  notes: Note[];
}

export type Case = BlocksCase | FrameCase;

/** Row 0 is on top. */
export type Cell = [row: number, col: number];
/** `a` is 0 for a pillar and 1 for a beam. */
export type Piece = [x: number, y: number, a: 0 | 1];
/** `b` is 0 to remove and 1 to install. */
export type Command = [x: number, y: number, a: 0 | 1, b: 0 | 1];

interface AnyEvent {
  /** With a `method`: the line of its pseudocode, from 1. The other fields describe the step being worked on. */
  line?: number;
}

/** Rounds count from 1. The opening fall of a board whose blocks float is round 0. */
export type BlocksEvent = AnyEvent & { round: number } & (
    | {
        kind: "match";
        /** The top-left cell of each square. */
        squares: Cell[];
        /** The blocks that are in more than one square. */
        shared: Cell[];
      }
    | { kind: "clear"; count: number }
    | {
        kind: "fall";
        /** In column `col`, the blocks in rows `top` to `bottom` fall `distance` rows. */
        falls: { col: number; top: number; bottom: number; distance: number }[];
      }
  );

export type Rule =
  | "floor"
  | "on-pillar"
  | "on-beam-left-end"
  | "on-beam-right-end"
  | "left-end-on-pillar"
  | "right-end-on-pillar"
  | "between-beams";

export interface Support {
  rule: Rule;
  pieces: Piece[];
}

export interface FrameEvent extends AnyEvent {
  kind: "install" | "remove";
  piece: Piece;
  outcome: "applied" | "refused" | "illegal";
  /** An applied install: every rule that holds the piece up. */
  heldBy?: Support[];
  /** A refused install: every support that it could have had, with the pieces that are missing. */
  lacks?: Support[];
  /** A refused removal: every piece that would stop standing. */
  unsupported?: Piece[];
  /** An applied removal: neighbours that could have leaned on the piece, and stand without it. */
  spared?: Piece[];
  /** An illegal command: which of the judge's promises it breaks. */
  promise?: "off-wall" | "beam-on-floor" | "already-built" | "not-built";
}

interface AnySnapshot<Event> {
  position: number;
  done: boolean;
  /** The step that led here; absent at 0. */
  event?: Event;
  /** With a `method`: its reads, writes and changed links so far. */
  work?: number;
}

export interface BlocksSnapshot extends AnySnapshot<BlocksEvent> {
  /** Top first, with `.` for an empty cell. */
  rows: string[];
  removed: number;
}

export interface FrameSnapshot extends AnySnapshot<FrameEvent> {
  pieces: Piece[];
}

declare class Solver<Event, Snapshot, Answer> {
  /** The number of steps taken. */
  readonly position: number;
  /** The number of steps in the whole run. */
  readonly length: number;
  /** Takes one step and returns its event; `undefined` at the end. */
  step(): Event | undefined;
  /** Undoes one step; stays put at the start. */
  back(): void;
  /** Goes to a position, clamped to `0..=length`. */
  seek(position: number): void;
  /** Plain JSON data that depends on the position alone. */
  snapshot(): Snapshot;
  /** The final answer, from any position. */
  answer(): Answer;
  /** Gives the memory back now. Any other call then throws. */
  free(): void;
}

/** Three steps a round: match, clear, fall. With a `method`, one step a line of its pseudocode. */
export class BlocksSolver extends Solver<BlocksEvent, BlocksSnapshot, number> {
  constructor(rows: readonly string[], options?: { method?: "array" | "linked" });
}

/** One step a command. With a `method`, one step a line of its pseudocode. */
export class FrameSolver extends Solver<FrameEvent, FrameSnapshot, Piece[]> {
  constructor(n: number, commands: readonly (readonly number[])[], options?: { method?: "rescan" | "neighbours" });
}
