/** How far each seat of this browser has read a table's log and its chat. */
import { recall, remember } from "./storage";
import { ticketFor } from "./tickets";

type Text = "log" | "chat";

const marksKey = (id: string) => `read.${id}`;
const marksOf = (id: string) => recall<Record<string, number>>(marksKey(id));

export function readAt(id: string, seat: number | null, text: Text): number {
  const marks = marksOf(id);
  if (marks) return marks[`${text}${seat}`] ?? 0;
  return (text === "log" && ticketFor(id)?.seen) || 0;
}

/** Nothing is kept of a table that is only watched. */
export function markRead(id: string, seat: number | null, text: Text, count: number): void {
  if (seat === null || !ticketFor(id)) return;
  const marks = marksOf(id) ?? { [`log${seat}`]: readAt(id, seat, "log") };
  remember(marksKey(id), { ...marks, [`${text}${seat}`]: count });
}
