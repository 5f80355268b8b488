<!-- @component The phases down a card's left edge, each lit where the card has a power. -->
<script lang="ts">
  import { NUMERALS, POWER_PHASES } from "./phases";
  import PowerIcon from "./PowerIcon.svelte";
  import type { Card } from "./types";

  let { card }: { card: Card } = $props();
</script>

<div class="rail">
  {#each POWER_PHASES as phase (phase)}
    {const powers = $derived(card.powers[phase])}
    <div class={["phase", { lit: powers.length }]} style:--phase="var(--phase-{phase})">
      <span class="numeral">{NUMERALS[phase]}</span>
      {#if powers.length}
        <div class="powers">
          {#each powers as power, index (index)}
            <div class="power"><PowerIcon {phase} {power} {card} /></div>
          {/each}
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .rail {
    --glyph: 17cqw;
    --tab: 12cqw;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6cqw;
    min-height: 0;
    padding: 1cqw 2cqw 2.5cqw 0;
    background: linear-gradient(90deg, rgb(6 9 22 / 0.72) var(--tab), transparent 0);
  }

  .phase {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
  }

  .lit {
    flex: none;
  }

  .numeral {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--tab);
    color: #8f9bc2;
    font-size: 6cqw;
    font-weight: 600;
    line-height: 1;
  }

  .lit .numeral {
    background: var(--phase);
    color: var(--ink);
    font-size: 8.5cqw;
    font-weight: 800;
    font-stretch: 85%;
  }

  .powers {
    display: flex;
    flex-direction: column;
    gap: 0.6cqw;
    align-items: start;
    min-width: 0;
  }

  .power {
    max-width: 100%;
    padding: 1.3cqw 2.5cqw 1.3cqw 1.8cqw;
    border-radius: 0 4cqw 4cqw 0;
    background: rgb(6 9 22 / 0.82);
    box-shadow: inset 0 0 0 0.4cqw color-mix(in srgb, var(--phase) 45%, transparent);
  }

  @container (width >= 200px) {
    .rail {
      --glyph: 13cqw;
      --tab: 10cqw;
    }

    .numeral {
      font-size: 5cqw;
    }

    .lit .numeral {
      font-size: 6.5cqw;
    }
  }

  @container (width < 96px) {
    .rail {
      --glyph: 21cqw;
      --tab: 15cqw;
      justify-content: end;
      gap: 1cqw;
      padding: 0 1cqw 1cqw 0;
      background: none;
    }

    .phase:not(.lit) {
      display: none;
    }

    .lit .numeral {
      font-size: 12.5cqw;
      font-stretch: 70%;
    }

    .power {
      padding: 1cqw 2cqw;
      box-shadow: none;
    }
  }
</style>
