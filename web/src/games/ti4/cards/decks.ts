/** Which deck a card is from, and how it takes part in the open decision. */
import { t } from "../../../shared/i18n.svelte";
import type { Play } from "../play.svelte";
import type { Catalogue } from "../view";
import type { Choice } from "./choice";
import { DECK_COLORS, SIGNS, strategyColor, type SignName } from "./signs";
import { cardName, cardOf, issuerOf } from "./texts";

export interface Deck {
  color: string;
  /** The deck's name. */
  kind?: string;
  sign?: SignName;
}

const NEUTRAL = "#c3cce0";

export function deckOf(catalogue: Catalogue, id: string): Deck {
  const signed = (sign: SignName, kind: string): Deck => ({ color: SIGNS[sign][0], kind, sign });
  const [strategy, objective] = [catalogue.strategy_cards[id], catalogue.objectives[id]];
  const [agenda, technology] = [catalogue.agendas[id], catalogue.technologies[id]];
  if (cardOf(id) in catalogue.notes) {
    const [note, issuer] = [signed("promissory_note", cardName("promissory_note")), issuerOf(id)];
    return issuer === null ? note : { ...note, color: `var(--seat-${issuer})` };
  }
  if (strategy) return { color: strategyColor(strategy.initiative) };
  if (id in catalogue.action_cards) return signed("action_cards", t("ti4-panel-action-card"));
  if (agenda) return signed("law", cardName(agenda.kind));
  if (technology?.color) return signed(technology.color, cardName(technology.color));
  if (technology?.unit) return { color: NEUTRAL, kind: t("ti4-panel-upgrade") };
  if (!objective) return { color: NEUTRAL };
  const sign = objective.deck === "secret" ? "secrets" : "points";
  return { color: DECK_COLORS[objective.deck], kind: t(`ti4-panel-${objective.deck}`), sign };
}

/** A card that the open decision offers is picked by a click, and any other opens large. */
export function choiceOf(play: Play, id: string): Choice {
  const picks = play.cards;
  const chosen = picks?.chosen?.includes(id) ?? false;
  const open = chosen || (picks?.glowing.includes(id) ?? false);
  const option = play.session.prompt?.options.find((it) => it.endsWith(`:${id}`));
  const pick = () => picks?.onpick(id);
  return {
    open,
    chosen,
    option,
    onclick: (event) => (open ? play.click(event, chosen, pick) : play.look(id)),
  };
}
