import { api } from "../../api/http";
import type { Said, Table } from "../../api/types";
import { t } from "../../shared/i18n.svelte";
import { shrug } from "../attempt.svelte";
import { markRead, readAt } from "../bookmarks";
import { seatNames } from "../names";
import { randomCode } from "../player";
import type { Room } from "../room.svelte";
import { optional } from "../words";

/** The chat as one seat can read it. */
export class Talk {
  messages = $state.raw<readonly Said[]>([]);
  #read = $state(0);
  #fetching = false;

  constructor(
    private readonly room: Room,
    table: Table,
  ) {
    this.#read = table.seat === null ? table.messages : readAt(room.id, table.seat, "chat");
  }

  get read(): number {
    return this.#read;
  }

  /** What others have said or done since the chat was last open. */
  get unread(): Said[] {
    return this.messages
      .slice(this.#read)
      .filter(({ seat }) => seat === null || seat !== this.room.table?.seat);
  }

  /** Fetches what the table counts and this has not got. */
  async catchUp(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    const { room } = this;
    while (this.messages.length < (room.table?.messages ?? 0)) {
      const more = await room.insist(() => api.chat(room.id, room.token, this.messages.length)).catch(shrug);
      if (!more?.messages.length) break;
      this.messages = [...this.messages, ...more.messages];
    }
    this.#fetching = false;
  }

  markRead(): void {
    if (this.messages.length <= this.#read) return;
    this.#read = this.messages.length;
    markRead(this.room.id, this.room.table?.seat ?? null, "chat", this.#read);
  }

  say(text: string, to: number | null): Promise<void> {
    const nonce = randomCode();
    return this.room.insist(() => this.room.act("chat", { text, to, nonce }));
  }
}

/** The name as it was when the message was sent, since seats move in the lobby. */
export const speakerOf = ({ name, seat }: Said, table: Table): string =>
  name ?? (seat === null ? "" : (seatNames(table.seats)[seat] ?? t("seat-person", { number: seat + 1 })));

/** The table's own word. Empty for a note of a later release. */
export function noteOf(said: Said, table: Table): string {
  const about = seatNames(table.seats)[said.about ?? 0] ?? "";
  const by = said.seat === null ? "nobody" : said.seat === said.about ? "self" : "other";
  return optional(`note-${said.note}`, { name: speakerOf(said, table), about, by }) ?? "";
}
