/** Twilight Imperium's events, prompts and options in words. */
import { t } from "../../../shared/i18n.svelte";
import type { GameEvent, Line, Prompt } from "../../../shell/game";
import { paceOf } from "./pace";
import { choice, hasWords, words, type Facts, type Telling } from "./wording";

type Asked = Pick<Prompt, "kind" | "context" | "options">;

export function describe({ key, args }: GameEvent, telling: Telling): Line | null {
  const text = t(`ti4-event-${key}`, words(args, telling));
  if (!text) return null;
  if (key === "phase") return { text, heading: true };
  const targets = Array.isArray(args.targets) ? args.targets.flatMap(areaOfTarget) : [];
  const { origin, area, system, planet, planets, path, destination } = args;
  const areas = [origin, area, system, planet, planets, path, destination, targets].flat();
  return { text, pieces: [...new Set(areas.filter((id) => typeof id === "string"))] };
}

function areaOfTarget(target: string): string[] {
  const [kind, ...parts] = target.split(":");
  if (kind === "unit") return parts.slice(1, 2);
  return kind === "planet" || kind === "system" ? parts : [];
}

export function duration(event: GameEvent, telling: Telling): number {
  return describe(event, telling) ? paceOf(event.key) : 0;
}

export function promptText({ kind, context, options }: Asked, telling: Telling): string {
  const facts: Facts = { ...context };
  if (Array.isArray(context.units) && Array.isArray(context.picked)) {
    facts.unit = context.units[context.picked.length];
  }
  if (kind === "target") {
    facts.what = options[0]?.split(":")[0] ?? null;
    const own = `ti4-target-${context.source}`;
    if (hasWords(own)) return t(own, words(facts, telling));
  }
  if (kind === "react") {
    if (String(context.subject) in telling.catalogue.unit_types) {
      Object.assign(facts, { unit: context.subject, number_of_units: context.count || 1 });
    }
    facts.moment = t(`ti4-moment-${context.window}`, words(facts, telling));
  }
  return t(`ti4-prompt-${kind}`, words(facts, telling));
}

/** Also words an aside. */
export function optionText(
  prompt: Pick<Prompt, "kind" | "context">,
  option: string,
  telling: Telling,
): string {
  const text = choice(option, { ...prompt.context, kind: prompt.kind }, telling);
  return option.startsWith("player:") ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

const ON_THE_MAP = ["activate", "system", "planet", "place", "ready", "exhaust", "build", "land"];

/** Where a move begins. Such an option ends with its area. */
export function piecesOfMove([first = ""]: readonly string[]): string[] {
  const [verb = "", ...parts] = first.split(":");
  return ON_THE_MAP.includes(verb) ? parts.slice(-1) : [];
}
