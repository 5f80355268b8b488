/** The board just after an event, for the time until the server's own view takes over. */
import type { GameEvent, Telling } from "../../../shell/game";
import { damaged, type Catalogue, type Force, type ImperiumView, type PlayerView } from "../view";
import { plus, size } from "./forces";
import { journeyOf } from "./journeys";

function change(view: ImperiumView, seat: unknown, how: (player: PlayerView) => Partial<PlayerView>) {
  return { ...view, players: view.players.map((it, at) => (at === seat ? { ...it, ...how(it) } : it)) };
}

function shift(view: ImperiumView, seat: unknown, area: string, force: Force, sign: 1 | -1): ImperiumView {
  return change(view, seat, ({ units }) => {
    const all = Object.entries({ ...units, [area]: plus(units[area], force, sign) });
    return { units: Object.fromEntries(all.filter(([, here]) => size(here))) };
  });
}

export function advance(
  view: ImperiumView,
  event: GameEvent,
  { catalogue }: Telling<Catalogue>,
): ImperiumView {
  const { key, args } = event;
  const [seat, area, system, units] = [
    Number(args.seat),
    String(args.area),
    String(args.system),
    args.units as Force,
  ];
  const journey = journeyOf(catalogue, event);
  if (journey) {
    const left = journey.sources.reduce((now, [from, force]) => shift(now, seat, from, force, -1), view);
    return shift(left, seat, journey.areas.at(-1) ?? "", journey.force, 1);
  }
  switch (key) {
    case "turn":
      return { ...view, active: seat, tactical: null, combat: null };
    case "passed":
      return change(view, seat, () => ({ passed: true }));
    case "points":
      return change(view, seat, () => ({ points: Number(args.total) }));
    case "activated":
      return {
        ...change(view, seat, ({ tokens }) => ({ tokens: [...tokens, system] })),
        tactical: { seat, system, stage: "activation", arrived: false, invaded: [] },
      };
    case "token_placed":
      return change(view, seat, ({ tokens }) => ({ tokens: [...tokens, system] }));
    case "tokens_removed":
      return { ...view, players: view.players.map((it) => ({ ...it, tokens: [] })) };
    case "produced":
    case "placed":
      return shift(view, seat, area, units, 1);
    case "destroyed":
    case "removed":
      return shift(view, seat, area, units, -1);
    case "sustained": {
      const unit = String(args.unit);
      return shift(view, seat, area, { [unit]: -1, [damaged(unit)]: 1 }, 1);
    }
    case "lifted_custodians":
      return { ...view, custodians: false };
    case "gained_planet": {
      const planet = String(args.planet);
      const { resources = 0, influence = 0 } = catalogue.planets[planet] ?? {};
      const lost = change(view, args.former, ({ planets }) => ({
        planets: Object.fromEntries(Object.entries(planets).filter(([id]) => id !== planet)),
      }));
      return change(lost, seat, ({ planets }) => ({
        planets: { ...planets, [planet]: { resources, influence, exhausted: true } },
      }));
    }
    default:
      return view;
  }
}
