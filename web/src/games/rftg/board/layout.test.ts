import { expect, test } from "vitest";
import { player } from "../testing";
import { fit } from "./fit";
import { strip } from "./strip";

test("any tableau fits any room", () => {
  for (let count = 1; count <= 15; count++) {
    for (const [width, height] of [
      [240, 420],
      [560, 430],
      [780, 200],
    ] as const) {
      const { columns, card } = fit(count, width, height, 7, 170);
      expect(columns * (card + 7) - 7).toBeLessThanOrEqual(width);
      expect(Math.ceil(count / columns) * (card * 1.4 + 7) - 7).toBeLessThanOrEqual(height);
    }
  }
});

test("the grid follows the shape of the room", () => {
  expect(fit(12, 240, 440, 7, 170)).toMatchObject({ columns: 3, rows: 4 });
  expect(fit(12, 780, 300, 7, 170)).toMatchObject({ rows: 2 });
});

test("a doubled phase shows twice, the second time with only the doubler's bonus", () => {
  const players = [player({ actions: ["settle", "settle"] }), player({ actions: ["explore_5", "settle"] })];
  const stops = strip({ players, stage: "settle", repeat: true });
  expect(stops.map(({ phase, state, choosers }) => [phase, state, choosers.map(({ seat }) => seat)])).toEqual(
    [
      ["explore", "done", [1]],
      ["develop", "skipped", []],
      ["settle", "done", [0, 1]],
      ["settle", "current", [0]],
      ["consume", "skipped", []],
      ["produce", "skipped", []],
    ],
  );
});
