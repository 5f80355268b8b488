import { expect, test } from "vitest";
import type { GameEvent } from "../../../shell/game";
import type { Catalogue, ImperiumView } from "../view";
import { lastBattle } from "./battle";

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
const after = (...events: GameEvent[]) => lastBattle([...FOUGHT, ...events], view, catalogue);
const losses = (...events: GameEvent[]) => after(...events)?.sides.map((it) => it.lost);

test("a loss that its player took back is not counted", () => {
  const over = { key: "combat_over", args: { seat: 0, area } };
  const again = [over, { key: "undone", args: { seat: 1 } }, lost(1, "destroyer")];
  expect(losses()).toEqual([{ fighter: 1 }, { cruiser: 1 }]);
  expect(losses(...again)).toEqual([{ fighter: 1 }, { destroyer: 1 }]);
  expect(after(...again)?.winner).toBeUndefined();
});

test("taking back a later move leaves the battle as it ended", () => {
  const over = { key: "combat_over", args: { seat: 0, area } };
  const battle = after(over, { key: "undone", args: { seat: 0 } });
  expect([battle?.winner, battle?.sides[1]?.lost]).toEqual([0, { cruiser: 1 }]);
});

test("nothing is counted from before an agreed undo", () => {
  const over = { key: "combat_over", args: { seat: 0, area } };
  const again = [over, { key: "rewound", args: { seat: 1, round: 1 } }, rolled(0), lost(1, "fighter")];
  expect(losses(...again)).toEqual([{}, { fighter: 1 }]);
  expect(after(...again)?.winner).toBeUndefined();
});
