/** The prompts that come down to ticking so many cards. */
import { t } from "../../../shared/i18n.svelte";
import { actionCards, cardsIn, idOf, inTableau, isAmong, type Held } from "../pieces";
import { describePrompt } from "../telling";
import { cardOf } from "../view";
import { stateOf, toggle, type Decide, type Decision, type Offer, type Question } from "./decision";

/** Those that the server already has, as after a reload, stay ticked. */
export function offerEach(cards: Held[], sent: string[], picks: string[]): Map<string, Offer> {
  return new Map(
    cards.map((it) => [it.key, { state: isAmong(it, sent) ? "fixed" : stateOf(it.key, picks) }]),
  );
}

function tick({ prompt, catalogue }: Question, verb: string, cards: Held[], picks: string[]): Decision {
  const { left = 1, picked = [] } = prompt.context;
  const total = left + picked.length;
  return {
    text: describePrompt({ ...prompt, context: { ...prompt.context, left: total } }, catalogue),
    detail: t("rftg-ticked", { count: picked.length + picks.length, total }),
    offers: offerEach(cards, picked, picks),
    pick: (key) => toggle(picks, key, left),
    batch: picks.length === left ? picks.map((key) => `${verb}:${idOf(key)}`) : null,
  };
}

export const chooseActions: Decide = (question, picks) => {
  const decision = tick(question, "action", actionCards(question.view), picks ?? []);
  const last = picks?.map(idOf).at(-1);
  if (!last) return { ...decision, detail: t("rftg-action-hint") };
  const bonus = t("rftg-action-bonus", { bonus: t(`rftg-action-${last}-bonus`) });
  const detail = question.view.options.advanced ? `${t(`rftg-action-${last}`)}. ${bonus}` : bonus;
  return { ...decision, detail };
};

export const keepExplored: Decide = (question, picks) =>
  tick(question, "keep", cardsIn("explored", question.view, question.catalogue), picks ?? []);

/** To pay, or to get down to a hand size. The prompt's kind is also the options' verb. */
export const giveCards: Decide = (question, picks) =>
  tick(question, question.prompt.kind, cardsIn("hand", question.view, question.catalogue), picks ?? []);

export const chooseWindfalls: Decide = (question, picks) => {
  const { prompt, player, catalogue } = question;
  const { left = 1, picked = [], filled = [] } = prompt.context;
  const price = (world: string) => {
    const { good } = cardOf(catalogue, world);
    return good ? catalogue.trade_prices[good] : 0;
  };
  const worlds = prompt.options.map(idOf).toSorted((a, b) => price(b) - price(a));
  const chosen = picks ?? worlds.slice(0, left).map(inTableau);
  const offer = (id: string): Offer => {
    if (picked.includes(id) || filled.includes(id)) return { state: "fixed" };
    if (worlds.includes(id)) return { state: stateOf(inTableau(id), chosen) };
    if (cardOf(catalogue, id).supply !== "windfall")
      return { state: "barred", why: t("rftg-why-no-windfall") };
    const full = player.goods.some((good) => good.world === id);
    return { state: "barred", why: t(full ? "rftg-why-has-good" : "rftg-why-wrong-good") };
  };
  const offers = new Map(player.tableau.map((id) => [inTableau(id), offer(id)]));
  return { ...tick(question, "produce", [], chosen), offers };
};
