/** A game with standing orders words them in `games/<id>/orders/words.ts`, and in the messages beside it. */
import type { Order, OrderForm } from "../../api/types";
import { loadMessages, t } from "../../shared/i18n.svelte";
import type { Telling } from "../game";

export type Named = Pick<OrderForm, "tag" | "subject">;

export interface OrderWords<Catalogue = unknown> {
  /** What the order is about, such as a card's name. */
  subject(named: Named, telling: Telling<Catalogue>): string;
  option(option: string, telling: Telling<Catalogue>): string;
}

const found = import.meta.glob<OrderWords>("../../games/*/orders/words.ts", { import: "default" });
const pathOf = (game: string) => `../../games/${game}/orders/words.ts`;

export const hasOrders = (game: string): boolean => pathOf(game) in found;

export async function openOrders(game: string) {
  const messages = loadMessages("shell/orders", `games/${game}/orders`);
  const [dialog, words] = await Promise.all([import("./Orders.svelte"), found[pathOf(game)]?.(), messages]);
  return { Orders: dialog.default, words };
}

export const isSame = (one: Named, other: Named): boolean =>
  one.tag === other.tag && one.subject === other.subject;

/** An order in a line: its choices, with repeats counted. */
export function summary(game: string, order: Order, wordOf: (option: string) => string): string {
  if (!order.choices.length) return t(`${game}-order-${order.tag}-empty`);
  return [...new Set(order.choices)]
    .map((option) => {
      const count = order.choices.filter((it) => it === option).length;
      return count > 1 ? `${count} × ${wordOf(option)}` : wordOf(option);
    })
    .join(" · ");
}
