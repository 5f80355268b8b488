<!-- @component A ten-sided die that has been rolled for a unit. A hit is filled, and a miss is hollow. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import type { Play } from "../play.svelte";
  import type { Die } from "../view";

  let { play, die, order = 0 }: { play: Play; die: Omit<Die, "roller">; order?: number } = $props();
  const { unit, result, bonus, hit } = $derived(die);
  const hits = $derived(result + bonus >= hit);
  const label = $derived(t("ti4-board-die", { unit: play.name(unit), result, needed: hit - bonus, hits }));
</script>

<span class={["die", { hits }]} role="img" aria-label={label} title={label} data-die={result}>
  {#key result}
    <svg viewBox="0 0 32 32" style:--order={order} style:--pace={play.session.pace}>
      <path d="M16 1l14.5 12v7L16 31 1.5 20v-7z" />
      <text x="16" y="22">{result}</text>
    </svg>
  {/key}
  <small><UnitIcon piece={unit} size="1.1em" />{hit - bonus}</small>
</span>

<style>
  .die {
    display: inline-grid;
    justify-items: center;
    color: var(--text-muted);
  }

  svg {
    width: 1.7rem;
    animation: land calc(var(--pace) * 380ms) calc(var(--pace) * min(var(--order), 8) * 35ms) ease-out
      backwards;
  }

  path {
    fill: var(--space);
    stroke: var(--line-strong);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  text {
    fill: var(--text-muted);
    font-size: 17px;
    text-anchor: middle;
  }

  .hits {
    path {
      fill: var(--gold);
      stroke: #fff;
    }

    text {
      fill: var(--ink);
      font-weight: 800;
    }
  }

  small {
    display: flex;
    gap: 0.05em;
    align-items: center;
    font-size: 0.7rem;
    line-height: 1.1;
  }

  @keyframes land {
    from {
      opacity: 0;
      rotate: -300deg;
      scale: 1.7;
    }
  }
</style>
