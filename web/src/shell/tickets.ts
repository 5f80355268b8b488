/** The seats that this browser holds. Each table has its own key, so that two tabs cannot overwrite each other. */
import { api } from "../api/http";
import type { Created, MyTable, NewTable, Table } from "../api/types";
import { shrug } from "./attempt.svelte";
import { knownKey, passphrase, playerKey, playerNight } from "./player";
import { navigate, tablePath } from "./router.svelte";
import { keysUnder, recall, remember } from "./storage";

/** Stored in browsers, so it only gains fields, each optional. */
export interface Ticket {
  id: string;
  game: string;
  token: string;
  /** How many events the player had seen, before bookmarks.ts kept that by seat. */
  seen: number;
  visited: number;
  /** The tokens of further seats that share this device. */
  others?: string[];
  /** The key that the seats have been attached to. */
  player?: string;
  /** Left out of the front page's list. */
  hidden?: boolean;
}

const KEY = "table.";
const PAGE = 100;

export const ticketFor = (id: string) => recall<Ticket>(KEY + id);
export const allTickets = () => keysUnder(KEY).flatMap((id) => ticketFor(id) ?? []);
export const tokensOf = (ticket?: Ticket): string[] =>
  ticket ? [ticket.token, ...(ticket.others ?? [])] : [];

export function dropTicket(id: string): void {
  remember(KEY + id, undefined);
  remember(`read.${id}`, undefined);
}

export function keepTicket(id: string, game: string, token: string, ...others: string[]): void {
  remember(KEY + id, { id, game, token, others, seen: 0, visited: Date.now() } satisfies Ticket);
}

export function amendTicket(id: string, changes: Partial<Ticket>): void {
  const ticket = ticketFor(id);
  if (ticket) remember(KEY + id, { ...ticket, ...changes });
}

/** Ties a ticket's seats to the player's key, and gives them the player's night. */
export async function attach(ticket: Ticket): Promise<void> {
  const [player, night] = [playerKey(), playerNight() ?? undefined];
  for (const token of tokensOf(ticket)) await api.act(ticket.id, token, "seat", { player, night });
  amendTicket(ticket.id, { player });
}

/** A token that is as good as the first, for as long as the seat belongs to the same key. */
export function keepSeats({ id, game, mine }: MyTable): void {
  const [token, ...others] = mine.map((it) => it.token);
  if (token === undefined) return;
  if (!ticketFor(id)) keepTicket(id, game, token);
  amendTicket(id, { token, others, player: knownKey() });
}

/** The player's tables, as the server knows them. Seats that were taken on another device get their tickets. */
export async function fetchTables(): Promise<MyTable[]> {
  const key = knownKey();
  const tables: MyTable[] = [];
  for (let skip = 0; key && skip === tables.length; skip += PAGE)
    tables.push(...(await api.myTables(key, skip)));
  if (key !== knownKey()) return [];
  for (const table of tables) if (table.mine.length > tokensOf(ticketFor(table.id)).length) keepSeats(table);
  return tables;
}

/** Goes on to the table that follows a finished one, where the same tokens hold the same seats. */
export async function playAgain({ id, game }: Table, token: string): Promise<void> {
  const next = await api.rematch(id, token);
  const ticket = ticketFor(id);
  if (!ticketFor(next.id)) {
    keepTicket(next.id, game, ticket?.token ?? token, ...(ticket?.others ?? []));
    amendTicket(next.id, { player: ticket?.player });
  }
  navigate(tablePath(next.id));
}

/** Sits down at a table that has just been made. */
export function enter({ id, tokens }: Created, game: string): void {
  const [token, ...others] = tokens.filter((it) => it !== null);
  if (token) keepTicket(id, game, token, ...others);
  navigate(tablePath(id));
}

/** Opens a table and sits down at it. `names`, by seat, are for others who share this device. */
export async function host(table: NewTable, names: readonly (string | null)[] = []): Promise<void> {
  const made = await api.create({ ...table, player: playerKey() }, passphrase());
  for (const [seat, token] of made.tokens.entries()) {
    const name = names[seat];
    // The table stands by now, and a name can be given again from its menu.
    if (token && name) await api.act(made.id, token, "seat", { name }).catch(shrug);
  }
  enter(made, table.game);
}
