// The player's picture as an image that stands alone: the count above it, and the caption below.
import { h } from "../../viewer/dom.js";
import { Camera, MARGIN } from "../../viewer/draw/camera.js";
import { paintPicture } from "../../viewer/draw/picture.js";
import { defaultTheme } from "../../viewer/draw/theme.js";
import { clamp, grouped } from "../../viewer/numbers.js";
import { wrap, writeLine } from "./lettering.js";
import { WORDS } from "./words.js";

const WIDTH = 520;
const PAD = 14;
const INNER = WIDTH - 2 * PAD;
const HEAD = 42;
const LINE = 22;
const CAPTION_LINES = 3;
const CODE = 2 * LINE + 6;
const MONO = "13px ui-monospace,Menlo,Consolas,monospace";

/** @param {HTMLCanvasElement} canvas */
const readableContext = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** @param {import("../../viewer/player/playable.js").Playable} playable */
function cameraFor({ solved, method }, ratio = 1) {
  const bounds = solved.bounds(method ? "walk" : undefined);
  const [left, top, right, bottom] = bounds;
  // A small puzzle needs no more room than this, and a large one gets all there is.
  const scale = Math.min((INNER - MARGIN.side - 8) / (right - left), 56);
  const height = clamp(Math.ceil(scale * (bottom - top)) + MARGIN.end + 8, 170, bottom - top > 12 ? 480 : 330);
  return Object.assign(new Camera(), {
    bounds,
    extent: solved.extent,
    room: solved.room(method ? "walk" : undefined),
    width: INNER,
    height,
    ratio,
  });
}

/**
 * @param {import("../../viewer/player/playable.js").Playable} playable
 * @param {import("./figure.js").Figure} figure
 * @param {number} ratio Pixels of the image in a CSS pixel.
 */
export function makeCard(playable, { lang, dark }, ratio) {
  const theme = defaultTheme(dark);
  const { view } = cameraFor(playable, ratio);
  const codeTop = HEAD + view.height + 6;
  const captionTop = codeTop + (playable.about ? CODE : 0);
  const height = captionTop + CAPTION_LINES * LINE + 12;
  const picture = h("canvas", { width: view.width * ratio, height: view.height * ratio });
  const canvas = h("canvas", { width: WIDTH * ratio, height: height * ratio });
  const [pictureCtx, ctx] = [picture, canvas].map(readableContext);
  ctx.scale(ratio, ratio);
  ctx.textBaseline = "middle";
  /** @type {(size: number, weight?: number) => string} */
  const font = (size, weight = 400) => `${weight} ${size}px ${theme.font}`;

  /** @param {number} position */
  function drawHead(position) {
    const counter = `${grouped(position)} / ${grouped(playable.length)}`;
    ctx.font = font(13);
    const { width } = ctx.measureText(counter);
    const tally = { text: playable.tally(position, lang), font: font(17, 700), colour: theme.text };
    writeLine(ctx, { text: counter, font: font(13), colour: theme.muted }, WIDTH - PAD - width, 23, INNER);
    writeLine(ctx, tally, PAD, 23, INNER - width - 10);
  }

  /** The line that has just run, and the live variables. @param {number} position */
  function drawCode(position) {
    const moment = playable.moment(position);
    if (!moment || !playable.about) return;
    ctx.fillStyle = theme.accent;
    ctx.fillRect(PAD, codeTop, 3, LINE);
    ctx.globalAlpha = 0.16;
    ctx.fillRect(PAD, codeTop, INNER, LINE);
    ctx.globalAlpha = 1;
    const code = playable.about.pseudocode[moment.line - 1].trim();
    const variables = playable.solved.watch(moment, lang).map(([name, value]) => `${name} = ${value}`);
    writeLine(ctx, { text: code, font: MONO, colour: theme.text }, PAD + 10, codeTop + LINE / 2, INNER - 14);
    const watched = { text: variables.join("  "), font: MONO, colour: theme.muted };
    writeLine(ctx, watched, PAD + 10, codeTop + LINE * 1.5 + 2, INNER - 14);
  }

  /** @param {number} position */
  function drawCaption(position) {
    const [lead, rest = "", tone] = playable.tell(position, lang);
    const answer = position === playable.length ? `${WORDS[lang].answer} ${playable.solved.answer()}` : "";
    const room = (CAPTION_LINES - (answer ? 1 : 0)) * LINE;
    /** @param {number} size */
    function layOut(size) {
      const spans = [
        { text: lead, font: font(size, 700), colour: theme[tone ?? "text"] },
        { text: rest, font: font(size), colour: theme.text },
      ];
      return { ...wrap(ctx, spans, INNER), leading: Math.floor((LINE * size) / 15) };
    }
    // A long sentence is set smaller, so that every frame has one size.
    const fitting = [15, 13].map(layOut).find(({ lines, leading }) => lines * leading <= room);
    const { words, lines, leading } = fitting ?? layOut(10);
    for (const word of words) writeLine(ctx, word, PAD + word.x, captionTop + (word.line + 0.5) * leading, INNER);
    const below = captionTop + lines * leading + LINE / 2;
    writeLine(ctx, { text: answer, font: font(15, 700), colour: theme.accent }, PAD, below, INNER);
  }

  return {
    canvas,
    /**
     * @param {number} position
     * @param {number} t How far through its motion, from 0 to 1.
     */
    draw(position, t) {
      ctx.fillStyle = theme.line;
      ctx.fillRect(0, 0, WIDTH, height);
      ctx.fillStyle = theme.background;
      ctx.fillRect(1, 1, WIDTH - 2, height - 2);
      paintPicture({ ctx: pictureCtx, view, theme, lang }, playable.solved, (brush) =>
        playable.paint(brush, position, t),
      );
      ctx.drawImage(picture, PAD, HEAD, view.width, view.height);
      drawHead(position);
      drawCode(position);
      drawCaption(position);
    },
    pixels: () => ctx.getImageData(0, 0, canvas.width, canvas.height).data,
  };
}
