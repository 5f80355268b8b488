/** Events and prompts in words, by the convention that events.ftl shares with the terminal. */
import { list, t, type Args } from "../../shared/i18n.svelte";
import type { GameEvent, Line, Prompt, Telling } from "../../shell/game";
import type { Catalogue } from "./cards/types";
import { cardOf } from "./view";

export function names(catalogue: Catalogue, ids: readonly string[]): string {
  return list(ids.map((id) => cardOf(catalogue, id).name));
}

function inWords(args: Record<string, unknown>, catalogue: Catalogue): Args {
  const words: Args = { cards: null };
  for (const [name, value] of Object.entries(args)) {
    if (Array.isArray(value)) {
      if (name === "actions") words[name] = list(value.map((action) => t(`rftg-action-${action}`)));
      else if (name === "cards" || name === "worlds") words[name] = names(catalogue, value);
    } else if ((name === "card" || name === "world") && typeof value === "string") {
      words[name] = cardOf(catalogue, value).name;
    } else {
      words[name] = value as Args[string];
    }
  }
  return words;
}

export function describePrompt({ kind, context }: Pick<Prompt, "kind" | "context">, catalogue: Catalogue) {
  return t(`rftg-prompt-${kind}`, inWords(context, catalogue));
}

/** Names a card of one seat, for the log to light up. */
export const pieceOf = (seat: number, card: string): string => `${seat}:${card}`;

export function describe({ key, args }: GameEvent, telling: Telling<Catalogue>): Line {
  const words = inWords(args, telling.catalogue);
  const { seat } = args;
  if (key === "phase") {
    return { text: t("rftg-log-phase", { ...words, name: t(`rftg-phase-${args.phase}`) }), heading: true };
  }
  if (typeof seat !== "number") return { text: t(`rftg-event-${key}`, words) };
  const cards = [args.card, args.world, args.worlds, args.cards]
    .flat()
    .filter((id) => typeof id === "string");
  return {
    text: t(`rftg-event-${key}`, { ...words, name: telling.nameOf(seat), you: seat === telling.seat }),
    pieces: cards.map((card) => pieceOf(seat, card)),
  };
}

export const piecesOfMove = (options: readonly string[], { seat }: Telling<Catalogue>): string[] =>
  options.map((option) => pieceOf(seat ?? 0, option.split(":")[1] ?? ""));
