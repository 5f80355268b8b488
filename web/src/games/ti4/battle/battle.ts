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

/** Infantry that roll to return after a defeat score no hits. */
const isFighting = ({ key, args }: GameEvent, catalogue: Catalogue) =>
  key === "combat" || (key === "rolled" && catalogue.units[String(args.purpose)]?.type !== "infantry");

/** The places of the latest fighting and of the events that bound its action, each -1 if there is none. */
function lastFighting(log: readonly GameEvent[], catalogue: Catalogue) {
  const latest = log.findLastIndex((it) => isFighting(it, catalogue));
  const opening = log.findLastIndex(({ key }, at) => at < latest && BOUNDS.includes(key));
  return { latest, opening, closing: log.findIndex(({ key }, at) => at > latest && BOUNDS.includes(key)) };
}

/** The place of the last undo that may have taken back a part of the latest battle, or -1. */
export function lastUndoInBattle(log: readonly GameEvent[], catalogue: Catalogue): number {
  const { latest, opening } = lastFighting(log, catalogue);
  // A free undo never goes back past another seat's turn.
  const sealed = (seat: unknown, until: number) =>
    log.slice(latest, until).some(({ key, args }) => key === "turn" && args.seat !== seat);
  const reaches = ({ key, args }: GameEvent, at: number) =>
    key === "rewound" || (key === "undone" && !sealed(args.seat, at));
  return latest < 0 ? -1 : log.findLastIndex((it, at) => at > opening && reaches(it, at));
}

/**
 * The latest fighting in one area, in a log without what was taken back.
 * Cannon fire and bombardment belong to the combat that follows them.
 */
export function lastBattle(
  log: readonly GameEvent[],
  view: ImperiumView,
  catalogue: Catalogue,
): Battle | null {
  const fights = (event: GameEvent) => isFighting(event, catalogue);
  const { latest, opening, closing } = lastFighting(log, catalogue);
  const [activation, area] = [log[opening], String(log[latest]?.args.area)];
  if (activation?.key !== "activated" || activation.args.system !== systemOf(catalogue, area)) return null;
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
  for (const [offset, event] of log.slice(opening, battle.past ? closing : undefined).entries()) {
    const [index, { key, args }] = [opening + offset, event];
    if (key === "changed_dice" && battle.round) {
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
