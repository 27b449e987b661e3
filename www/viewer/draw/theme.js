/** @import { Theme } from "./types.js" */

const FONT = '-apple-system,BlinkMacSystemFont,"Segoe UI",Roboto,"Noto Sans CJK KR",sans-serif';

/** Light, then dark. A page overrides each with the custom property `--blockframe-NAME`. */
export const DEFAULTS = {
  background: ["#ffffff", "#1d2029"],
  text: ["#1e2230", "#e9ebf2"],
  muted: ["#5f6678", "#9fa6b8"],
  line: ["#e2e0da", "#333949"],
  accent: ["#2f5fe0", "#7fa0ff"],
  good: ["#147a4a", "#5fd39a"],
  bad: ["#c92f27", "#ff8177"],
  pillar: ["#4673e8", "#7fa0ff"],
  beam: ["#e8a033", "#f8b34a"],
  font: [FONT, FONT],
};

/**
 * @param {(name: string, lightAndDark: string[]) => string} choose
 * @returns {Theme}
 */
export const mapTheme = (choose) =>
  /** @type {Theme} */ (Object.fromEntries(Object.entries(DEFAULTS).map(([name, pair]) => [name, choose(name, pair)])));

/** @param {boolean} dark */
export const defaultTheme = (dark) => mapTheme((_, pair) => pair[Number(dark)]);
