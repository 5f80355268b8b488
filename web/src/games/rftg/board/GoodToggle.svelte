<!-- @component A good that a consume power may take, lifted off its world to be ticked. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import GoodMark from "../cards/GoodMark.svelte";
  import type { Offer } from "../decisions/decision";
  import { goodOn } from "../pieces";
  import { getPlay } from "../play.svelte";
  import type { GoodView } from "../view";

  let { good, offer }: { good: GoodView; offer: Offer } = $props();
  const play = getPlay();
  const chosen = $derived(offer.state !== "open");
  const label = $derived(
    t("rftg-good-on", { good: t(`rftg-good-${good.kind}`), world: play.card(good.world).name }),
  );
</script>

<button
  class="bare"
  aria-label={offer.tag ? `${label}, ${offer.tag}` : label}
  aria-pressed={chosen}
  data-offer={offer.state}
  disabled={offer.state === "fixed"}
  onclick={() => play.pick(goodOn(good.world))}
>
  <span class={["good", { chosen, choosable: !chosen }]} style:--good="var(--good-{good.kind})">
    <GoodMark good={good.kind} size={20} />
    {#if chosen}<Icon name="check" size={13} />{:else}{offer.tag}{/if}
  </span>
</button>

<style>
  button {
    position: absolute;
    top: calc(50% - 26px);
    right: -6px;
    z-index: 3;
    display: grid;
    place-items: center;
    width: var(--target);
    height: 52px;
    border-radius: var(--radius);

    &:disabled {
      pointer-events: none;
    }
  }

  .good {
    display: grid;
    place-content: center;
    place-items: center;
    width: 30px;
    height: 42px;
    border-radius: 6px;
    background: color-mix(in srgb, var(--good) 22%, #000);
    color: var(--gold);
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.1;
    rotate: 7deg;
  }

  .choosable {
    color: var(--text);
  }
</style>
