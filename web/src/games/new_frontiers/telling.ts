/** Events and prompts in words, by the convention that events.ftl shares with the terminal. */
import { language, list, t, type Args } from "../../shared/i18n.svelte";
import type { GameEvent, Line, Prompt, Telling } from "../../shell/game";
import { entry, type Catalogue, type TileHelp } from "./view";

export const say = (key: string, args?: Args): string => t(`new_frontiers-${key}`, args);

export function helpOf(catalogue: Catalogue, id: string): TileHelp {
  const help = entry(catalogue.help[language.current], id);
  if (!help) throw new Error(`No such tile: ${id}`);
  return help;
}

export const nameOf = (catalogue: Catalogue, id: string): string => helpOf(catalogue, id).name;

/** "2 credits and 1 VP", leaving out what is 0. */
export function amounts(figures: Record<string, unknown>): string {
  const some = ["credits", "vp", "colonists"].filter((name) => figures[name]);
  return list(some.map((name) => say(`amount-${name}`, { [name]: Number(figures[name]) })));
}

function inWords(args: Record<string, unknown>, catalogue: Catalogue): Args {
  const word = (name: string, value: unknown): Args[string] => {
    if (Array.isArray(value)) {
      if (name === "worlds") return list(value.map((id) => nameOf(catalogue, id)));
      return name === "goals" ? list(value.map((goal) => say(`goal-${goal}`))) : null;
    }
    if (typeof value !== "string") return value as Args[string];
    if (name === "goal" || name === "action") return say(`${name}-${value}`);
    return ["tile", "world", "old"].includes(name) ? nameOf(catalogue, value) : value;
  };
  const words = Object.entries(args).map(([name, value]) => [name, word(name, value)]);
  return { goal: null, amounts: amounts(args), ...Object.fromEntries(words) };
}

export function describePrompt({ kind, context }: Pick<Prompt, "kind" | "context">, catalogue: Catalogue) {
  return say(`prompt-${kind}`, inWords(context, catalogue));
}

/** Names a tile of one seat, for the log to light up. Without a seat, it is one on offer. */
export const pieceOf = (seat: number | undefined, tile: string): string => `${seat ?? ""}:${tile}`;

export function describe({ key, args }: GameEvent, telling: Telling<Catalogue>): Line {
  const words = inWords(args, telling.catalogue);
  const seat = typeof args.seat === "number" ? args.seat : undefined;
  if (seat !== undefined) Object.assign(words, { name: telling.nameOf(seat), you: seat === telling.seat });
  const tiles = [args.tile, args.world, args.worlds].flat().filter((id) => typeof id === "string");
  return {
    text: say(`event-${key}`, words),
    heading: key === "selected",
    pieces: key === "offered" ? [] : tiles.map((tile) => pieceOf(seat, tile)),
  };
}

/** A tile that is named is the seat's own, or else lies in the market or the tray. */
export const piecesOfMove = (options: readonly string[], { seat }: Telling<Catalogue>): string[] =>
  options
    .flatMap((option) => option.split(":").slice(1))
    .flatMap((tile) => [pieceOf(seat ?? 0, tile), pieceOf(undefined, tile)]);
