import { expect, it } from "vitest";
import { cheapestWay, switchedWay } from "./researching";

const planet = (resources: number, influence: number) => ({ resources, influence, exhausted: false });
const player = {
  planets: { lazar: planet(1, 0), wellon: planet(1, 2), meer: planet(3, 4) },
  technologies: ["inheritance_systems"],
};

it("exhausts the poorest specialty, and a free law before any planet", () => {
  expect(cheapestWay([["wellon"], ["lazar"]], player)).toEqual(["lazar"]);
  expect(cheapestWay([["lazar"], ["research_team_cybernetic"]], player)).toEqual([
    "research_team_cybernetic",
  ]);
});

it("pays a technology's fee only to spare a rich planet", () => {
  expect(cheapestWay([["inheritance_systems"], ["lazar"]], player)).toEqual(["lazar"]);
  expect(cheapestWay([["meer"], ["inheritance_systems"]], player)).toEqual(["inheritance_systems"]);
});

it("switches to the nearest way, and keeps a card that no way does without", () => {
  const ways = [
    ["a", "x"],
    ["b", "y"],
    ["b", "x"],
  ];
  expect(switchedWay(ways, ["a", "x"], "b")).toEqual(["b", "x"]);
  expect(switchedWay(ways, ["b", "x"], "x")).toEqual(["b", "y"]);
  expect(switchedWay([["a"]], ["a"], "a")).toEqual(["a"]);
});
