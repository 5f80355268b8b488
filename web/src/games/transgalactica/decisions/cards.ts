/** Picking a technology or a mission from beside its track. */
import type { Obstacle, TrackId } from "../view";
import { helpOf, ui, whyNot } from "../words";
import type { Asked, Decision } from "./decision";

interface Shown {
  key: string;
  obstacle: Obstacle | null;
  /** Gives the answer that takes it. */
  take(decision: Decision): void;
}

/** What is left of an obstacle once the marker has gone `ahead`. */
function after(obstacle: Obstacle | null | undefined, ahead: number, next: Obstacle["reason"] | null) {
  if (obstacle?.reason !== "level") return obstacle ?? null;
  const have = obstacle.have + ahead;
  return have < obstacle.need ? obstacle : next && { ...obstacle, reason: next };
}

function technologies({ view, me, quotes }: Asked, ahead: number): Shown[] {
  return view.technologies.flat().map((id) => ({
    key: `technology:${id}`,
    obstacle: after(quotes.technologies[id], ahead, me.markers ? null : "no_marker"),
    take: (decision) => decision.answer("technology", `mark:${id}`),
  }));
}

function missions({ box, view, me, quotes }: Asked, ahead: number): Shown[] {
  const full = me.missions.length >= me.mission_limit;
  return view.missions.flat().map((id) => {
    const returnable = me.missions.filter((it) => box.mission(it).level === box.mission(id).level);
    function take(decision: Decision): void {
      if (!full) return decision.answer("mission", `mission:${id}`);
      const label = (old: string) =>
        ui("give-back", { mission: helpOf(box.catalogue, `mission:${old}`).name });
      const old = decision.choose(
        "returned",
        returnable.map((it) => ({ id: it, label: label(it) })),
      );
      decision.answer("mission", `swap:${id}:${old?.id}`);
      decision.detail = ui("log-full", { choice: old?.label ?? "" });
    }
    const obstacle = after(
      quotes.missions[id]?.taking,
      ahead,
      full && !returnable.length ? "log_full" : null,
    );
    return { key: `mission:${id}`, obstacle, take };
  });
}

export function cardsBeside(asked: Asked, track: TrackId, ahead = 0): Shown[] {
  if (track === "technology") return technologies(asked, ahead);
  return track === "politics" ? missions(asked, ahead) : [];
}

/** Gives the one picked, if any. */
export function offerCards(decision: Decision, cards: Shown[]): Shown | undefined {
  for (const { key, obstacle } of cards) if (obstacle) decision.bar(key, whyNot(obstacle));
  return cards.filter(({ key, obstacle }) => !obstacle && decision.offer(key, "target"))[0];
}
