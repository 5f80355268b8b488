/** Putting a fleet together: which ships take which routes, and what they carry. */
import { areasOf, combatants, forcesIn, kindOf, plus, repeated, size } from "../../map/forces";
import { ownerOf, statsOf, systemOf } from "../../view";
import type { Catalogue, Force, ImperiumView, PlayerView, Route } from "../../view";

/** How many times each `move:`, `stay:` or `load:` option is to be sent. */
export type Draft = Readonly<Record<string, number>>;

export interface Cargo {
  option: string;
  piece: string;
  area: string;
}

const originOf = (route: Route): string => route.path[0] ?? "";

export class Harbour {
  readonly cargo: Cargo[];

  constructor(
    readonly catalogue: Catalogue,
    readonly player: PlayerView,
    readonly system: string,
    readonly routes: readonly Route[],
  ) {
    const calls = routes.filter((route) => this.capacity(route.piece)).flatMap((route) => route.path);
    this.cargo = [...new Set(calls)]
      .flatMap((it) => areasOf(catalogue, it))
      .flatMap((area) =>
        ["fighter", "infantry"].map((piece) => ({ option: `load:${piece}:${area}`, piece, area })),
      )
      .filter((cargo) => this.stock(cargo.piece, cargo.area) && routes.some((it) => this.#passes(it, cargo)))
      // What is in the active system's space is where it would end up.
      .filter(({ area }) => area !== system);
  }

  capacity(piece: string): number {
    return statsOf(this.catalogue, this.player, piece)?.capacity ?? 0;
  }

  stock(piece: string, area: string): number {
    return this.player.units[area]?.[piece] ?? 0;
  }

  /** An entry for each ship that goes. */
  ships(draft: Draft): Route[] {
    return this.routes.flatMap((route) => repeated(route, draft[route.option] ?? 0));
  }

  room(draft: Draft): number {
    return this.ships(draft).reduce((sum, { piece }) => sum + this.capacity(piece), 0);
  }

  /** What leaves an area. */
  leaving(draft: Draft, area: string): Force {
    const ships = this.ships(draft).filter((route) => originOf(route) === area);
    const all = [...ships, ...this.#loads(draft).filter((it) => it.area === area)];
    return all.reduce<Force>((sum, { piece }) => plus(sum, { [piece]: 1 }), {});
  }

  /** The space area of the active system once all have arrived. */
  arriving(draft: Draft): Force {
    const all = [
      ...this.ships(draft).filter((route) => originOf(route) !== this.system),
      ...this.#loads(draft),
    ];
    return all.reduce((sum, { piece }) => plus(sum, { [piece]: 1 }), this.player.units[this.system] ?? {});
  }

  /** The most that an option can be raised to. */
  most(draft: Draft, option: string): number {
    let count = draft[option] ?? 0;
    while (this.#allows({ ...draft, [option]: count + 1 })) count++;
    return count;
  }

  /** With `option` set to `count`, less the cargo that then has no ship. */
  with(draft: Draft, option: string, count: number): Draft {
    return this.legal({ ...draft, [option]: count });
  }

  /** As much of a draft as can be done. */
  legal(wanted: Draft): Draft {
    return [...this.routes, ...this.cargo].reduce<Draft>((draft, { option }) => {
      const count = wanted[option] ? Math.min(wanted[option], this.most(draft, option)) : 0;
      return count ? { ...draft, [option]: count } : draft;
    }, {});
  }

  /** Adds up to `count` of a piece, from the given places in turn, leaving `kept` on each planet. */
  load(draft: Draft, piece: string, count: number, kept: number): Draft {
    for (const { option, area } of this.cargo.filter((it) => it.piece === piece)) {
      if (systemOf(this.catalogue, area) === this.system) continue;
      const now = draft[option] ?? 0;
      const spare = this.stock(piece, area) - (area in this.catalogue.planets ? kept : 0);
      const more = Math.max(0, Math.min(count, spare - now, this.most(draft, option) - now));
      if (more) draft = { ...draft, [option]: now + more };
      count -= more;
    }
    return draft;
  }

  /** Each ship is declared and then loaded. */
  options(draft: Draft): string[] {
    const holds = this.#stow(draft) ?? [];
    return this.ships(draft).flatMap(({ option }, at) => [
      option,
      ...(holds[at] ?? []).map((it) => it.option),
    ]);
  }

  #loads(draft: Draft): Cargo[] {
    return this.cargo.flatMap((cargo) => repeated(cargo, draft[cargo.option] ?? 0));
  }

  /** Nothing is picked up in a system that holds the player's token, unless it is the active one. */
  #passes(route: Route, { area }: Cargo): boolean {
    const system = systemOf(this.catalogue, area);
    const locked = system !== this.system && this.player.tokens.includes(system);
    return this.capacity(route.piece) > 0 && route.path.includes(system) && !locked;
  }

  #allows(draft: Draft): boolean {
    const [ships, loads] = [this.ships(draft), this.#loads(draft)];
    const enough = [...new Set([...ships.map(originOf), ...loads.map(({ area }) => area)])].every((area) =>
      Object.entries(this.leaving(draft, area)).every(([piece, count]) => count <= this.stock(piece, area)),
    );
    return enough && ships.filter(({ boosted }) => boosted).length <= 1 && this.#stow(draft) !== null;
  }

  /** A hold for each unit, by augmenting paths. The ships that roll no dice are filled first. */
  #stow(draft: Draft): Cargo[][] | null {
    const ships = this.ships(draft).map((route) => ({ route, hold: [] as Cargo[] }));
    const safestFirst = ships.toSorted((a, b) => a.route.rifts - b.route.rifts);
    const board = (cargo: Cargo, tried: Set<Cargo[]>): boolean => {
      const able = safestFirst.filter(({ route, hold }) => !tried.has(hold) && this.#passes(route, cargo));
      const free = able.find(({ route, hold }) => hold.length < this.capacity(route.piece));
      if (free) return free.hold.push(cargo) > 0;
      for (const { hold } of able) tried.add(hold);
      return able.some(({ hold }) => {
        const moved = hold.findIndex((other) => board(other, tried));
        if (moved >= 0) hold[moved] = cargo;
        return moved >= 0;
      });
    };
    return this.#loads(draft).every((cargo) => board(cargo, new Set()))
      ? ships.map(({ hold }) => hold)
      : null;
  }
}

/**
 * The usual cargo for the ships of a draft: what they would leave adrift, infantry for the planets to be taken,
 * and fighters if there will be a battle. A planet gives up its last infantry only if a landing depends on it.
 */
export function withUsualCargo(harbour: Harbour, view: ImperiumView, seat: number, draft: Draft): Draft {
  const { catalogue, system, player } = harbour;
  const prizes = (catalogue.systems[system]?.planets ?? []).filter((it) => ownerOf(view, it) !== seat);
  const opposed = (area: string) =>
    forcesIn(view, area).some((it) => it.seat !== seat && size(combatants(catalogue, area, it.force)));
  let next = harbour.legal(
    Object.fromEntries(harbour.routes.map(({ option }) => [option, draft[option] ?? 0])),
  );
  const lacking = (wanted: number) => wanted - (harbour.arriving(next).infantry ?? 0);

  next = harbour.load(next, "infantry", lacking(prizes.length), 1);
  next = harbour.load(next, "infantry", lacking(Math.min(1, prizes.length)), 0);
  for (const { option, piece, area } of harbour.cargo.toReversed()) {
    if (area in catalogue.planets) continue;
    const adrift = overflow(
      catalogue,
      player,
      area,
      plus(player.units[area], harbour.leaving(next, area), -1),
    );
    const more = piece === "fighter" ? adrift.fighters : adrift.groundForces;
    next = harbour.with(next, option, Math.min(harbour.most(next, option), (next[option] ?? 0) + more));
  }
  if (prizes.some(opposed)) next = harbour.load(next, "infantry", Infinity, 1);
  return opposed(system) ? harbour.load(next, "fighter", Infinity, 0) : next;
}

/** What would find no capacity, if `force` were all that a player had in a system's space. */
export function overflow(catalogue: Catalogue, player: PlayerView, system: string, force: Force) {
  const total = (units: Force = {}, of: (piece: string) => number | undefined) =>
    Object.entries(units).reduce((sum, [piece, count]) => sum + count * (of(piece) ?? 0), 0);
  const stats = (piece: string) => statsOf(catalogue, player, piece);
  const berths = areasOf(catalogue, system)
    .map((area) => total(area === system ? force : player.units[area], (piece) => stats(piece)?.berths))
    .reduce((sum, it) => sum + it);
  const room =
    total(force, (piece) => stats(piece)?.capacity) -
    total(force, (piece) => Number(kindOf(catalogue, piece) === "ground_force"));
  const fighters = Math.max(0, (force.fighter ?? 0) - Math.max(0, room) - berths);
  const large = total(force, (piece) => Number(kindOf(catalogue, piece) === "ship" && piece !== "fighter"));
  // Fighters that fly by themselves count against the fleet pool instead.
  const flying = stats("fighter")?.move ? fighters : 0;
  return {
    berths,
    flying,
    groundForces: Math.max(0, -room),
    fighters: fighters - flying,
    ships: Math.max(
      0,
      large + Math.ceil(flying / (stats("fighter")?.per_fleet_token ?? 1)) - player.fleet_limit,
    ),
  };
}
