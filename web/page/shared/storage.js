// The browser's storage, which may be turned off or full.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`selfsame.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether it is stored.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`selfsame.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a value that this version cannot read to `key.unread.N`, where nothing overwrites it.
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether it is safe there.
 */
export function setAside(key, value) {
  for (let number = 1; ; number += 1) {
    const kept = recall(`${key}.unread.${number}`);
    if (kept === value) return true;
    if (kept === null) return remember(`${key}.unread.${number}`, value);
  }
}
