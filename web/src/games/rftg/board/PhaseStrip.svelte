<!-- @component The round's phases: lit when chosen, and by whom, with the current one marked. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import { NUMERALS } from "../cards/phases";
  import { arrowKeys } from "../../../shared/looking";
  import { getPlay } from "../play.svelte";
  import { describeStop, strip, VARIANTS } from "./strip";

  const play = getPlay();
  const stops = $derived(strip(play.view));
</script>

<ol aria-label={t("rftg-phases")} {@attach arrowKeys}>
  {#each stops as stop, at (stop.phase + stop.repeat)}
    {const status = $derived(describeStop(stop, play.session.nameOf))}
    <li
      class={stop.state}
      style:--phase="var(--phase-{stop.phase})"
      aria-current={stop.state === "current" ? "step" : undefined}
      title="{t(`rftg-rules-${stop.phase}`)} {status}"
    >
      <button
        class="bare stop"
        tabindex={at ? -1 : 0}
        onclick={() => (play.topic = { about: "phase", stop })}
      >
        <b aria-hidden="true">{NUMERALS[stop.phase]}</b>
        <span class="name">{t(`rftg-phase-${stop.phase}`)}</span>
        <span class="visually-hidden">{status}</span>
        <span class="choosers" aria-hidden="true">
          {#each stop.choosers as { seat, action } (seat + action)}
            <span class="chooser"><SeatMark {seat} size="1em" /><small>{VARIANTS[action]}</small></span>
          {/each}
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    --point: 12px;
    display: flex;
    flex: 1;
    min-width: 0;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    container-type: inline-size;
    flex: 1;
    min-width: 0;
    margin-left: calc(4px - var(--point));
    background: #202a50;
    color: var(--text-muted);
    clip-path: polygon(
      0 0,
      calc(100% - var(--point)) 0,
      100% 50%,
      calc(100% - var(--point)) 100%,
      0 100%,
      var(--point) 50%
    );
    transition:
      background-color var(--slow),
      color var(--slow);

    &:first-child {
      margin-left: 0;
      border-radius: var(--radius) 0 0 var(--radius);
      clip-path: polygon(0 0, calc(100% - var(--point)) 0, 100% 50%, calc(100% - var(--point)) 100%, 0 100%);
    }
  }

  .stop {
    display: grid;
    grid-template: "numeral name" auto "numeral choosers" auto / auto minmax(0, 1fr);
    column-gap: 0.6rem;
    align-content: center;
    align-items: center;
    width: 100%;
    height: 48px;
    padding: 0 var(--point) 0 calc(var(--point) + 0.5rem);
    outline-color: currentColor;
    outline-offset: -5px;
    line-height: 1.15;
  }

  b {
    grid-area: numeral;
    color: var(--phase);
    font-size: 1.5rem;
    font-weight: 800;
  }

  .name {
    grid-area: name;
    font-weight: 600;
  }

  .choosers,
  .chooser {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  .choosers {
    grid-area: choosers;
  }

  .chooser {
    padding: 2px 3px 2px 4px;
    border-radius: 1em;
    background: var(--ink);
    color: var(--text);
    font-size: 0.78rem;
    font-stretch: 80%;
    line-height: 1;
    animation: arrive var(--slow);
  }

  small {
    font-size: inherit;
  }

  .skipped {
    background: #0c1226;
    color: #8591ba;

    & b {
      color: inherit;
    }

    & .name {
      font-weight: 400;
    }
  }

  .coming,
  .done {
    background: color-mix(in srgb, var(--phase) 34%, var(--space));
    color: var(--text);
  }

  .done {
    background: color-mix(in srgb, var(--phase) 22%, var(--space));
  }

  .current {
    background: var(--phase);
    color: var(--ink);

    & b {
      color: inherit;
    }
  }

  @container (width < 150px) {
    .stop {
      grid-template: "numeral choosers" 1.2rem "name name" auto / auto auto;
      gap: 0;
      justify-content: center;
      justify-items: center;
      height: var(--target);
      padding: 0 0 0 2px;
    }

    b {
      justify-self: end;
      font-size: 1rem;
    }

    .choosers {
      justify-self: start;
      gap: 0;
      border-radius: 1em;
      background: var(--ink);

      &:has(.chooser) {
        margin-left: 3px;
        padding: 0 2px;
      }
    }

    .chooser {
      gap: 0;
      padding: 2px 0;
      font-size: 0.68rem;
    }

    small {
      display: none;
    }

    .name {
      font-size: min(0.85rem, 17cqw);
      font-stretch: 75%;
    }
  }

  @media (width < 700px) {
    ol {
      --point: 7px;
    }
  }

  @keyframes arrive {
    from {
      scale: 0;
    }
  }
</style>
