/** A proposal in words. `reader` is the seat to call "you", if any. */
import type { GameEvent, Proposal } from "../../api/types";
import { list, t } from "../../shared/i18n.svelte";
import { lastRound } from "../rounds";
import { when } from "./house";

interface Reading {
  names: readonly string[];
  reader: number | null;
}

export function requestOf(proposal: Proposal, { names, reader }: Reading, log: readonly GameEvent[]): string {
  const { kind, by, seat, cursor } = proposal;
  return t(`proposal-${kind}`, {
    name: names[by] ?? "",
    own: by === reader,
    about: names[seat ?? 0] ?? "",
    you: seat !== null && seat === reader,
    round: lastRound(log.slice(0, cursor ?? 0)) ?? 0,
  });
}

/** Who has yet to answer, and by when. */
export function progressOf(proposal: Proposal, { names, reader }: Reading): string {
  const { kind, awaited, ripe_at, lapses_at } = proposal;
  const silent = awaited.map((seat) => (seat === reader ? t("seat-you") : (names[seat] ?? "")));
  const words = [t("proposal-awaited", { names: list(silent) })];
  if (kind === "stand_in" && ripe_at !== null) words.push(t("proposal-ripening", { time: when(ripe_at) }));
  else if (lapses_at !== null) words.push(t("proposal-lapsing", { time: when(lapses_at) }));
  return words.join(" ");
}
