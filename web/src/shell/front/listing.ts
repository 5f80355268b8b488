import { api, Problem } from "../../api/http";
import type { MyTable, Seat } from "../../api/types";
import { shrug } from "../attempt.svelte";
import { allTickets, attach, fetchTables, type Ticket } from "../tickets";

/** In the order of the list. */
const STATES = ["your-turn", "playing", "waiting", "paused", "over", "unknown", "gone"] as const;

export interface Listing {
  ticket: Ticket;
  state: (typeof STATES)[number];
  seats: Seat[];
  mine: number[];
  won: boolean;
  round: number;
  /** When it last changed, as far as is known. */
  at: number;
}

function stateOf({ status, paused }: Pick<MyTable, "status" | "paused">, asked: boolean): Listing["state"] {
  if (status !== "playing") return status;
  return asked ? "your-turn" : paused ? "paused" : status;
}

function listed(ticket: Ticket, table: MyTable): Listing {
  const { seats, round, updated_at: at, winners } = table;
  const mine = table.mine.map(({ seat }) => seat);
  const asked = table.mine.some((it) => it.asked);
  const won = mine.length === 1 && mine.some((seat) => winners.includes(seat));
  return { ticket, state: stateOf(table, asked), seats, mine, won, round, at };
}

const bare = (ticket: Ticket, state: Listing["state"]): Listing => {
  return { ticket, state, seats: [], mine: [], won: false, round: 0, at: ticket.visited };
};

/** For a ticket that the player's key does not cover. */
async function look(ticket: Ticket): Promise<Listing> {
  try {
    const table = await api.table(ticket.id, ticket.token);
    const seat = table.seat ?? 0;
    const won = table.result?.winners.includes(seat) ?? false;
    return {
      ...bare(ticket, stateOf(table, table.prompts.length > 0)),
      seats: table.seats,
      mine: [seat],
      won,
    };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return bare(ticket, [401, 404].includes(error.status) ? "gone" : "unknown");
  }
}

/** My tables: those that wait for me first, then the latest. Settled ones are not asked about again. */
export async function listTables(known: readonly Listing[] = []): Promise<Listing[]> {
  const settled = new Map(
    known.filter(({ state }) => state === "over" || state === "gone").map((it) => [it.ticket.id, it]),
  );
  const loose = allTickets().filter(({ id, player }) => !player && settled.get(id)?.state !== "gone");
  await Promise.all(loose.map((ticket) => attach(ticket).catch(shrug)));
  const tables = new Map((await fetchTables().catch(shrug))?.map((it) => [it.id, it]));
  const listings = await Promise.all(
    allTickets()
      .filter(({ hidden }) => !hidden)
      .map((ticket) => {
        const table = tables.get(ticket.id);
        return table ? listed(ticket, table) : (settled.get(ticket.id) ?? look(ticket));
      }),
  );
  return listings.sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || b.at - a.at);
}
