// Browsers may block storage or run out of it. The pages then work on, and remember nothing.

/** @typedef {"localStorage" | "sessionStorage"} Area By name, since even touching a blocked one throws. */

/**
 * @param {string} key
 * @param {Area} [area]
 */
export function recall(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`blockframe:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Stores JSON data, or forgets it if it is `undefined`. Tells whether it could.
 * @param {string} key
 * @param {unknown} value
 * @param {Area} [area]
 */
export function remember(key, value, area = "localStorage") {
  try {
    // First, so that an older value cannot outlive one that does not fit.
    window[area].removeItem(`blockframe:${key}`);
    if (value !== undefined) window[area].setItem(`blockframe:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
