// Browsers may block storage or run out of it. The pages then work on, and remember nothing.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`blockframe:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Stores JSON data, or forgets it if it is `undefined`. Tells whether it could.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    // First, so that an older value cannot outlive one that does not fit.
    localStorage.removeItem(`blockframe:${key}`);
    if (value !== undefined) localStorage.setItem(`blockframe:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
