/** The seats that this browser holds. Each has its own key, so that two tabs cannot overwrite each other. */
import { api } from "../api/http";
import type { NewTable, Table } from "../api/types";
import { navigate, tablePath } from "./router.svelte";
import { keysUnder, recall, remember } from "./storage";

export interface Ticket {
  id: string;
  game: string;
  token: string;
  /** How many events the player has had before their eyes. */
  seen: number;
  visited: number;
}

const KEY = "table.";

export const ticketFor = (id: string) => recall<Ticket>(KEY + id);
export const allTickets = () => keysUnder(KEY).flatMap((id) => ticketFor(id) ?? []);
export const dropTicket = (id: string) => remember(KEY + id, undefined);

export function keepTicket(id: string, game: string, token: string, seen = 0): void {
  remember(KEY + id, { id, game, token, seen, visited: Date.now() } satisfies Ticket);
}

export function markSeen(id: string, seen: number): void {
  const ticket = ticketFor(id);
  if (ticket) keepTicket(id, ticket.game, ticket.token, seen);
}

/** Goes on to the table that follows a finished one, where the same token holds the same seat. */
export async function playAgain({ id, game }: Table, token: string): Promise<void> {
  const next = await api.rematch(id, token);
  if (!ticketFor(next.id)) keepTicket(next.id, game, token);
  navigate(tablePath(next.id));
}

/** Opens a table and sits down at it. */
export async function host(table: NewTable): Promise<void> {
  const { id, tokens } = await api.create(table);
  const token = tokens.find((it) => it !== null);
  if (token) keepTicket(id, table.game, token);
  navigate(tablePath(id));
}
