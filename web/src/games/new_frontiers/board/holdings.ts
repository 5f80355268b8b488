import type { Glyph } from "../../../shared/glyphs/glyph";
import { army, COLONIST, credit, good } from "../tiles/spell";
import type { FrontiersView, PlayerView } from "../view";

export interface Holding {
  name: string;
  glyphs: Glyph[];
  count: number;
}

const STOCKED: Glyph = { is: "icon", name: "flag" };

/** A seat's counters. Each part of the stockpile shows once its goal is face up. */
export function holdings(player: PlayerView, { goals }: FrontiersView): Holding[] {
  const { goods, worlds, credits } = player.stockpile;
  const stockpile = [
    ["resource_stockpile", { name: "stocked_goods", glyphs: [STOCKED, good(null)], count: goods.length }],
    ["exploration", { name: "stocked_worlds", glyphs: [STOCKED, { is: "world" }], count: worlds.length }],
    ["sales_tax", { name: "stocked_credits", glyphs: [STOCKED, credit("")], count: credits }],
  ] satisfies [FrontiersView["goals"][number], Holding][];
  return [
    { name: "credits", glyphs: [credit("")], count: player.credits },
    { name: "colonists", glyphs: [COLONIST], count: player.colonists },
    { name: "military", glyphs: [army("")], count: player.military },
    { name: "chips", glyphs: [{ is: "chips", text: "" }], count: player.chips },
    ...stockpile.filter(([goal]) => goals.includes(goal)).map(([, holding]) => holding),
  ];
}
