import { t } from "../../../shared/i18n.svelte";

import { payOptions, purseOf, suggest, togglePlanet, totalOf, withGoods } from "./paying";
import type { Currency, Holdings, Purse, Tender } from "./paying";

export interface Bill {
  player: Holdings | null;
  currency: Currency;
  price: number;
  /** Planets that are wanted for something else. */
  spared?: readonly string[];
}

/** A payment being put together. It starts from the thriftiest one, and again whenever the bill changes. */
export class Till {
  readonly currency: Currency;
  readonly price: number;
  readonly purse: Purse;
  tender: Tender;

  constructor(bill: () => Bill) {
    // Through text, so that a new view of the same planets leaves the player's choice alone.
    const held = $derived.by(() => {
      const { player, currency, spared } = bill();
      return JSON.stringify(purseOf(player ?? { planets: {}, trade_goods: 0 }, currency, spared));
    });
    this.currency = $derived(bill().currency);
    this.price = $derived(Math.max(0, bill().price));
    this.purse = $derived(JSON.parse(held) as Purse);
    this.tender = $derived(suggest(this.purse, this.price));
  }

  get total(): number {
    return totalOf(this.purse, this.tender);
  }

  /** The answers to the `pay` prompts, or null while the tender falls short. */
  get options(): string[] | null {
    return this.price ? payOptions(this.purse, this.price, this.tender) : [];
  }

  /** The running total, in a sentence. */
  get detail(): string | undefined {
    const { total, price, currency } = this;
    const gap = Math.abs(total - price);
    const state = total < price ? "short" : gap ? "over" : "exact";
    return price ? t("ti4-panel-paying", { total, price, currency, gap, state }) : undefined;
  }

  toggle = (planet: string): void => {
    this.tender = togglePlanet(this.purse, this.price, this.tender, planet);
  };

  setGoods = (goods: number): void => {
    this.tender = withGoods(this.purse, this.price, this.tender, goods);
  };
}
