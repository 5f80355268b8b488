/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "starhall.";
const unsaved = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(window.localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value; `undefined` erases it. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) window.localStorage.removeItem(PREFIX + key);
    else window.localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** What follows `start` in each key that begins with it. */
export function keysUnder(start: string): string[] {
  let saved: string[];
  try {
    saved = Object.keys(window.localStorage);
  } catch {
    saved = [];
  }
  const keys = new Set([...saved, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  return [...keys]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}
