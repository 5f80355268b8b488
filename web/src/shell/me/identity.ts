/** Changing whose browser this is, and the settings that go with a player to every table. */
import { api, Problem } from "../../api/http";
import type { MyTable, Night } from "../../api/types";
import { knownKey } from "../player";
import { remember } from "../storage";
import { allTickets, amendTicket, attach, dropTicket, fetchTables, keepSeats } from "../tickets";
import { unsubscribe } from "./push";

function unlessGone(error: unknown): void {
  if (!(error instanceof Problem && [401, 404].includes(error.status))) throw error;
}

async function copySettings([latest]: MyTable[]): Promise<void> {
  const own = latest?.mine[0];
  if (!latest || !own) return;
  const name = latest.seats[own.seat]?.name;
  if (name) remember("name", name);
  remember("night", (await api.table(latest.id, own.token)).night ?? undefined);
}

/** Makes this browser the key's player. Its own seats go to that player too, or else stay in this browser alone. */
export async function adopt(key: string, bringTables: boolean): Promise<void> {
  const before = knownKey();
  await fetchTables();
  await copySettings(await api.myTables(key, 0));
  await unsubscribe();
  const own = allTickets();
  for (const { id, player } of own) amendTicket(id, { player: player ?? before ?? "unattached" });
  remember("player", key);
  if (bringTables) for (const ticket of own) await attach(ticket).catch(unlessGone);
  // A token that was made from the old key ends when its seat changes hands.
  for (const table of await fetchTables()) if (bringTables) keepSeats(table);
}

/** Nothing changes on the server, so the private link brings it all back. */
export async function forget(): Promise<void> {
  await unsubscribe();
  for (const { id } of allTickets()) dropTicket(id);
  for (const key of ["player", "name", "night", "guests", "passphrase"]) remember(key, undefined);
}

export async function setNight(night: Night | null): Promise<void> {
  for (const { id, status, mine } of await fetchTables()) {
    if (status === "over") continue;
    for (const { token } of mine) await api.act(id, token, "seat", { night }).catch(unlessGone);
  }
  remember("night", night ?? undefined);
}
