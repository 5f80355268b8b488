<!-- @component One outcome of the agenda, with the votes and predictions on it. It is the button that votes for it. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { choiceOf } from "../cards/decks";
  import { peekable } from "../cards/peek.svelte";
  import { cardBehind, cardText } from "../cards/texts";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import { ownerOf, type CouncilView } from "../view";
  import { outcomeName, type Standing } from "./floor";

  let { play, council, standing }: { play: Play; council: CouncilView; standing: Standing } = $props();
  const { outcome, total, votes, predictions } = $derived(standing);
  const [kind, elected] = $derived(outcome.split(":"));
  const { open, chosen, option, onclick } = $derived(choiceOf(play, outcome));
  const side = $derived(kind === "for" || kind === "against" ? kind : null);
  const seat = $derived(
    kind === "player" ? Number(elected) : kind === "planet" ? ownerOf(play.view, elected ?? "") : null,
  );
  const most = $derived(Math.max(1, ...Object.values(council.tally)));
</script>

<button
  class={["outcome bare", side, { choosable: open && !chosen, chosen, won: council.outcome === outcome }]}
  style:--share="{(100 * total) / most}%"
  data-outcome={outcome}
  data-option={open ? option : undefined}
  aria-pressed={open ? Boolean(chosen) : undefined}
  onclick={(event) =>
    open ? onclick?.(event) : play.look(kind === "player" ? Number(elected) : (elected ?? council.agenda))}
  {@attach elected && kind !== "player" ? peekable(play, elected) : null}
>
  <span class="head">
    {#if seat !== null}<Who {play} {seat} bare={kind === "planet"} />{/if}
    {#if kind !== "player"}<b class="name">{outcomeName(play, outcome)}</b>{/if}
    {#if council.outcome === outcome}<Icon name="check" label={t("ti4-panel-carried")} />{/if}
    {#if total || side}<b class="total" aria-label={t("ti4-panel-votes", { count: total })}>{total}</b>{/if}
  </span>
  {#if side}<span class="text">
      {cardText(side, council.agenda, play.view.options.errata) || t("ti4-panel-no-effect")}
    </span>{/if}
  {#if votes.length || predictions.length}
    <span class="backers">
      {#each votes as { seat, count } (seat)}<span><Who {play} {seat} bare /> {count}</span>{/each}
      {#each predictions as { seat, source }, at (at)}
        <span class="rider"><Who {play} {seat} bare /> {play.name(cardBehind(source) ?? source)}</span>
      {/each}
    </span>
  {/if}
</button>

<style>
  .outcome {
    --color: var(--accent);
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    justify-content: center;
    min-width: 0;
    min-height: var(--target);
    padding: 0.3rem 0.5rem 0.45rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background:
      linear-gradient(90deg, var(--color) var(--share), transparent 0) bottom / 100% 4px no-repeat,
      var(--surface-raised);
    font-size: 0.9rem;
    line-height: 1.25;
  }

  .for,
  .against {
    justify-content: start;

    & .name {
      color: var(--color);
      font-size: 1.1rem;
    }
  }

  .for {
    --color: var(--success);
  }

  .against {
    --color: var(--danger);
  }

  .won {
    border-color: var(--gold);
    color: var(--gold);
  }

  .head,
  .backers {
    display: flex;
    gap: 0.1rem 0.4rem;
    align-items: center;
  }

  .total {
    margin-left: auto;
    font-size: 1.3rem;
    line-height: 1;
  }

  .text {
    color: var(--text);
    font-size: 0.85rem;
  }

  .backers {
    flex-wrap: wrap;
    column-gap: 0.7rem;
    margin-top: auto;
  }

  .rider {
    color: #ffab5e;
    font-size: 0.8rem;
  }
</style>
