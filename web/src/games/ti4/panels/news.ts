import type { GameEvent } from "../../../shell/game";

export interface News {
  id: string;
  /** Whose card it is, if anyone's. */
  seat: number | null;
}

/** The card that an event turns face up, if the viewer may not have read it before. */
export function newsOf({ key, args }: GameEvent, viewer: number | null): News | null {
  if (key === "revealed_objective") return { id: String(args.objective), seat: null };
  if (args.seat === viewer) return null;
  const seat = Number(args.seat);
  if (key === "played") return { id: String(args.card), seat };
  if (key === "played_note") return { id: `${args.note}:${args.other}`, seat };
  if (key === "scored" && args.secret) return { id: String(args.objective), seat };
  return key === "shown" ? { id: String(args.item), seat } : null;
}
