// What the exporters take and give. They know nothing of where a picture comes from.
import type { Lang, Picture, Sentence } from "../../viewer/puzzle.js";

/** Something to export. A run can have a million steps, so a slide is made only when it is asked for. */
export interface Reel {
  /** What its files' names start with. */
  name: string;
  title: string;
  /** The alt text of the whole. */
  alt: string;
  lang: Lang;
  dark: boolean;
  /** At least 1. */
  length: number;
  slide(index: number): Slide;
  /** The slides to keep if some must go. */
  landmarks?: number[];
}

/** One still image, and the motion that leads to it. */
export interface Slide {
  /** What its file's name ends with: the step's number. */
  number: number;
  alt: string;
  /** Side by side, on one scale. */
  pictures: { picture: Picture; title?: string }[];
  heading?: string;
  /** Across from the heading. */
  tally?: string;
  caption?: Sentence;
  answer?: string;
  code?: Code;
  /** Milliseconds of motion, and of rest after it. With no motion, it takes one frame of a GIF. */
  timing: [motion: number, rest: number];
}

export interface Code {
  /** Each line as its coloured runs. The same array for every slide of a reel. */
  lines: readonly (readonly (readonly [text: string, kind: string])[])[];
  /** Lines count from 1. */
  current?: number;
  /** The lines at fault. */
  marked?: readonly number[];
  variables: readonly (readonly [name: string, value: string])[];
}

export interface Watch {
  signal: AbortSignal;
  /** Once all are drawn, they are being compressed. */
  onProgress(drawn: number, total: number): void;
}

export interface Made {
  blob: Blob;
  name: string;
  /** The images in it, for Markdown. */
  images: { name: string; alt: string }[];
  /** Set if slides were left out: how many are left, and the limit that did it. */
  thinned?: { shown: number; total: number; limit: "frames" | "bytes" | "pixels" | "images" };
}
