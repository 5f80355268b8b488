/** Reads a pack's file as the command line would, and has the server check it. */
import { api, Problem } from "../../api/http";
import type { GameEvent } from "../../api/types";

export const MOST_BYTES = 1_000_000;

export interface Verdict {
  mistakes: readonly GameEvent[];
  warnings: readonly GameEvent[];
  /** The game that a sound pack is for. */
  game?: string;
}

function refusal(key: string): Problem {
  return new Problem(422, "bad_setup", [{ key, args: { line: null, component: null, field: null } }]);
}

/** By the byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xff && second === 0xfe ? "utf-16le" : "utf-8";
}

/** Throws the `Problem` that the server would answer with. */
export async function readPack(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) throw refusal("pack-too-large");
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal("form-pack-unreadable")));
  try {
    return new TextDecoder(encodingOf(new Uint8Array(bytes)), { fatal: true }).decode(bytes);
  } catch {
    throw refusal("pack-encoding");
  }
}

/** The mistakes in a refusal. Any other failure is thrown on. */
export function refused(error: unknown): Verdict {
  if (error instanceof Problem && error.causes.length) return { mistakes: error.causes, warnings: [] };
  // Escaped control characters can outgrow what the server takes.
  if (error instanceof Problem && error.status === 413) return refused(refusal("pack-too-large"));
  throw error;
}

export function checkPack(text: string): Promise<Verdict> {
  return api.checkPack(text).then(({ game, causes }) => ({ mistakes: [], warnings: causes, game }), refused);
}
