/** Keys for the things on the table that can be pointed at: `zone:id`, and `:copy` where there can be twins. */
import type { Action, Catalogue } from "./cards/types";
import { cardOf, type RaceView } from "./view";

export interface Held<Id extends string = string> {
  key: string;
  id: Id;
  /** 0 for the first of its name in the zone. */
  copy: number;
}

const ACTIONS: Action[] = [
  "explore_5",
  "explore_1_1",
  "develop",
  "settle",
  "consume_trade",
  "consume_x2",
  "produce",
];

export const inTableau = (card: string): string => `tableau:${card}`;
export const goodOn = (world: string): string => `good:${world}`;
export const zoneOf = (key: string): string => key.split(":")[0] ?? "";
export const idOf = (key: string): string => key.split(":")[1] ?? "";

function hold<Id extends string>(zone: string, ids: Id[]): Held<Id>[] {
  return ids.map((id, at) => {
    const copy = at - ids.indexOf(id);
    return { key: `${zone}:${id}:${copy}`, id, copy };
  });
}

/** As a player sorts a hand: developments, worlds, then military worlds, each from the cheapest. */
export function cardsIn(zone: "hand" | "explored", view: RaceView, catalogue: Catalogue): Held[] {
  const rank = (id: string) => {
    const { type, cost, defense } = cardOf(catalogue, id);
    return defense === null ? (type === "world" ? 10 : 0) + (cost ?? 0) : 20 + defense;
  };
  return hold(zone, view.me?.[zone].toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b)) ?? []);
}

export function actionCards(view: RaceView): Held<Action>[] {
  const twice = (action: Action) => view.options.advanced && (action === "develop" || action === "settle");
  return hold(
    "action",
    ACTIONS.flatMap((action) => (twice(action) ? [action, action] : [action])),
  );
}

/** Whether `ids` names this card often enough to reach this copy. */
export function isAmong({ id, copy }: Held, ids: readonly string[]): boolean {
  return ids.filter((other) => other === id).length > copy;
}
