<!-- @component The production basket, and its payment. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Amount from "../../cards/Amount.svelte";
  import Payment from "../../cards/Payment.svelte";
  import { Till } from "../../cards/till.svelte";
  import { plus, size, tally } from "../../map/forces";
  import { playerAt, statsOf, type Force } from "../../view";
  import type { DecisionProps } from "../decision";
  import { argumentsOf } from "../options";
  import { ask, optionsFor } from "./asking";
  import { billOf, obstacle, wareOf, withBatch, type Shop } from "./basket";
  import Heading from "./Heading.svelte";
  import UnitRow from "./UnitRow.svelte";
  import Warnings from "./Warnings.svelte";
  import { limitWarnings } from "./warnings";

  let { play, prompt }: DecisionProps = $props();
  const shop = $derived(prompt.context as unknown as Shop);
  const me = $derived(playerAt(play.view, play.seat ?? 0));
  const offered = $derived(argumentsOf(prompt, "build").map((words) => words.join(":")));
  /** The cheapest first. What cannot be had at all is listed too, to say why. */
  const wares = $derived(
    Object.keys(shop.prices)
      .reverse()
      .flatMap((unit) => {
        const keys = offered.filter((key) => wareOf(key) === unit);
        return keys.length || !whyNot(`${unit}:${shop.system}`, {}) ? keys : [`${unit}:${shop.system}`];
      }),
  );
  const earlier = $derived(tally(shop.picked.map((it) => it.replace("build:", ""))));
  let added = $state.raw<Force>({});
  const basket = $derived(plus(earlier, added));
  const price = $derived(Math.max(0, billOf(shop, basket) - shop.discount));
  const till = new Till(() => ({ player: me, currency: "resources", price }));

  const launched = $derived(
    Object.entries(basket)
      .filter(([key]) => key.endsWith(`:${shop.system}`))
      .reduce((force, [key, count]) => plus(force, { [wareOf(key)]: count }), me.units[shop.system] ?? {}),
  );

  function whyNot(key: string, basket: Force): string | null {
    const reason = obstacle(shop, basket, key);
    return reason === "stock" || reason === "cost" ? t(`ti4-board-why-${reason}`) : null;
  }

  function noteOf(key: string): string {
    const [unit = "", area = ""] = key.split(":");
    const { combat, move = 0, capacity = 0 } = statsOf(play.catalogue, me, unit) ?? {};
    const why = added[key] ? null : whyNot(key, basket);
    if (why) return why;
    if (unit === "infantry")
      return t("ti4-board-to", { planet: area in play.catalogue.planets ? play.name(area) : null });
    return t("ti4-board-stats", { hit: combat?.hit ?? 0, dice: combat?.dice ?? 1, move, capacity });
  }

  function set(key: string, count: number): void {
    added =
      count > (added[key] ?? 0)
        ? plus(withBatch(shop, basket, key), earlier, -1)
        : plus(added, { [key]: -1 });
  }

  $effect(() => {
    const question = ask(play, prompt);
    const payment = till.options;
    play.picks = { glowing: [], chosen: [shop.system], onpick: play.look };
    play.bar = {
      text: question.text,
      detail: t("ti4-board-basket", { count: size(basket), limit: shop.limit, price }),
      confirm: {
        label: t("ti4-board-do-produce"),
        disabled: !size(basket) || !payment,
        onclick: () => play.send([...optionsFor("build", added), "done", ...(payment ?? [])]),
      },
      secondary: size(basket) ? undefined : question.button("done", t("ti4-board-produce-nothing")),
      onclear: size(added) ? () => (added = {}) : undefined,
    };
  });
</script>

{#each wares as key (key)}
  {const { cost, batch } = $derived(shop.prices[wareOf(key)] ?? { cost: 0, batch: 1 })}
  <UnitRow
    {play}
    option="build:{key}"
    piece={wareOf(key)}
    note={noteOf(key)}
    value={added[key] ?? 0}
    max={(added[key] ?? 0) + (obstacle(shop, basket, key) ? 0 : 1)}
    onchange={(count) => set(key, count)}
  >
    <Amount sign="resources" value={cost} />
    {#if batch > 1}<small>{t("ti4-board-batch", { batch })}</small>{/if}
  </UnitRow>
{/each}
<Warnings warnings={limitWarnings(play, me, shop.system, launched)} />
{#if price}
  <Heading text={t("ti4-board-payment")} />
  <Payment {play} {till} />
{/if}

<style>
  small {
    color: var(--text-muted);
    font-weight: 400;
  }
</style>
