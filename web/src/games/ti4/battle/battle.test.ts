import { expect, test } from "vitest";
import type { GameEvent } from "../../../shell/game";
import { standingLog } from "../../../shell/standing";
import type { Catalogue, ImperiumView } from "../view";
import { lastBattle, lastUndoInBattle } from "./battle";

const area = "18";
const catalogue = { units: {}, planets: {} } as unknown as Catalogue;
const view = { players: [], combat: { round: 1 } } as unknown as ImperiumView;
const rolled = (seat: number) => ({
  key: "rolled",
  args: { seat, area, purpose: "combat", dice: [], hits: 1 },
});
const lost = (seat: number, unit: string) => ({
  key: "destroyed",
  args: { seat, area, units: { [unit]: 1 } },
});
const FOUGHT: GameEvent[] = [
  { key: "activated", args: { seat: 0, system: area } },
  { key: "combat", args: { seat: 0, other: 1, area } },
  rolled(0),
  rolled(1),
  lost(0, "fighter"),
  lost(1, "cruiser"),
];
const over = { key: "combat_over", args: { seat: 0, area } };
/** An undo that takes back the events from `start`, by default all of them. */
const back = (key: string, start: number, end?: number) => ({ key, args: { seat: 1, start, end } });

function after(...events: GameEvent[]) {
  const log = [...FOUGHT, ...events];
  const returns = log.flatMap(({ args }, event) =>
    "start" in args ? { event, start: Number(args.start), end: Number(args.end ?? event) } : [],
  );
  return lastBattle(standingLog(log, returns), view, catalogue);
}
const losses = (...events: GameEvent[]) => after(...events)?.sides.map((it) => it.lost);

test("a loss that its player took back is not counted", () => {
  const again = [over, back("undone", 5), lost(1, "destroyer")];
  expect(losses()).toEqual([{ fighter: 1 }, { cruiser: 1 }]);
  expect(losses(...again)).toEqual([{ fighter: 1 }, { destroyer: 1 }]);
  expect(after(...again)?.winner).toBeUndefined();
});

test("the loss before it is, until that is taken back too", () => {
  const once = [lost(1, "destroyer"), back("undone", 6)];
  expect(losses(...once)).toEqual([{ fighter: 1 }, { cruiser: 1 }]);
  expect(losses(...once, back("undone", 5, 6))).toEqual([{ fighter: 1 }, {}]);
});

test("taking back a later move leaves the battle as it ended", () => {
  const battle = after(over, back("undone", 7));
  expect([battle?.winner, battle?.sides[1]?.lost]).toEqual([0, { cruiser: 1 }]);
});

test("a rival's loss stands when an earlier move, which nobody saw, is taken back", () => {
  expect(losses(back("undone", 5, 5))).toEqual([{ fighter: 1 }, { cruiser: 1 }]);
});

test("an agreed undo keeps the losses up to where it went, even those that an earlier one took", () => {
  expect(losses(over, back("rewound", 5))).toEqual([{ fighter: 1 }, {}]);
  expect(after(over, back("rewound", 1))).toBeNull();
  expect(losses(back("rewound", 1), back("rewound", 6))).toEqual([{ fighter: 1 }, { cruiser: 1 }]);
});

test("the server is asked only about an undo that can reach the battle", () => {
  const turnOf = (seat: number) => ({ key: "turn", args: { seat } });
  const turn = turnOf(0);
  const place = (...events: GameEvent[]) => lastUndoInBattle([...FOUGHT, ...events], catalogue);
  expect(place(turnOf(1), back("undone", 5))).toBe(7);
  expect([place(back("undone", 5)), place(turn, back("undone", 7)), place(turn, back("rewound", 5))]).toEqual(
    [6, -1, 7],
  );
});
