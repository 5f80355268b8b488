<!-- @component An offer to or from the viewer, with the answers that it allows. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import RuleLink from "../../../shell/guide/RuleLink.svelte";
  import Chip from "../cards/Chip.svelte";
  import Sign from "../cards/Sign.svelte";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import type { GoodsView, OfferView } from "../view";
  import { promiseName } from "./terms";

  let { play, offer, oncounter }: { play: Play; offer: OfferView; oncounter: () => void } = $props();
  const mine = $derived(offer.seat === play.seat);
  const other = $derived(mine ? offer.partner : offer.seat);
  const can = (verb: string) => play.session.asides.includes(`${verb}:${other}`);
  const why = $derived.by(() => {
    if (mine || can("accept") || play.session.behind) return null;
    if (!play.you?.partners.some(({ seat }) => seat === other)) return "time";
    return offer.promise && play.view.due?.seat !== play.seat ? "due" : "goods";
  });
</script>

{#snippet side(title: string, goods: GoodsView, promise: string | null)}
  <div class="side">
    <h4>{title}</h4>
    {#each ["trade_goods", "commodities"] as const as sign (sign)}
      {#if goods[sign]}<span>
          <Sign name={sign} />
          {t(`ti4-panel-count-${sign}`, { count: goods[sign] })}
        </span>{/if}
    {/each}
    {#each [...goods.action_cards, ...(goods.note ? [goods.note] : [])] as id, at (at)}<Chip
        {play}
        {id}
        open={false}
        onclick={() => play.look(id)}
      />{/each}
    {#if promise}<span class="promise">
        {t("ti4-panel-binding", { promise: promiseName(play, promise) })}
      </span>{/if}
    <span class="nothing">{t("ti4-panel-nothing")}</span>
  </div>
{/snippet}

{#snippet answer(verb: string, primary = false)}
  <button
    class={["button", { primary }]}
    data-option="{verb}:{other}"
    disabled={!can(verb) || play.session.busy}
    onclick={() => play.session.sendAside([`${verb}:${other}`])}
  >
    {t(`ti4-panel-${verb}`)}
  </button>
{/snippet}

<article data-terms={other}>
  <h3>{t(mine ? "ti4-panel-offer-to" : "ti4-panel-offer-from")} <Who {play} seat={other} /></h3>
  <div class="sides">
    {@render side(t("ti4-panel-you-give"), mine ? offer.gives : offer.asks, mine ? null : offer.promise)}
    {@render side(t("ti4-panel-you-get"), mine ? offer.asks : offer.gives, mine ? offer.promise : null)}
  </div>
  {#if offer.gives.commodities || offer.asks.commodities}<p>{t("ti4-panel-washing")}</p>{/if}
  {#if offer.remark}<p class="remark"><q>{offer.remark}</q> {t("ti4-panel-not-binding")}</p>{/if}
  {#if why}
    {const sentence = $derived(t(`ti4-panel-not-yet-${why}`))}
    <p>{sentence} <RuleLink why={sentence} /></p>
  {/if}
  {#if mine}<p>{t("ti4-panel-awaiting", { binding: offer.promise !== null })}</p>{/if}
  <div class="answers">
    {#if mine}
      {@render answer("withdraw")}
    {:else}
      {@render answer("decline")}
      <button class="button" disabled={!can("draft")} onclick={oncounter}>{t("ti4-panel-counter")}</button>
      {@render answer("accept", true)}
    {/if}
  </div>
</article>

<style>
  article {
    display: grid;
    gap: 0.5rem;
  }

  h3 {
    font-size: 1rem;
  }

  h4,
  p {
    margin: 0;
    color: var(--text-muted);
    font-size: 0.82rem;
    font-weight: 400;
    line-height: 1.25;
  }

  q {
    color: var(--text);
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  .side {
    display: grid;
    gap: 0.2rem;
    align-content: start;
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
    background: var(--space);
    font-weight: 600;
  }

  .nothing:not(h4 + *) {
    display: none;
  }

  .promise {
    color: var(--gold);
    font-size: 0.88rem;
    line-height: 1.2;
  }

  .answers {
    display: flex;
    gap: 0.4rem;
    justify-content: end;

    & .button {
      padding: 0 0.7em;
    }
  }
</style>
