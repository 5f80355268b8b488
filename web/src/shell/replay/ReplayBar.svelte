<!-- @component The replay's controls. `step` is a place among `stops`. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { IconName } from "../../shared/icons";
  import Menu from "../company/Menu.svelte";
  import { titleOf, topicsAt, type Topic } from "../company/topics";
  import { seatNames } from "../names";
  import type { Room } from "../room.svelte";
  import { lastRound } from "../rounds";
  import { follow, tablePath } from "../router.svelte";
  import Select from "../Select.svelte";
  import { settings } from "../settings.svelte";

  const STEP = 1200;

  interface Props {
    room: Room;
    table: Table;
    stops: readonly number[];
    step: number;
    seat: number | null;
    /** The position at `step` has yet to come. */
    waiting: boolean;
  }

  let { room, table, stops, step = $bindable(), seat = $bindable(), waiting }: Props = $props();

  let running = $state(false);
  let topic = $state<Topic | null>(null);

  const last = $derived(stops.length - 1);
  const names = $derived(seatNames(table.seats));
  const roundAt = (place: number) => lastRound(room.events.slice(0, stops[place]));
  const round = $derived(roundAt(step));
  const where = $derived(round === null ? t("log-setup") : t("log-round", { round }));

  function go(place: number): void {
    running = false;
    step = Math.min(last, Math.max(0, place));
  }

  function nextRound(): number {
    let place = step;
    while (place < last && roundAt(place) === round) place++;
    return place;
  }

  function roundStart(): number {
    let place = Math.max(0, step - 1);
    const wanted = roundAt(place);
    while (place > 0 && roundAt(place - 1) === wanted) place--;
    return place;
  }

  const KEYS: Record<string, () => number> = {
    ArrowLeft: () => step - 1,
    ArrowRight: () => step + 1,
    PageUp: roundStart,
    PageDown: nextRound,
    Home: () => 0,
    End: () => last,
  };

  function onkeydown(event: KeyboardEvent): void {
    const place = KEYS[event.key];
    if (!place || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("dialog[open], select:focus, input:not([type=range]):focus")) return;
    event.preventDefault();
    go(place());
  }

  function toggle(): void {
    if (!running && step === last) step = 0;
    running = !running;
  }

  $effect(() => {
    if (!running || waiting) return;
    if (step >= last) return void (running = false);
    const timer = setTimeout(() => step++, STEP * (settings.pace || 0.45));
    return () => clearTimeout(timer);
  });

  function open(chosen: Topic): void {
    [running, topic] = [false, chosen];
  }
</script>

<svelte:window {onkeydown} />

{#snippet control(icon: IconName, label: string, onclick: () => void, idle = false)}
  <!-- Not `disabled`, which would drop the keyboard's focus at either end. -->
  <button class="button quiet round {icon}" aria-label={label} title={label} aria-disabled={idle} {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

<section aria-label={t("menu-replay")}>
  <div class="steps">
    {@render control("first", t("replay-first"), () => go(0), step === 0)}
    {@render control("chevron-left", t("replay-back"), () => go(step - 1), step === 0)}
    {@render control(running ? "pause" : "play", t(running ? "replay-stop" : "replay-run"), toggle)}
    {@render control("chevron-right", t("replay-on"), () => go(step + 1), step === last)}
    {@render control("last", t("replay-last"), () => go(last), step === last)}
    <input
      type="range"
      min="0"
      max={last}
      aria-label={t("replay-slider")}
      aria-valuetext="{where}, {step + 1} / {last + 1}"
      bind:value={() => step, go}
    />
  </div>
  <div class="rest">
    <p><b>{where}</b> <span>{step + 1} / {last + 1}</span></p>
    {#if table.status === "over" && table.seat !== null}
      <div class="seat">
        <Select
          bare
          label={t("replay-seat")}
          values={[...names.keys()]}
          textOf={(it) => t("replay-as", { name: names[it ?? 0] ?? "" })}
          bind:value={seat}
        />
      </div>
    {/if}
    {#if topicsAt(table).includes("undo") && step < last}
      <button class="button quiet deed" title={t("replay-undo")} onclick={() => open("undo")}>
        <Icon name="undo" /><span>{t("replay-undo")}</span>
      </button>
    {/if}
    <button class="button quiet deed" title={titleOf("fork")} onclick={() => open("fork")}>
      <Icon name="fork" /><span>{t("replay-fork")}</span>
    </button>
    <a class="button deed" href={tablePath(table.id)} title={t("end-back")} onclick={follow}>
      <Icon name="close" /><span>{t("end-back")}</span>
    </a>
  </div>
</section>
{#if topic}<Menu {room} {table} start={topic} cursor={stops[step]} onclose={() => (topic = null)} />{/if}

<style>
  section,
  .steps,
  .rest {
    display: flex;
    align-items: center;
  }

  section {
    flex-wrap: wrap;
    gap: 0 1rem;
    padding: 0.2rem 0.4rem;
    border-bottom: 1px solid var(--accent);
    background: #12233f;
  }

  .steps {
    flex: 999 1 22rem;
  }

  /* A fixed share, so that the slider does not change its length under the pointer. */
  .rest {
    flex: 1 1 44rem;
    gap: 0.3rem;
    min-width: 0;
  }

  [aria-disabled="true"] {
    opacity: 0.45;
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    margin: 0 0.4rem;
    accent-color: var(--accent);
  }

  p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.6em;
    align-items: baseline;
    margin: 0 0.3rem;
    line-height: 1.1;

    > * {
      white-space: nowrap;
    }

    span {
      color: var(--text-muted);
      font-size: 0.9rem;
      font-variant-numeric: tabular-nums;
    }
  }

  .seat {
    flex: 0 1 13rem;
    min-width: 0;
  }

  .deed {
    flex: none;
    padding: 0 0.7rem;
  }

  @media (max-width: 700px) {
    .first,
    .last {
      display: none;
    }

    .deed {
      padding: 0;

      span {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
        white-space: nowrap;
      }
    }
  }
</style>
