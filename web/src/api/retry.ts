const FIRST_DELAY = 250;
export const LONGEST_DELAY = 5000;

/** Milliseconds to wait after so many failures. The jitter keeps clients from returning all at once. */
export function backoff(failures: number): number {
  return Math.min(LONGEST_DELAY, FIRST_DELAY * 2 ** failures) * (1 - Math.random() / 4);
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
