// Slides as images that stand alone, all of one size: a heading, the pictures with any code, and a caption.
import { h } from "../../viewer/dom.js";
import { MARGIN } from "../../viewer/draw/camera.js";
import { alike, drawPicture, heightFor } from "../../viewer/draw/picture.js";
import { defaultTheme } from "../../viewer/draw/theme.js";
import { clamp } from "../../viewer/numbers.js";
import { widthOf, wrap, writeLine, writeLines } from "./lettering.js";
import { layOutListing } from "./listing.js";

/** @import { Picture } from "../../viewer/puzzle.js" */
/** @import { Reel, Slide } from "./types.js" */

const PAD = 14;
const GAP = 16;
const [HEAD, TITLE, LEADING] = [30, 24, 22];
/** A small puzzle needs no larger cells than this. */
const SCALE = 60;
/** What the pictures of a slide may take together. */
const ROOM = { width: 620, height: 520 };
const NARROWEST = { text: 400, labels: 280 };
const [CAPTION_LINES, ANSWER_LINES] = [14, 6];
const CODE_LINES = { beside: 24, below: 7 };

/** @param {HTMLCanvasElement} canvas */
export const readableContext = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** The size of a picture with its axes and labels. @type {(picture: Picture, widest: number) => [number, number]} */
function sizeOf(picture, widest) {
  const { bounds, room } = picture;
  const scale = Math.min(SCALE, ROOM.height / (bounds[3] - bounds[1]));
  const snug = scale * (bounds[2] - bounds[0]) + room[0] + room[2] + MARGIN.side + 8;
  const hasLabels = room[1] || room[3];
  const width = Math.ceil(Math.min(widest, Math.max(snug, hasLabels && NARROWEST.labels)));
  return [width, heightFor(picture, width, scale)];
}

/** The slides' pictures on one scale, and the size that each takes. @param {Slide[]} slides */
function layOutPictures(slides) {
  const across = Math.max(...slides.map(({ pictures }) => pictures.length));
  if (!across) return { across, width: 0, height: 0, pictures: [] };
  const all = alike(slides.flatMap(({ pictures }) => pictures.map(({ picture }) => picture)));
  const [width, height] = sizeOf(all[0], ROOM.width / across);
  return { across, width, height, pictures: slides.map(({ pictures }) => all.splice(0, pictures.length)) };
}

/**
 * @param {Slide[]} slides
 * @param {Pick<Reel, "lang" | "dark">} reel
 * @param {keyof typeof CODE_LINES} codePlace Where any code goes.
 */
export function makeCard(slides, { lang, dark }, codePlace = "beside") {
  const theme = defaultTheme(dark);
  const [canvas, easel] = [h("canvas"), h("canvas")];
  const ctx = readableContext(canvas);
  /** @type {(text: string | undefined, size: number, weight: number, colour: string) => import("./lettering.js").Span} */
  const span = (text = "", size, weight, colour) => ({ text, font: `${weight} ${size}px ${theme.font}`, colour });

  const plates = layOutPictures(slides);
  const codes = slides.flatMap(({ code }) => code ?? []);
  const listing = codes.length ? layOutListing(ctx, codes, theme, CODE_LINES[codePlace]) : undefined;
  const headHeight = slides.some(({ heading, tally }) => heading || tally) ? HEAD : 0;
  const titleHeight = slides.some(({ pictures }) => pictures.some(({ title }) => title)) ? TITLE : 0;
  const hasText = headHeight || slides.some(({ caption }) => caption);

  const row = { width: plates.across * (plates.width + GAP) - GAP, height: titleHeight + plates.height };
  const isBeside = listing && codePlace === "beside";
  const bodyWidth = isBeside ? row.width + GAP + listing.width : Math.max(row.width, listing?.width ?? 0);
  const inner = Math.max(bodyWidth, hasText ? NARROWEST.text : 0);
  const rowLeft = PAD + Math.floor((inner - (isBeside ? bodyWidth : row.width)) / 2);
  const top = PAD + headHeight;
  const [codeLeft, codeTop] = isBeside ? [rowLeft + row.width + GAP, top] : [PAD, top + row.height + 8];
  const bottom = Math.max(top + row.height, listing ? codeTop + listing.height : 0);

  const texts = slides.map(({ caption, answer }) => {
    const [headline, detail, tone] = caption ?? [];
    const sentence = [span(headline, 15, 700, theme[tone ?? "text"]), span(detail, 15, 400, theme.text)];
    return [
      ...wrap(ctx, sentence, inner, CAPTION_LINES),
      ...wrap(ctx, [span(answer, 15, 700, theme.accent)], inner, ANSWER_LINES),
    ];
  });
  const textLines = Math.max(...texts.map(({ length }) => length));
  const [width, height] = [inner + 2 * PAD, bottom + (textLines && 8 + textLines * LEADING) + PAD];

  /** @param {Slide} slide */
  function drawHead({ heading, tally }) {
    const count = span(tally, 14, 400, theme.muted);
    const taken = Math.min(widthOf(ctx, count), inner / 2);
    writeLine(ctx, count, PAD + inner - taken, PAD + 10, inner / 2);
    writeLine(ctx, span(heading, 15, 700, theme.text), PAD, PAD + 10, inner - taken - 10);
  }

  /** @type {(index: number, t: number, ratio: number) => void} */
  function drawPictures(index, t, ratio) {
    const { width, height } = plates;
    Object.assign(easel, { width: width * ratio, height: height * ratio });
    slides[index].pictures.forEach(({ title }, place) => {
      const left = rowLeft + place * (width + GAP);
      drawPicture(readableContext(easel), plates.pictures[index][place], { width, height, ratio, theme, lang, t });
      ctx.drawImage(easel, left, top + titleHeight, width, height);
      const name = span(title, 14, 700, theme.muted);
      const [before, , after] = plates.pictures[index][place].room;
      const indent = clamp((width + before - after - widthOf(ctx, name)) / 2, 0, width - widthOf(ctx, name));
      writeLine(ctx, name, left + indent, top + 10, width);
    });
  }

  return {
    width,
    height,
    theme,
    /**
     * Gives a canvas that the next call draws over.
     * @param {number} index
     * @param {number} ratio Pixels of the image in a CSS pixel.
     * @param {number} t How far through its motion, from 0 to 1.
     */
    draw(index, ratio, t = 1) {
      Object.assign(canvas, { width: width * ratio, height: height * ratio });
      ctx.scale(ratio, ratio);
      ctx.textBaseline = "middle";
      ctx.fillStyle = hasText ? theme.line : theme.background;
      ctx.fillRect(0, 0, width, height);
      ctx.fillStyle = theme.background;
      ctx.fillRect(1, 1, width - 2, height - 2);
      drawHead(slides[index]);
      drawPictures(index, t, ratio);
      writeLines(ctx, texts[index], PAD, bottom + 8, LEADING);
      const { code } = slides[index];
      ctx.translate(codeLeft, codeTop);
      if (code) listing?.draw(codes.indexOf(code));
      return canvas;
    },
  };
}
