<!-- @component The time left for the player's own decision, or else for the one that runs out first. -->
<script lang="ts">
  import { serverNow } from "../../api/http";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import SeatMark from "../../shared/SeatMark.svelte";
  import { seatNames } from "../names";
  import { timeLeft } from "./house";

  const SHORT = 15_000;

  let { table }: { table: Table } = $props();

  let now = $state(serverNow());
  const running = $derived(
    table.deadlines.flatMap((at, seat) => (at === null ? [] : { at, seat })).sort((a, b) => a.at - b.at),
  );
  const shown = $derived(running.find(({ seat }) => seat === table.seat) ?? running[0]);

  $effect(() => {
    if (!shown) return;
    now = serverNow();
    const timer = setInterval(() => (now = serverNow()), 1000);
    return () => clearInterval(timer);
  });
</script>

{#if shown}
  {const own = $derived(shown.seat === table.seat)}
  {const short = $derived(own && shown.at - now < SHORT)}
  {const label = $derived(t("clock-label", { own, name: seatNames(table.seats)[shown.seat] ?? "" }))}
  <span class={["clock", { own, short }]} role="timer" aria-label={label} title={label}>
    <SeatMark seat={shown.seat} size="0.9em" />{timeLeft(shown.at - now)}
  </span>
  {#if short}<span class="visually-hidden" role="alert">{t("clock-short")}</span>{/if}
{/if}

<style>
  .clock {
    display: flex;
    flex: none;
    gap: 0.3rem;
    align-items: center;
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    color: var(--text-muted);
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  .own {
    border-color: currentColor;
    color: var(--gold);
    font-weight: 600;
  }

  .short {
    color: var(--danger);
  }

  @media (max-width: 400px) {
    .clock {
      padding-inline: 0.35rem;
      font-stretch: 75%;
    }
  }
</style>
