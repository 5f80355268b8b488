import type { GameEvent } from "../../../shell/game";
import { systemOf, type Catalogue, type Force } from "../view";
import { plus } from "./forces";

/** Units that go from the first of `areas` to the last. */
export interface Journey {
  seat: number;
  areas: string[];
  force: Force;
  /** Where each part of the force comes from. */
  sources: [area: string, force: Force][];
}

export function journeyOf(catalogue: Catalogue, { key, args }: GameEvent): Journey | null {
  const journey = (areas: string[], force: Force, cargo: Record<string, Force> = {}): Journey => ({
    seat: Number(args.seat),
    areas,
    force: Object.values(cargo).reduce((sum, more) => plus(sum, more), force),
    sources: [[areas[0] ?? "", force], ...Object.entries(cargo)],
  });
  const planet = String(args.planet);
  if (key === "moved")
    return journey(args.path as string[], args.ships as Force, args.cargo as Record<string, Force>);
  if (key === "landed") return journey([systemOf(catalogue, planet), planet], args.units as Force);
  if (key === "redeployed") return journey([String(args.origin), String(args.area)], args.units as Force);
  return null;
}
