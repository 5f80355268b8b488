import { expect, it } from "vitest";
import type { Technology } from "../view";
import { branches, lacking } from "./tree";

const technology = (
  id: string,
  color: Technology["color"],
  requires: object,
  faction: string | null = null,
) => ({ id, color, requires, faction }) as Technology;

const cruiser = technology("cruiser_2", null, { green: 1, yellow: 1, red: 1 });
const all = [
  technology("hyper_metabolism", "green", { green: 2 }),
  technology("bioplasmosis", "green", {}, "arborec"),
  technology("neural_motivator", "green", {}),
  technology("spec_ops_2", null, { green: 2 }, "sol"),
  cruiser,
];
const tree = branches(
  { technologies: Object.fromEntries(all.map((it) => [it.id, it])) },
  { technologies: ["hyper_metabolism"], researchable: ["bioplasmosis", "cruiser_2", "neural_motivator"] },
);

it("lists a player's own deck by colour, the simplest first and the faction's last", () => {
  expect(tree.map(({ technologies }) => technologies.map(({ id }) => id))).toEqual([
    ["neural_motivator", "hyper_metabolism", "bioplasmosis"],
    [],
    [],
    [],
    ["cruiser_2"],
  ]);
});

it("names the prerequisites that are still missing", () => {
  expect(lacking(cruiser, tree)).toEqual(["yellow", "red"]);
});
