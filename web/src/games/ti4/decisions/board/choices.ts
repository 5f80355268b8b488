/** What an option points at, for the prompts that take a single one. */
import { systemOf, type Catalogue } from "../../view";

export interface Choice {
  option: string;
  area?: string;
  piece?: string;
  seat?: number;
  card?: string;
}

export function choiceOf(option: string): Choice {
  const [verb, first = "", area, seat] = option.split(":");
  switch (verb) {
    case "planet":
    case "system":
    case "abandon":
      return { option, area: first };
    case "build":
    case "lift":
    case "unit":
      return { option, piece: first, area, seat: seat === undefined ? undefined : Number(seat) };
    case "player":
    case "fire":
      return { option, seat: Number(first) };
    case "unit_type":
      return { option, piece: first };
    case "amount":
      return { option };
    default:
      return { option, card: option.slice(option.indexOf(":") + 1) };
  }
}

/** Pressing a tile will do for its planets. */
export function choicesAt(catalogue: Catalogue, choices: readonly Choice[], area: string): Choice[] {
  const exact = choices.filter((it) => it.area === area);
  return exact.length ? exact : choices.filter((it) => it.area && systemOf(catalogue, it.area) === area);
}
