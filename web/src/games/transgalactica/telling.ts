/** Events and prompts in words, by the convention that events.ftl shares with the terminal. */
import { list, type Args } from "../../shared/i18n.svelte";
import type { GameEvent, Line, Prompt, Telling } from "../../shell/game";
import type { Catalogue, Ref, GalaxySession } from "./view";
import { amountsText, helpOf, phraseText, say } from "./words";

type Given = Record<string, unknown>;

/** The sort of component that each argument names. */
const SORTS: Record<string, string> = {
  ability: "ability",
  decree: "decree",
  fleet: "fleet",
  goal: "goal",
  goals: "goal",
  mining: "mining",
  mission: "mission",
  office: "office",
  pirate: "pirate",
  planet: "planet",
  returned: "mission",
  technology: "technology",
  token: "token",
  tokens: "token",
  wealth: "wealth",
};

function refsIn(name: string, value: unknown): Ref[] {
  const ids = [value].flat().filter((it) => typeof it === "string");
  return SORTS[name] ? ids.map((id) => `${SORTS[name]}:${id}`) : [];
}

function inWords(args: Given, { catalogue, nameOf, seat }: Telling<Catalogue>): Args {
  const words: Args = {};
  for (const [name, value] of Object.entries(args)) {
    const refs = refsIn(name, value);
    if (refs.length) words[name] = refs.map((it) => helpOf(catalogue, it).name).join(", ");
    else if (typeof value !== "object" || value === null) words[name] = value as Args[string];
    else words[name] = null;
  }
  if (typeof args.seat === "number")
    Object.assign(words, { name: nameOf(args.seat), you: args.seat === seat });
  if (typeof args.leader === "number") words.leader = nameOf(args.leader);
  if (typeof args.source === "string") words.source = helpOf(catalogue, args.source).label;
  if (typeof args.phrase === "number") words.phrase = phraseText(catalogue, args.phrase);
  if (Array.isArray(args.order)) words.order = list(args.order.map(nameOf));
  return words;
}

export function describePrompt({ kind, context }: Prompt, telling: Telling<Catalogue>): string {
  return say(`prompt-${kind}`, inWords(context, telling));
}

/** What an event is about, for the table to light up. */
export function piecesOf({ key, args }: GameEvent): Ref[] {
  const pieces = Object.entries(args).flatMap(([name, value]) => refsIn(name, value));
  if (args.action) pieces.push(`action:${args.action}`);
  if (args.track) pieces.push(`track:${args.track}`);
  if (key === "military") pieces.push("track:military");
  if (key === "priority") pieces.push("board:rounds");
  if (typeof args.source === "string") pieces.push(args.source);
  if (typeof args.seat === "number") pieces.push(`seat:${args.seat}`);
  return [...new Set(pieces)];
}

/** A pass that repeats the last one, or a choice that the next line shows. */
export const goesUnsaid = ({ key, args }: GameEvent): boolean =>
  Boolean(args.again) ||
  key === "chose_mode" ||
  key === "chose" ||
  (key === "forwent" && args.kind === "explore");

export function describe(event: GameEvent, telling: Telling<Catalogue>): Line | null {
  const { key, args } = event;
  if (goesUnsaid(event)) return null;
  const words = inWords(args, telling);
  if (key === "gained" || key === "paid") words.amounts = amountsText(args);
  if (key === "military") Object.assign(words, { vp: Math.abs(Number(args.vp)), lost: Number(args.vp) < 0 });
  return { text: say(`event-${key}`, words), pieces: piecesOf(event) };
}

const SORT_OF_VERB: Record<string, string> = { main: "action", mark: "technology", complete: "mission" };
const TO_A_SITE = ["move", "drift", "warp", "jump", "fight", "build"];

export function piecesOfMove(options: readonly string[], { view }: GalaxySession): Ref[] {
  return options.flatMap((option) => {
    const [verb = "", ...parts] = option.split(":");
    const site = verb === "planet" ? parts[0] : TO_A_SITE.includes(verb) && parts.at(-1);
    if (site) return `planet:${view.sites[site]?.planet}`;
    if (verb === "senate") return [`decree:${parts[0]}`, `office:${parts[1]}`];
    return parts.map((id) => `${SORT_OF_VERB[verb] ?? verb}:${id}`);
  });
}
