<!-- @component The three outcomes as one bar, with a label under each. -->
<script lang="ts">
  import { percent } from "./records";

  interface Share {
    outcome: string;
    label: string;
    chance: number;
    color: string;
  }

  let { shares, digits = 0, large = false }: { shares: Share[]; digits?: number; large?: boolean } = $props();
</script>

<div class={["split", { large }]}>
  <div class="bar" aria-hidden="true">
    {#each shares as { outcome, chance, color } (outcome)}
      <span class={outcome} style:flex-grow={chance} style:background-color={color}></span>
    {/each}
  </div>
  <dl>
    {#each shares as { outcome, label, chance, color } (outcome)}
      <div>
        <dt>{label}</dt>
        <dd data-outcome={outcome} style:color>{percent(chance, digits)}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .bar {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
  }

  span {
    flex-basis: 0;
    transition: flex-grow var(--slow);
  }

  .draw {
    background-image: repeating-linear-gradient(135deg, transparent 0 3px, var(--surface) 3px 5px);
  }

  dl {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    margin: 0.15rem 0 0;
    font-size: 0.85rem;
    line-height: 1.2;
  }

  dl div {
    display: flex;
    gap: 0.3em;
    align-items: baseline;
    min-width: 0;
  }

  dt {
    overflow: hidden;
    color: var(--text-muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dd {
    margin: 0;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .large {
    .bar {
      height: 0.9rem;
    }

    dl {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      margin-top: 0.35rem;
    }

    dl div {
      flex-direction: column-reverse;
      gap: 0;
      align-items: center;

      &:first-child {
        align-items: start;
      }

      &:last-child {
        align-items: end;
      }
    }

    dd {
      font-size: clamp(1.4rem, 2.6vw, 2.1rem);
    }
  }
</style>
