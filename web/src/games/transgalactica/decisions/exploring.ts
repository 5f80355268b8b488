/** Pick a planet: the table finds the route, and offers to fight and build on arrival. */
import { spellAmounts, type Glyph } from "../signs/spell";
import { planetRef, siteAt, type Cost, type Level, type Obstacle, type Stock } from "../view";
import { helpOf, ui, whyNot } from "../words";
import { optionsOf, type Asked, type Choice, type Decision } from "./decision";
import { bill, less, NOTHING, wayToPay } from "./paying";
import { energyOf, legsBy, routesFrom, type Leg, type Range } from "./routes";

export interface Allowance {
  steps: number;
  paid: number;
  free: number;
  builds: number;
  /** A secondary action builds only if it does not move. */
  buildsAfterMoving: boolean;
  /** Those that may still move. */
  ships: number[];
}

interface Flight extends Choice {
  ship: number;
  route: Leg[];
  fare: Stock;
  /** The other price of a wormhole, where there is no alien to pay with. */
  toll?: Partial<Cost>;
}

/** For an exploration that has not begun. A second ship's extra is counted as a step. */
export function freshAllowance({ me, box }: Asked, level: Level): Allowance {
  const free = me.free_steps + box.rules(me, "second_ship").length;
  const ships = me.ships.map((_, ship) => ship);
  return {
    steps: me.steps + free,
    paid: me.steps,
    free,
    builds: 1,
    buildsAfterMoving: level === "main",
    ships,
  };
}

export function allowanceLeft(asked: Asked): Allowance {
  const { steps, paid_steps, free_steps, builds, level } = asked.prompt.context;
  return {
    steps: Number(steps),
    paid: Number(paid_steps),
    free: Number(free_steps),
    builds: Number(builds),
    buildsAfterMoving: level === "main",
    ships: [...new Set(optionsOf(asked, "move", "drift", "warp").map(([, ship]) => Number(ship)))],
  };
}

const nameAt = ({ box, view }: Asked, node: string): string =>
  helpOf(box.catalogue, planetRef(view, node)).name;

/** The price of a wormhole by a technology, if it could be paid. The engine asks what with. */
function otherToll({ box, me }: Asked, stock: Stock): Cost | undefined {
  const costs = box.rules(me, "wormhole_alternative").flatMap(({ power }) => power.cost ?? []);
  return costs.find((it) => stock.ore + stock.energy + stock.credit >= it.any && wayToPay(stock, it));
}

function flightsTo(asked: Asked, ships: number[], range: Range, stock: Stock): Map<string, Flight[]> {
  const { box, view, me } = asked;
  const flights = new Map<string, Flight[]>();
  const starts = ships.filter((ship, at) => ships.findIndex((it) => me.ships[it] === me.ships[ship]) === at);
  for (const ship of starts) {
    const start = me.ships[ship] ?? "";
    for (const [node, routes] of routesFrom(box.chart(view.players.length), start, range)) {
      for (const route of routes) {
        const warps = legsBy(route, "warp");
        const fare =
          wayToPay(stock, { energy: energyOf(route), alien: Math.min(warps, stock.alien) }) ?? NOTHING;
        const label = ui("route", { warp: warps > 0, from: starts.length > 1 ? nameAt(asked, start) : null });
        const toll = warps > stock.alien ? otherToll(asked, stock) : undefined;
        const signs: Glyph[] = warps ? [{ sign: "wormhole" }] : [];
        const glyphs = [...signs, ...spellAmounts(fare), ...spellAmounts(toll ?? null)];
        const flight = { id: `${ship} ${warps}`, label, glyphs, ship, route, fare, toll };
        flights.set(node, [...(flights.get(node) ?? []), flight]);
      }
    }
  }
  return flights;
}

function fly(decision: Decision, kind: string, flights: Flight[]): Flight | undefined {
  const flight = decision.choose("route", flights);
  for (const { way, to } of flight?.route ?? []) decision.answer(kind, `${way}:${flight?.ship}:${to}`);
  decision.route = flight?.route ?? [];
  return flight;
}

function canFight({ box, view, me }: Asked, node: string): boolean {
  const { pirate } = siteAt(view, node);
  return pirate !== null && box.pirate(pirate).strength <= (me.reach.military ?? 0);
}

/** The view's own obstacle stops at the pirates, and counts the stock before the journey. */
function buildingObstacle(asked: Asked, node: string, stock: Stock): Obstacle | null {
  const { box, view, me, quotes } = asked;
  const { building = null, trade = null } = quotes.sites[node] ?? {};
  const obstacle = (reason: Obstacle["reason"]): Obstacle => ({ reason, track: null, need: 0, have: 0 });
  if (building && !(building.reason === "pirates" && canFight(asked, node))) return building;
  const have = me.reach.trade ?? 0;
  if (trade && trade > have) return { reason: "level", track: "trade", need: trade, have };
  if (box.planet(siteAt(view, node).planet).type === "wild" && !me.workers.ready_crew)
    return obstacle("no_crew");
  return wayToPay(stock, { ore: me.outpost_ore ?? 0 }) ? null : obstacle("cannot_pay");
}

