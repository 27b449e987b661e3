import { toPixels } from "../draw/colours.js";
import { mapTheme } from "../draw/theme.js";

/** @param {string} colour */
function isLight(colour) {
  const [red, green, blue] = new Uint8Array(toPixels([colour]).buffer);
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

/**
 * Gives the player its colours, and returns a way to read them back with the page's own overrides.
 * @param {HTMLElement} root
 * @param {string | undefined} name "light" or "dark".
 * @param {Element | undefined} post Where captions take their styles from, if there are any.
 */
export function applyTheme(root, name, post) {
  const { color, fontFamily } = post ? getComputedStyle(post) : {};
  // Captions are styled for the post, so they are only sure to be readable on a ground like its own.
  const prefersDark = color ? isLight(color) : matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = name ? name === "dark" : prefersDark;
  root.style.colorScheme = dark ? "dark" : "light";
  root.style.setProperty("--post-font", fontFamily ?? "");
  root.style.setProperty("--post-colour", (dark === prefersDark && color) || "");
  mapTheme((part, pair) => {
    root.style.setProperty(`--bf-${part}`, `var(--blockframe-${part},${pair[Number(dark)]})`);
    return part;
  });
  return () => {
    const style = getComputedStyle(root);
    return mapTheme((part, pair) => style.getPropertyValue(`--bf-${part}`) || pair[Number(dark)]);
  };
}
