/** The terms of a transaction, and the asides that offer them. */
import { t } from "../../../shared/i18n.svelte";
import type { GameEvent } from "../../../shell/game";
import { outcomeName } from "../council/floor";
import type { Play } from "../play.svelte";
import type { OfferView, PlayerView } from "../view";

export interface Goods {
  trade_goods: number;
  commodities: number;
  action_cards: readonly string[];
  note: string | null;
}

/** From the viewer's side. The promise binds the partner. */
export interface Terms {
  gives: Goods;
  asks: Goods;
  promise: string | null;
  /** A promise for later, which binds nobody. */
  remark: string;
}

export const LONGEST_REMARK = 160;

export const NOTHING: Goods = { trade_goods: 0, commodities: 0, action_cards: [], note: null };
export const BLANK: Terms = { gives: NOTHING, asks: NOTHING, promise: null, remark: "" };

function pieces({ trade_goods, commodities, action_cards, note }: Goods): string[] {
  return [
    ...Array<string>(trade_goods).fill("trade_good"),
    ...Array<string>(commodities).fill("commodity"),
    ...action_cards.map((id) => `card:${id}`),
    ...(note ? [`note:${note}`] : []),
  ];
}

/** The batch that makes the offer, or null if nothing would change hands. */
export function offerOptions(partner: number, { gives, asks, promise, remark }: Terms): string[] | null {
  const items = [...pieces(gives).map((it) => `give:${it}`), ...pieces(asks).map((it) => `ask:${it}`)];
  if (!items.length) return null;
  // The server takes one printable line, and pasted text may hold more.
  const line = remark.replace(/[\p{C}\p{Z}]+/gu, " ").trim();
  return [
    `draft:${partner}`,
    ...items,
    ...(promise ? [`promise:${promise}`] : []),
    ...(line ? [`remark:${line}`] : []),
    "offer",
  ];
}

/** As much of `goods` as its owner still has. `notes` are those they may hold, and `hand` is given if it is known. */
export function within(
  goods: Goods,
  owner: Pick<PlayerView, "trade_goods" | "commodities" | "action_cards">,
  notes: readonly string[],
  hand?: readonly string[],
): Goods {
  const copies = (cards: readonly string[], id: string) => cards.filter((it) => it === id).length;
  const held = goods.action_cards.filter(
    (id, at, all) => !hand || copies(all.slice(0, at), id) < copies(hand, id),
  );
  return {
    trade_goods: Math.min(goods.trade_goods, owner.trade_goods),
    commodities: Math.min(goods.commodities, owner.commodities),
    action_cards: held.slice(0, owner.action_cards),
    note: notes.find((it) => it === goods.note) ?? null,
  };
}

/** An offer made to the viewer, as the start of their own. A promise cannot be turned round. */
export const counterTo = (offer: OfferView): Terms => ({
  gives: offer.asks,
  asks: offer.gives,
  promise: null,
  remark: "",
});

/** How the partner answered the seat's latest offer, among the events since it was sent. */
export function answerIn(
  events: readonly GameEvent[],
  seat: number,
  partner: number,
): "accepted" | "declined" | null {
  const last = events.findLast(
    ({ key, args }) =>
      ["offered", "traded", "declined_offer"].includes(key) &&
      [seat, partner].every((it) => it === args.seat || it === args.other),
  );
  if (last?.key === "traded") return "accepted";
  return last?.key === "declined_offer" && last.args.seat === partner ? "declined" : null;
}

export function promiseName(play: Play, promise: string): string {
  const [kind = "", ...outcome] = promise.split(":");
  return t(`ti4-panel-promise-${kind}`, {
    outcome: outcome.length ? outcomeName(play, outcome.join(":")) : null,
  });
}
