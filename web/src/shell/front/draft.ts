/** The new-table form's answers, remembered by game. */
import type { GameInfo, GameOption, NewTable, Options } from "../../api/types";
import type { OwnField } from "../game";
import { moduleOf } from "../modules";
import { recall, remember } from "../storage";

export const OPEN = "open";
/** Another person at this device. */
export const HERE = "me";
export const NUMBER_RANGE = { min: 1, max: 1_000_000 };

export interface Draft {
  players: number;
  /** Who takes each seat after the host's, up to the most that the game allows. */
  others: string[];
  options: Options;
}

function allows({ kind, choices }: GameOption, value: unknown): boolean {
  if (kind === "flag") return typeof value === "boolean";
  return kind === "number" ? Number.isInteger(value) : choices.some((choice) => choice === value);
}

/** Last time's answers, as far as the server still offers them, or else a game against bots. */
export function openDraft(game: GameInfo): Draft {
  const last = recall<Partial<Draft>>(`draft.${game.id}`);
  const usual = game.bots.includes("normal") ? "normal" : (game.bots.at(-1) ?? OPEN);
  const option = (it: GameOption) => {
    const value = last?.options?.[it.name];
    return [it.name, allows(it, value) ? value : it.default];
  };
  return {
    players: Math.min(game.max_players, Math.max(game.min_players, last?.players ?? 3)),
    others: Array.from(
      { length: game.max_players - 1 },
      (_, index) => [OPEN, HERE, ...game.bots].find((it) => it === last?.others?.[index]) ?? usual,
    ),
    options: Object.fromEntries([
      ...game.options.map(option),
      ...Object.keys(ownFields(game)).map((name) => [name, last?.options?.[name]]),
    ]),
  };
}

/** A pack's field remembers its own file. */
export function saveDraft(game: GameInfo, draft: Draft): void {
  remember(`draft.${game.id}`, { ...draft, options: { ...draft.options, pack: undefined } });
}

const ownFields = (game: GameInfo) => moduleOf(game.id)?.fields ?? {};

/** A field of the form: the game's own, or ours for an option that the server describes. */
export type Question = { name: string; own: OwnField } | { name: string; option: GameOption };

export function questionsOf(game: GameInfo, { players, options }: Draft): Question[] {
  const own = ownFields(game);
  const questions = new Map<string, Question>(
    game.options.map((option) => [option.name, { name: option.name, option }]),
  );
  for (const [name, field] of Object.entries(own)) questions.set(name, { name, own: field });
  const packLast = (it: Question) => Number(it.name === "pack");
  return [...questions.values()]
    .filter(({ name }) => moduleOf(game.id)?.optionFits?.(name, players, options) ?? true)
    .toSorted((a, b) => packLast(a) - packLast(b));
}

export function answerTo(question: Question, { players, options }: Draft): unknown {
  const value = options[question.name];
  return "own" in question ? question.own.fit(value, players) : (value ?? question.option.default);
}

export function optionsOf(game: GameInfo, draft: Draft): Options {
  const answers = questionsOf(game, draft).map((it) => [it.name, answerTo(it, draft)] as const);
  return Object.fromEntries(answers.filter(([, value]) => value !== undefined && value !== null));
}

export function tableOf(game: GameInfo, draft: Draft, name: string): NewTable {
  return {
    game: game.id,
    seats: [HERE, ...draft.others.slice(0, draft.players - 1)],
    options: optionsOf(game, draft),
    name: name || null,
  };
}
