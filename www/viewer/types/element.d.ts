import type { BlockframeError, BlocksEvent, BlocksSnapshot, FrameEvent, FrameSnapshot } from "./index.js";

/** None of these bubbles. */
export interface BlockframePlayerEventMap extends Omit<HTMLElementEventMap, "error"> {
  /** The position has changed, or the reader has edited the case. */
  step: CustomEvent<{ position: number }>;
  /** The last position, or that of `end`, has been reached. */
  end: CustomEvent<null>;
  /** The input could not be read, or WebAssembly could not start. */
  error: CustomEvent<BlockframeError>;
}

/** The members of `<blockframe-player>`. */
export interface BlockframePlayer {
  /** Resolves once the first input is showing or has failed. It never rejects. */
  readonly ready: Promise<void>;
  /** Takes anything that `parse` reads, and gives the current case as text that parses. */
  input: string;
  readonly position: number;
  readonly length: number;
  play(): void;
  pause(): void;
  /** Pauses, takes one step and returns its event; `undefined` at the end. */
  step(): BlocksEvent | FrameEvent | undefined;
  back(): void;
  seek(position: number): void;
  /** `undefined` until there is a case. */
  snapshot(): BlocksSnapshot | FrameSnapshot | undefined;
}

interface Listeners {
  addEventListener<Type extends keyof BlockframePlayerEventMap>(
    type: Type,
    listener: (event: BlockframePlayerEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof BlockframePlayerEventMap>(
    type: Type,
    listener: (event: BlockframePlayerEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type BlockframePlayerElement = BlockframePlayer & Listeners & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "blockframe-player": BlockframePlayerElement;
  }
}
