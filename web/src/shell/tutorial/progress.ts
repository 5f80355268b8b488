/** How far this browser has come in each tutorial, and which hints its first games have given. */
import { recall, remember } from "../storage";

/** A step of a chapter, and the moves made before it. */
export interface Bookmark {
  step: string;
  moves: string[];
}

const key = (game: string, chapter: string) => `tutorial.${game}.${chapter}`;

export const bookmarkIn = (game: string, chapter: string) => recall<Bookmark>(key(game, chapter));
export const isFinished = (game: string, chapter: string) => recall(`${key(game, chapter)}.done`) === true;

export function keepBookmark(game: string, chapter: string, bookmark: Bookmark | undefined): void {
  remember(key(game, chapter), bookmark);
}

export function finish(game: string, chapter: string): void {
  keepBookmark(game, chapter, undefined);
  remember(`${key(game, chapter)}.done`, true);
}

/** The topics explained so far, or undefined at a table that gives no hints. */
export const hintsGiven = (table: string) => recall<string[]>(`hints.${table}`);
export const keepHints = (table: string, given: string[] | undefined) => remember(`hints.${table}`, given);
