<!-- @component The coach's best few moves. It floats over the table, which stays playable. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { api, Problem } from "../../api/http";
  import type { Advice, Hint } from "../../api/types";
  import { language, t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Session } from "../game";
  import { moduleOf } from "../modules";
  import { explain } from "../words";
  import Move from "./Move.svelte";
  import type { CoachedSeat } from "./seat.svelte";
  import { named, points } from "./words";

  /** A smaller gap would show as 0. */
  const LEAST_GAP = 0.0005;

  interface Props {
    session: Session;
    coach: CoachedSeat;
    prompt: string;
    onclose: () => void;
  }

  let { session, coach, prompt, onclose }: Props = $props();

  const id = $props.id();
  let panel: HTMLElement;
  let hint = $state.raw<Hint>();
  let failure = $state.raw<Problem>();
  let tries = $state(0);
  let shown = $state(0);

  onMount(() => {
    panel.showPopover();
    panel.focus();
  });

  $effect(() => {
    const [tongue] = [language.current, tries];
    let wanted = true;
    failure = undefined;
    untrack(() => api.hint(session.table.id, coach.token, prompt, tongue)).then(
      (answer) => wanted && (hint = answer),
      (error) => wanted && (failure = error),
    );
    return () => (wanted = false);
  });

  $effect(() => {
    const options = hint?.moves[shown]?.options ?? [];
    coach.lit = untrack(() => moduleOf(session.table.game)?.piecesOfMove?.(options, session)) ?? [];
  });

  function standing({ chance }: Advice, rank: number): string {
    if (chance === null) return t("coach-plain");
    const gap = (hint?.moves[0]?.chance ?? chance) - chance;
    if (!rank) return t("coach-best");
    return gap < LEAST_GAP ? t("coach-as-good") : t("coach-behind", { points: points(gap) });
  }
</script>

<div
  class="hints"
  role="dialog"
  popover="manual"
  tabindex="-1"
  aria-labelledby={id}
  bind:this={panel}
  onkeydown={({ key }) => key === "Escape" && onclose()}
>
  <header>
    <Icon name="bulb" />
    <div>
      <h2 {id}>{t("coach-title")}</h2>
      {#if hint}<p>{named(hint.question, session)}</p>{/if}
    </div>
    <button class="button quiet round" aria-label={t("dialog-close")} onclick={onclose}>
      <Icon name="close" />
    </button>
  </header>
  <div class="body" aria-live="polite">
    {#if failure}
      <p>{explain(failure)}</p>
      <button class="button" onclick={() => tries++}>{t("coach-again")}</button>
    {:else if hint}
      {#each hint.moves as move, rank (rank)}
        <button class="bare option" aria-pressed={rank === shown} onclick={() => (shown = rank)}>
          <Move
            {session}
            {move}
            other={hint.moves[rank ? 0 : 1]}
            label={standing(move, rank)}
            noted={rank === shown}
            brief={rank !== shown}
          />
        </button>
      {/each}
      <p>{t(hint.moves[0]?.chance === null ? "coach-unweighed" : "coach-estimates")}</p>
    {:else}
      <p>{t("coach-thinking")}</p>
      <progress aria-label={t("coach-thinking")}></progress>
    {/if}
  </div>
</div>

<style>
  .hints {
    inset: 3.1rem 0.4rem auto auto;
    width: min(24rem, 100vw - 0.8rem);
    max-height: min(36rem, 68dvh);
    padding: 0;
    border: 1px solid var(--gold);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
    overscroll-behavior: contain;
  }

  header {
    position: sticky;
    top: 0;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.6rem;
    align-items: center;
    padding: 0.3rem 0.2rem 0.3rem 0.9rem;
    background: var(--surface);
  }

  h2 {
    font-size: 1.05rem;
  }

  p {
    margin: 0;
    color: var(--text-muted);
    font-size: 0.85rem;
    line-height: 1.25;
  }

  .body {
    display: grid;
    gap: 0.4rem;
    padding: 0.2rem 0.6rem 0.7rem;

    > p {
      padding: 0 0.3rem;
    }
  }

  .option {
    padding: 0.45rem 0.65rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);

    &[aria-pressed="true"] {
      border-color: var(--line-strong);
      background: var(--surface-raised);
      box-shadow: inset 3px 0 var(--gold);
    }
  }

  progress {
    width: 100%;
    accent-color: var(--gold);
  }

  /* The hand and the prompt stay in reach below it. */
  @media (max-width: 700px) {
    .hints {
      top: 0.3rem;
      max-height: 50dvh;
    }
  }
</style>
