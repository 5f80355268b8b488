/** The second half of using a consume power: its goods, its cards from the hand, or its guess. */
import { t } from "../../../shared/i18n.svelte";
import type { Power } from "../cards/types";
import { cardsIn, goodOn, idOf } from "../pieces";
import type { GoodView } from "../view";
import {
  appetite,
  fitting,
  goodsToName,
  reward,
  servings,
  wantsDifferent,
  type Consumer,
  type Market,
} from "./consumers";
import { PASS, stateOf, toggle, type Decision, type Offer, type Question } from "./decision";
import { guesses } from "./gambling";
import { offerEach } from "./ticking";

export type Feeding = Pick<Decision, "detail" | "offers" | "choices" | "pick" | "batch">;

export function feed(question: Question, consumer: Consumer, picks: string[], market: Market): Feeding {
  const { power } = consumer;
  if (power.type === "hand_cards") return feedCards(question, power, picks);
  if (power.type !== "gamble") return feedGoods(question, consumer, picks, market);
  const { guess, choices, offers } = guesses(question, power, picks);
  // A prompt for the guess alone has said already what is to be guessed.
  const detail = t(question.prompt.kind === "gamble" ? "rftg-gamble-prize" : "rftg-gamble-hint");
  return { detail, offers, choices, pick: (key) => [key], batch: [guess] };
}

function feedCards(
  question: Question,
  power: Extract<Power, { type: "hand_cards" }>,
  picks: string[],
): Feeding {
  const { prompt, view, me, catalogue } = question;
  const sent = prompt.context.picked ?? [];
  const count = sent.length + picks.length;
  const stillAsked = count < Math.min(power.up_to, me.hand.length);
  return {
    detail: t("rftg-hand-cards", { count, most: power.up_to, vp: count * power.vp }),
    offers: offerEach(cardsIn("hand", view, catalogue), sent, picks),
    pick: (key) => toggle(picks, key, power.up_to - sent.length),
    batch: [...picks.map((key) => `discard:${idOf(key)}`), ...(stillAsked ? [PASS] : [])],
  };
}

function feedGoods(
  { prompt, player }: Question,
  { card, power }: Consumer,
  picks: string[],
  market: Market,
): Feeding {
  const goodsOn = (worlds: string[]) => worlds.flatMap((id) => player.goods.filter((it) => it.world === id));
  const sent = goodsOn(prompt.context.picked ?? []);
  const chosen = [...sent, ...goodsOn(picks.map(idOf))];
  const wanted = appetite(power, player.goods);
  const sets = servings(power, player.goods).filter((set) => sent.every((good) => set.includes(good)));

  const offer = (good: GoodView): Offer => {
    if (sets.every((set) => set.includes(good))) return { state: "fixed" };
    if (!sets.some((set) => set.includes(good))) return { state: "barred", why: t("rftg-why-wrong-good") };
    const tag = power.type === "sell" ? `+${reward(power, [good], market).cards}` : undefined;
    return { state: stateOf(goodOn(good.world), picks), tag };
  };
  const shown = fitting(power, player.goods).length ? player.goods : [];

  function pick(key: string): string[] {
    if (picks.includes(key) || !wantsDifferent(power)) return toggle(picks, key, wanted - sent.length);
    const kindOf = (it: string) => goodsOn([idOf(it)])[0]?.kind;
    const otherKinds = picks.filter((it) => kindOf(it) !== kindOf(key));
    return toggle(otherKinds, key, wanted - sent.length);
  }

  const whole = chosen.length === wanted;
  const named = goodsToName(power, player.goods, chosen).slice(sent.length);
  return {
    detail: whole
      ? t("rftg-use", {
          card: card.name,
          goods: wanted,
          reward: t("rftg-reward", { ...reward(power, chosen, market) }),
        })
      : t("rftg-ticked", { count: chosen.length, total: wanted }),
    offers: new Map(shown.map((good) => [goodOn(good.world), offer(good)])),
    pick,
    batch: whole ? named.map((good) => goodOn(good.world)) : null,
  };
}
