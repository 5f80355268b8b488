/** What the coach needs of a table. Outside one, as in a tutorial, there is no coach. */
import { getContext, setContext } from "svelte";
import type { Room } from "../room.svelte";

const KEY = Symbol("coach");

export class CoachedSeat {
  /** The pieces of the move that a hint points at. */
  lit = $state.raw<readonly string[]>([]);

  constructor(readonly room: () => Room | null) {}

  get token(): string | null {
    return this.room()?.token ?? null;
  }
}

export const seatCoach = (room: () => Room | null) => setContext(KEY, new CoachedSeat(room));
export const getCoach = () => getContext<CoachedSeat | undefined>(KEY);
