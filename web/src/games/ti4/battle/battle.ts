/** A battle as the log tells it, so that the tray keeps step with the playback and outlasts the last roll. */
import type { GameEvent } from "../../../shell/game";
import { combatants, forcesIn, plus } from "../map/forces";
import { systemOf, type Catalogue, type Die, type Force, type ImperiumView } from "../view";

export interface Roll {
  /** Its place in the log. */
  index: number;
  /** `combat`, a unit ability such as `bombardment`, or the card that rolled. */
  purpose: string;
  dice: Omit<Die, "roller">[];
  hits: number;
}

export interface Side {
  seat: number;
  roll?: Roll;
  lost: Force;
}

export interface Battle {
  /** Where in the log it begins. */
  index: number;
  area: string;
  /** The active player first. */
  sides: Side[];
  /** Null while there has only been fire from afar. */
  round: number | null;
  retreating: number | null;
  /** Undefined until the combat is over, and null for a draw. */
  winner?: number | null;
  /** The turn in which it was fought is over. */
  past: boolean;
}

const BOUNDS = ["activated", "turn", "phase"];
const OUTCOMES = ["combat_round", "combat_over"];

/** The places of the losses that a seat took back at once, and of what they had led to. */
function takenBack(log: readonly GameEvent[], from: number): Set<number> {
  const places = new Set<number>();
  for (let undo = from; undo < log.length; undo++) {
    if (log[undo]?.key !== "undone") continue;
    const isLoss = (at: number) => log[at]?.key === "destroyed" && log[at].args.seat === log[undo]?.args.seat;
    let at = undo - 1;
    while (OUTCOMES.includes(log[at]?.key ?? "")) at--;
    if (!isLoss(at)) continue;
    while (isLoss(at - 1)) at--;
    for (; at < undo; at++) places.add(at);
  }
  return places;
}

/** The latest fighting in one area. Cannon fire and bombardment belong to the combat that follows them. */
export function lastBattle(
  log: readonly GameEvent[],
  view: ImperiumView,
  catalogue: Catalogue,
): Battle | null {
  // Infantry that roll to return after a defeat score no hits.
  const fights = ({ key, args }: GameEvent) =>
    key === "combat" || (key === "rolled" && catalogue.units[String(args.purpose)]?.type !== "infantry");
  const latest = log.findLastIndex(fights);
  if (log.findLastIndex(({ key }) => key === "rewound") > latest) return null;
  const opening = log.findLastIndex(({ key }, at) => at < latest && BOUNDS.includes(key));
  const [activation, area] = [log[opening], String(log[latest]?.args.area)];
  if (activation?.key !== "activated" || activation.args.system !== systemOf(catalogue, area)) return null;
  const closing = log.findIndex(({ key }, at) => at > latest && BOUNDS.includes(key));
  const battle: Battle = {
    index: latest,
    area,
    sides: [],
    round: null,
    retreating: null,
    past: closing >= 0,
  };

  function side(seat: unknown): Side {
    const known = battle.sides.find((it) => it.seat === seat);
    if (known) return known;
    battle.sides.push({ seat: Number(seat), lost: {} });
    return side(seat);
  }

  side(activation.args.seat);
  const undone = takenBack(log, opening);
  for (const [offset, event] of log.slice(opening, battle.past ? closing : undefined).entries()) {
    const [index, { key, args }] = [opening + offset, event];
    if (undone.has(index)) continue;
    if (key === "rewound") {
      // The log does not say how far back play went, so only what happened since is certain.
      battle.sides = battle.sides.map(({ seat }) => ({ seat, lost: {} }));
      Object.assign(battle, { round: view.combat?.round ?? null, retreating: null, winner: undefined });
    } else if (key === "changed_dice" && battle.round) {
      const { roll } = side(args.seat);
      for (const { die, ...changed } of args.dice as (Die & { die: number })[]) {
        if (roll?.dice[die]) roll.dice[die] = { ...roll.dice[die], ...changed };
      }
      if (roll) roll.hits = Number(args.hits);
    }
    if ((args.area ?? args.system) !== area) continue;
    if (fights(event)) battle.index = Math.min(battle.index, index);
    if (key === "combat") {
      battle.sides = [side(args.seat), side(args.other)];
      battle.round = 1;
    } else if (key === "combat_round") {
      Object.assign(battle, { round: Number(args.round), retreating: null });
    } else if (fights(event)) {
      // The last round's dice stay in sight until the first of the next are rolled.
      if (args.purpose === "combat" && args.seat === battle.sides[0]?.seat) {
        for (const it of battle.sides) delete it.roll;
      }
      const dice = [...(args.dice as Die[])];
      side(args.seat).roll = { index, purpose: String(args.purpose), dice, hits: Number(args.hits) };
    } else if (key === "destroyed") {
      side(args.seat).lost = plus(side(args.seat).lost, args.units as Force);
    } else if (key === "announced_retreat") battle.retreating = Number(args.seat);
    else if (key === "combat_over") battle.winner = args.seat as number | null;
  }
  if (battle.sides.length < 2 && !battle.past) {
    for (const { seat } of forcesIn(view, area)) side(seat);
  }
  return battle;
}

/** What a side has left in the fight. Some infantry may be fighting as ships. */
export function standing(view: ImperiumView, catalogue: Catalogue, area: string, seat: number): Force {
  const side = [view.combat?.attacker, view.combat?.defender].find((it) => it?.seat === seat);
  const force = view.players[seat]?.units[area];
  return plus(combatants(catalogue, area, force), {
    infantry: Math.min(side?.enlisted ?? 0, force?.infantry ?? 0),
  });
}
