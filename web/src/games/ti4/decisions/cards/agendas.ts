export type End = "top" | "bottom";

/** The answers that leave the cards in this order, from the top of the deck. The last put on top comes up first. */
export function returnOptions(order: readonly string[], ends: Readonly<Record<string, End>>): string[] {
  const at = (end: End) => order.filter((id) => (ends[id] ?? "top") === end).map((id) => `${end}:${id}`);
  return [...at("top").reverse(), ...at("bottom")];
}
