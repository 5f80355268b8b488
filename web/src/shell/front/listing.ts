import { api, Problem } from "../../api/http";
import type { Table } from "../../api/types";
import { allTickets, type Ticket } from "../tickets";

/** In the order of the list. */
const STATES = ["your-turn", "playing", "waiting", "over", "unknown", "gone"] as const;

export interface Listing {
  ticket: Ticket;
  table: Table | null;
  state: (typeof STATES)[number];
}

async function look(ticket: Ticket): Promise<Listing> {
  try {
    const table = await api.table(ticket.id, ticket.token);
    return { ticket, table, state: table.prompts.length ? "your-turn" : table.status };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ticket, table: null, state: [401, 404].includes(error.status) ? "gone" : "unknown" };
  }
}

/** My tables: those that wait for me first, then the most recently visited. Settled ones are not asked again. */
export async function listTables(known: readonly Listing[] = []): Promise<Listing[]> {
  const settled = known.filter(({ state }) => state === "over" || state === "gone");
  const listings = await Promise.all(
    allTickets().map((ticket) => settled.find((it) => it.ticket.id === ticket.id) ?? look(ticket)),
  );
  return listings.sort(
    (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || b.ticket.visited - a.ticket.visited,
  );
}