function arrive(
  decision: Decision,
  asked: Asked,
  node: string,
  left: Allowance,
  flights: Flight[],
  stock: Stock,
): void {
  const { fare = NOTHING, toll, route } = fly(decision, "explore", flights) ?? {};
  const here = !route?.length;
  const obstacle = buildingObstacle(asked, node, less(stock, fare));
  const mayBuild = left.builds > 0 && (here || left.buildsAfterMoving);
  const fights = canFight(asked, node);
  const deeds = [mayBuild && !obstacle && "build", fights && "fight", !here && "fly"].filter(
    (it) => it !== false,
  );
  const deed = decision.choose(
    "deed",
    deeds.map((id) => ({ id, label: ui(`deed-${id}`, { fights }) })),
  )?.id;
  if (fights && deed !== "fly") decision.answer("explore", `fight:${node}`);
  if (deed === "build") decision.answer("explore", `build:${node}`);

  const ore = deed === "build" ? (asked.me.outpost_ore ?? 0) : 0;
  const rest = less(stock, fare);
  const paid = less(stock, less(rest, wayToPay(rest, { ore }) ?? NOTHING));
  const wild = deed === "build" && asked.box.planet(siteAt(asked.view, node).planet).type === "wild";
  decision.label = ui(`go-${deed}`, { here });
  decision.detail = [
    bill(nameAt(asked, node), { ...paid, any: toll?.any }),
    wild && ui("crew-stays"),
    mayBuild && obstacle && obstacle.reason !== "built" && ui("no-outpost", { why: whyNot(obstacle) ?? "" }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function explore(decision: Decision, asked: Asked, left: Allowance, stock: Stock): void {
  const { box, view, me } = asked;
  const range: Range = {
    ...left,
    energy: stock.energy + stock.credit,
    warps: Math.max(stock.alien, otherToll(asked, stock) ? 1 : 0),
    anywhere: view.wormhole_open || box.rules(me, "wormhole_anywhere").length > 0,
  };
  const flights = flightsTo(asked, left.ships, range, stock);
  for (const node of Object.keys(view.sites)) {
    const key = planetRef(view, node);
    const here = me.ships.includes(node);
    const acts =
      here && (canFight(asked, node) || (left.builds > 0 && !buildingObstacle(asked, node, stock)));
    // One ship may act here while the other could come too.
    const staying: Flight[] = acts
      ? [{ id: "stay", label: ui("stay"), ship: 0, route: [], fare: NOTHING }]
      : [];
    const ways = [...staying, ...(flights.get(node) ?? [])];
    if (ways.length) {
      const tag = acts
        ? [{ sign: canFight(asked, node) ? "military" : "outpost" } as const]
        : ways[0]?.glyphs;
      if (decision.offer(key, "target", { tag })) arrive(decision, asked, node, left, ways, stock);
    } else if (here) {
      decision.offers.set(key, { state: "barred", why: whyNot(buildingObstacle(asked, node, stock)) });
    } else {
      decision.offers.set(key, { state: "barred", why: tooFar(asked, node, left) });
    }
  }
}

function tooFar({ quotes }: Asked, node: string, { steps }: Pick<Allowance, "steps">): string {
  const need = Math.min(...(quotes.sites[node]?.ways ?? []).map(({ path }) => path.length));
  if (!Number.isFinite(need)) return ui("why-no-route");
  return need > steps ? ui("why-far", { need, have: steps }) : ui("why-fare");
}

/** A free move from a card, a token or the senate. */
export function drift(decision: Decision, asked: Asked): void {
  const steps = Number(asked.prompt.context.steps);
  const range: Range = { steps, paid: 0, free: steps, energy: 0, warps: 0, anywhere: false };
  const flights = flightsTo(asked, [...asked.me.ships.keys()], range, asked.me);
  for (const node of Object.keys(asked.view.sites)) {
    const [key, ways] = [planetRef(asked.view, node), flights.get(node)];
    if (!ways)
      decision.bar(key, asked.me.ships.includes(node) ? ui("why-here") : tooFar(asked, node, { steps }));
    else if (decision.offer(key, "target")) fly(decision, "move", ways);
  }
}

export function jump(decision: Decision, asked: Asked): void {
  const { view, me } = asked;
  for (const node of Object.keys(view.sites)) {
    const key = planetRef(view, node);
    const flights = optionsOf(asked, "jump")
      .filter((it) => it[2] === node)
      .map(([, ship]) => ({ ship: Number(ship), from: me.ships[Number(ship)] ?? "" }))
      .filter(({ from }, at, all) => all.findIndex((it) => it.from === from) === at)
      .map(({ ship, from }): Flight => {
        const label = ui("route", { warp: true, from: nameAt(asked, from) });
        return {
          id: String(ship),
          label,
          ship,
          route: [{ from, to: node, way: "jump", energy: 0 }],
          fare: NOTHING,
        };
      });
    if (!flights.length) decision.bar(key, ui(me.ships.includes(node) ? "why-here" : "why-no-wormhole"));
    else if (decision.offer(key, "target")) fly(decision, "jump", flights);
  }
}

export function placeOutpost(decision: Decision, asked: Asked): void {
  for (const node of Object.keys(asked.view.sites)) {
    const [key, option] = [planetRef(asked.view, node), `build:${node}`];
    if (!asked.prompt.options.includes(option)) {
      decision.bar(key, whyNot(asked.quotes.sites[node]?.building) ?? ui("why-elsewhere"));
    } else if (decision.offer(key, "target")) {
      decision.answer("outpost", option);
    }
  }
}
