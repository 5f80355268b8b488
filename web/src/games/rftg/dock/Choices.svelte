<!-- @component The answers that are not cards: ways of placing, consume powers and guesses. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { describePower } from "../cards/help";
  import PowerIcon from "../cards/PowerIcon.svelte";
  import type { Choice } from "../decisions/decision";
  import { arrowKeys } from "../../../shared/looking";
  import { zoneOf } from "../pieces";
  import { getPlay } from "../play.svelte";
  import Tick from "../../../shared/Tick.svelte";

  let { choices }: { choices: Choice[] } = $props();
  const play = getPlay();
  const kinds = $derived([...new Set(choices.map(({ key }) => zoneOf(key)))]);
</script>

<div class="choices" {@attach arrowKeys}>
  {#each kinds as kind (kind)}
    <div class={kind} role="group" aria-label={t(`rftg-choices-${kind}`)}>
      {#each choices.filter(({ key }) => zoneOf(key) === kind) as { key, label, note, power, pointless } (key)}
        {const state = $derived(play.offer(key)?.state)}
        <button
          class={["bare", { chosen: state === "chosen", pointless }]}
          aria-pressed={state === "chosen"}
          data-offer={state}
          title={power && describePower("consume", power.power)}
          onclick={() => play.pick(key)}
          {@attach state === "chosen" &&
            ((node) => node.scrollIntoView({ block: "nearest", inline: "nearest" }))}
        >
          {#if power}<span class="icons">
              <PowerIcon phase="consume" power={power.power} card={power.card} />
            </span>{/if}
          <span class="words">
            <b>{label}</b>{#if note}<small>{note}</small>{/if}
          </span>
          {#if state === "chosen"}<Tick />{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .choices {
    display: grid;
    flex: 0 1 auto;
    gap: 0.5rem;
    min-width: min(28rem, 100%);
    max-width: 52rem;
    max-height: 100%;
    padding: 0.6rem;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .choices > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }

  button {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0.25rem 0.7rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface-raised);

    &:hover {
      background: var(--surface-high);
    }
  }

  .chosen {
    border-color: transparent;
  }

  .pointless:not(.chosen) {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--text-muted);
  }

  .icons {
    --glyph: 1.35rem;
    min-width: 0;
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  b {
    font-weight: 600;
  }

  small {
    color: var(--text-muted);
    font-size: 0.8rem;
    font-stretch: 88%;
  }

  .guess button {
    justify-content: center;
    padding-inline: 0.5rem;
    text-align: center;
  }

  @media (width < 1000px) {
    .choices {
      grid-template-columns: minmax(0, 1fr);
      order: 1;
      max-width: none;
      max-height: max(22dvh, 8rem);
      margin-inline: -0.4rem;
    }

    .choices > .power {
      flex-wrap: nowrap;
      justify-content: safe center;
      margin: -0.6rem;
      padding: 0.6rem;
      overflow-x: auto;
      scroll-padding-inline: 3rem;
    }

    .power button,
    .use button {
      flex: none;
      gap: 0.35rem;
      padding-inline: 0.5rem;
      font-size: 0.9rem;
      font-stretch: 85%;
    }

    .use button {
      width: calc(50% - 0.25rem);
    }

    .icons {
      --glyph: 1.1rem;
    }

    .choices > .guess {
      gap: 5px;
    }

    .guess button {
      padding-inline: 0;
    }
  }
</style>
