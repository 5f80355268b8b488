/** Twilight Imperium's own fields in the new-table form. */
import type { OwnField } from "../../../shell/game";
import FactionsField from "./FactionsField.svelte";
import MapField from "./MapField.svelte";
import ModeField from "./ModeField.svelte";
import { fitFactions, isFirstGame } from "./settings";

export const fields: Record<string, OwnField> = {
  first_game: { Field: ModeField, fit: isFirstGame, withSeats: true },
  factions: { Field: FactionsField, fit: fitFactions, withSeats: true },
  map: { Field: MapField, fit: (value) => (typeof value === "string" ? value : undefined) },
};
