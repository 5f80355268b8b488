/** Consume: a power and what it takes are one decision, and the best one is ticked already. */
import { t } from "../../../shared/i18n.svelte";
import { goodOn, idOf, inTableau, zoneOf } from "../pieces";
import { describePrompt } from "../telling";
import { cardOf, type GoodView } from "../view";
import { marketFor, planner, reward, unusedConsumers, usesOf, type Consumer, type Plan } from "./consumers";
import { PASS, stateOf, type Choice, type Decide, type Offer, type Question } from "./decision";
import { feed } from "./feeding";

const optionOf = (consumer: Consumer) => `power:${consumer.key}`;
const goodsOf = (plan: Plan | null) => plan?.first?.goods.map((good) => goodOn(good.world)) ?? [];
const usesHand = (consumer: Consumer) => consumer.power.type === "hand_cards";

function survey({ view, player, catalogue }: Question) {
  const market = marketFor(view, player, catalogue);
  const unused = unusedConsumers(player, catalogue);
  return { market, unused, plan: planner(unused, player.goods, market) };
}

function whyIdle({ catalogue }: Question, id: string, unused: Consumer[]): string {
  if (!cardOf(catalogue, id).powers.consume.length) return t("rftg-why-no-consume");
  return t(unused.some(({ card }) => card.id === id) ? "rftg-why-no-goods" : "rftg-why-used");
}

export const choosePower: Decide = (question, picks) => {
  const { prompt, player, catalogue } = question;
  const { market, unused, plan } = survey(question);
  const usable = unused.filter((it) => prompt.options.includes(optionOf(it)));
  const planFrom = (first: Consumer[]) => plan(usesOf(first, player.goods));
  const best = planFrom(usable);
  const consumer = usable.find((it) => picks?.includes(optionOf(it))) ?? best?.first?.consumer ?? usable[0];
  if (!consumer) throw new Error("No consume power matches the prompt");

  const option = optionOf(consumer);
  const fed = picks?.filter((key) => key !== option) ?? goodsOf(best);
  const feeding = feed(question, consumer, fed, market);

  function outcome(it: Consumer): string {
    if (it.power.type === "hand_cards") return t("rftg-reward-hand", { vp: it.power.vp * it.power.up_to });
    if (it.power.type === "gamble") return t("rftg-reward-gamble");
    return t("rftg-reward", { ...reward(it.power, planFrom([it])?.first?.goods ?? [], market) });
  }
  const choices = usable.map((it): Choice => ({
    key: optionOf(it),
    label: outcome(it),
    note: it.card.name,
    power: it,
  }));
  const offers = new Map(feeding.offers);
  for (const { key } of choices) offers.set(key, { state: stateOf(key, [option]) });
  for (const id of player.tableau) {
    const own = id === consumer.card.id ? consumer : usable.find(({ card }) => card.id === id);
    offers.set(
      inTableau(id),
      own
        ? { state: own === consumer ? "chosen" : "open" }
        : { state: "barred", why: whyIdle(question, id, unused) },
    );
  }

  function pick(key: string): string[] {
    if (zoneOf(key) !== "tableau" && zoneOf(key) !== "power") return [option, ...feeding.pick(key)];
    // Clicks on a card with two powers take them in turn.
    const meant = usable.filter((it) => optionOf(it) === key || inTableau(it.card.id) === key);
    const next = meant[(meant.findIndex((it) => optionOf(it) === option) + 1) % meant.length];
    return next ? [optionOf(next), ...goodsOf(planFrom([next]))] : [];
  }

  const optional = prompt.options.includes(PASS);
  const idle = usesHand(consumer) && !fed.length;
  const continues = !picks && best !== null && best.steps > 1;
  return {
    text: optional ? t("rftg-consume-optional") : describePrompt(prompt, catalogue),
    detail: continues
      ? `${feeding.detail} ${t("rftg-use-all-total", { reward: t("rftg-reward", { vp: best.vp, cards: best.cards }) })}`
      : feeding.detail,
    offers,
    choices: [...choices, ...(feeding.choices ?? [])],
    pick,
    batch: idle ? (optional ? [PASS] : null) : feeding.batch && [option, ...feeding.batch],
    label: idle && optional ? t("rftg-pass") : undefined,
    routine: !usesHand(consumer),
    continues,
  };
};

/** The power is settled already: it was the only one, or the page was reloaded halfway. */
export const finishPower: Decide = (question, picks) => {
  const { prompt, player, catalogue } = question;
  const { card, position, picked = [] } = prompt.context;
  const { market, unused, plan } = survey(question);
  const consumer = unused.find(
    (it) => it.card.id === card && (it.key === `${card}:${position}` || it.power.type === prompt.kind),
  );
  if (!consumer) throw new Error("No consume power matches the prompt");

  const sent = picked.map(goodOn);
  const uses = usesOf([consumer], player.goods).filter(({ goods }) =>
    picked.every((world) => goods.some((good) => good.world === world)),
  );
  const fed = picks ?? goodsOf(plan(uses)).filter((key) => !sent.includes(key));
  const feeding = feed(question, consumer, fed, market);
  feeding.offers.set(inTableau(consumer.card.id), { state: "fixed" });
  return {
    ...feeding,
    text: describePrompt(prompt, catalogue),
    label: feeding.batch?.[0] === PASS && !picked.length ? t("rftg-pass") : undefined,
    routine: !usesHand(consumer),
  };
};

export const sellGood: Decide = (question, picks) => {
  const { prompt, player, catalogue } = question;
  const price = (good: GoodView) =>
    prompt.context.with_trade_powers ? good.price : catalogue.trade_prices[good.kind];
  const goods = player.goods.toSorted((a, b) => price(b) - price(a));
  const chosen = goods.find((good) => picks?.some((key) => idOf(key) === good.world)) ?? goods[0];
  const offer = (id: string): Offer => {
    const good = goods.find((it) => it.world === id);
    if (!good) return { state: "barred", why: t("rftg-why-empty") };
    return {
      state: good === chosen ? "chosen" : "open",
      tag: t("rftg-reward", { vp: 0, cards: price(good) }),
    };
  };
  return {
    text: describePrompt(prompt, catalogue),
    detail:
      chosen &&
      t("rftg-sale", {
        world: cardOf(catalogue, chosen.world).name,
        good: t(`rftg-good-${chosen.kind}`),
        cards: price(chosen),
      }),
    offers: new Map(player.tableau.map((id) => [inTableau(id), offer(id)])),
    pick: (key) => [key],
    batch: chosen ? [goodOn(chosen.world)] : null,
    routine: Boolean(prompt.context.card),
  };
};
