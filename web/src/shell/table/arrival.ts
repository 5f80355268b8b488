/** Finds the seats that this browser has at a table, before it sits down. */
import { api, insist } from "../../api/http";
import { shrug } from "../attempt.svelte";
import { amendTicket, fetchTables, keepSeats, keepTicket, ticketFor, tokensOf } from "../tickets";

/** Takes a reissued seat, beside any that are still held. A token that does not fit is returned as it is. */
async function accept(id: string, token: string, signal: AbortSignal): Promise<string[]> {
  const look = (it: string) => insist(() => api.table(id, it), signal).catch(shrug);
  const [table, before] = [await look(token), tokensOf(ticketFor(id))];
  if (!table) return before.length ? before : [token];
  const held = await Promise.all(before.map(look));
  const kept = before.filter((_, at) => held[at] && held[at].seat !== table.seat);
  keepTicket(id, table.game, token, ...kept);
  return [token, ...kept];
}

export async function tokensAt(id: string, token: string | null, signal: AbortSignal): Promise<string[]> {
  if (token) return accept(id, token, signal);
  // A notice can lead to a table that was joined on another device.
  if (!ticketFor(id)) await insist(fetchTables, signal).catch(shrug);
  amendTicket(id, { visited: Date.now(), hidden: false });
  return tokensOf(ticketFor(id));
}

/** After a token has failed: whether the player's key holds the seat under another. */
export async function recover(id: string): Promise<boolean> {
  const failed = tokensOf(ticketFor(id)).join();
  const table = (await fetchTables().catch(shrug))?.find((it) => it.id === id);
  if (table) keepSeats(table);
  return tokensOf(ticketFor(id)).join() !== failed;
}
