/** The new-table form's answers, remembered by game. */
import type { GameInfo, GameOption, NewTable, Options } from "../../api/types";
import { moduleOf } from "../modules";
import { recall, remember } from "../storage";

export const OPEN = "open";
export const NUMBER_RANGE = { min: 1, max: 1_000_000 };

export interface Draft {
  players: number;
  /** Who takes each seat after the host's, up to the most that the game allows. */
  others: string[];
  options: Options;
}

function allows({ kind, choices }: GameOption, value: unknown): value is Options[string] {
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
      (_, index) => [OPEN, ...game.bots].find((it) => it === last?.others?.[index]) ?? usual,
    ),
    options: Object.fromEntries(game.options.map(option)),
  };
}

export function saveDraft(game: GameInfo, draft: Draft): void {
  remember(`draft.${game.id}`, draft);
}

export function fittingOptions(game: GameInfo, players: number): GameOption[] {
  return game.options.filter(({ name }) => moduleOf(game.id)?.optionFits?.(name, players) ?? true);
}

export function tableOf(game: GameInfo, { players, others, options }: Draft, name: string): NewTable {
  return {
    game: game.id,
    seats: ["me", ...others.slice(0, players - 1)],
    options: Object.fromEntries(
      fittingOptions(game, players).map((it) => [it.name, options[it.name] ?? it.default]),
    ),
    name: name || null,
  };
}
