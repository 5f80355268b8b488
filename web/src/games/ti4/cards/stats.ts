/** A unit's stat block in words. */
import { t } from "../../../shared/i18n.svelte";
import type { Unit } from "../view";
import { cardName } from "./texts";

export const STATS = ["cost", "combat", "move", "capacity"] as const;

const times = (value: number, count: number): string => (count > 1 ? `${value}×${count}` : String(value));

/** Empty where the unit has no such value. */
export function statOf(unit: Unit, stat: (typeof STATS)[number]): string {
  if (stat === "combat") return unit.combat ? times(unit.combat.hit, unit.combat.dice) : "";
  if (stat === "cost" && unit.cost && unit.batch > 1) return `${unit.cost}/${unit.batch}`;
  return String(unit[stat] || "");
}

export function abilitiesOf(unit: Unit): string[] {
  const rolls = (["anti_fighter_barrage", "bombardment", "space_cannon"] as const).flatMap((name) => {
    const roll = unit[name];
    return roll ? [`${cardName(name)} ${times(roll.hit, roll.dice)}`] : [];
  });
  const traits = (["sustain_damage", "planetary_shield"] as const).filter((it) => unit[it]).map(cardName);
  const production = t("ti4-panel-production", { value: unit.production, adds: unit.adds_resources });
  return [...traits, ...rolls, ...(unit.production ? [production] : [])];
}
