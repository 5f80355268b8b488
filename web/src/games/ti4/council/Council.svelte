<!-- @component The council floor: the agenda, its outcomes with their riders and votes, and the order of voting. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Name from "../cards/Name.svelte";
  import Sign from "../cards/Sign.svelte";
  import Spread from "../cards/Spread.svelte";
  import { cardName, cardText } from "../cards/texts";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";
  import { clockwise, standings } from "./floor";
  import Outcome from "./Outcome.svelte";

  let { play }: { play: Play } = $props();
  const council = $derived(play.view.council);
  const agenda = $derived(play.catalogue.agendas[council?.agenda ?? ""]);
  const wanted = $derived(council?.outcomes.some((it) => play.cards?.glowing.includes(it)) ?? false);
  const settled = $derived(Boolean(council?.outcome));
  const onMap = $derived(Boolean(play.picks?.glowing.length));
  /** It opens for each new agenda and each vote, and makes way for a choice on the map. */
  let folded = $derived(agenda !== undefined && !wanted && settled && onMap);
</script>

{#if council && agenda}
  <section class="council" aria-label={t("ti4-panel-council")} data-council={agenda.id}>
    <header>
      <Sign name="law" size="1.6rem" />
      <h2>
        <span class="kind">{cardName(agenda.kind)} · {t(`ti4-vote-${agenda.vote}`)}</span>
        <Name id={agenda.id} inline={!play.phone.current} />
      </h2>
      <button
        class="button quiet round"
        aria-label={t("ti4-panel-council")}
        aria-expanded={!folded}
        onclick={() => (folded = !folded)}
      >
        <Icon name={folded ? "chevron-down" : "chevron-up"} />
      </button>
    </header>
    {#if !folded}
      {const help = $derived(cardText("help", agenda.id, play.view.options.errata))}
      <div class="floor">
        {#if help}<p>{help}</p>{/if}
        <Spread
          width={agenda.vote === "for_against" ? "40%" : agenda.vote.includes("planet") ? "6.3rem" : "8.5rem"}
          label={t("ti4-panel-outcomes")}
        >
          {#each standings(council, play.view.effects) as standing (standing.outcome)}
            <Outcome {play} {council} {standing} />
          {/each}
        </Spread>
        <ol aria-label={t("ti4-panel-voters")}>
          {#each clockwise(play.view, play.view.speaker + 1) as seat (seat)}
            {const ballot = $derived(council.votes.find((it) => it.seat === seat))}
            <li class={{ due: play.view.due?.seat === seat, done: ballot }}>
              <Who {play} {seat} bare={play.phone.current} />
              {#if seat === play.view.speaker}<span role="img" aria-label={cardName("speaker")}>
                  <Sign name="speaker" />
                </span>{/if}
              {#if ballot?.outcome}
                <Icon name="check" size="1em" label={t("ti4-panel-voted")} />
              {:else if ballot}
                <Icon name="minus" size="1em" label={t("ti4-panel-abstained")} />
              {:else}
                {t("ti4-panel-votes", { count: playerAt(play.view, seat).votes })}
              {/if}
            </li>
          {/each}
        </ol>
      </div>
    {/if}
  </section>
{/if}

<style>
  .council {
    display: flex;
    flex-direction: column;
    width: min(46rem, 100%);
    max-height: 100%;
    border: 1px solid #6078c0;
    border-radius: var(--radius-large);
    background: radial-gradient(90% 9rem at 50% 0, rgb(157 184 255 / 0.2), transparent), var(--surface);
    box-shadow: var(--shadow);
    pointer-events: auto;
  }

  header {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.4rem 0.4rem 0.3rem 0.9rem;
  }

  h2 {
    display: grid;
    flex: 1;
    font-size: 1.2rem;
  }

  .kind {
    color: #9db8ff;
    font-size: 0.75rem;
  }

  .floor {
    display: grid;
    gap: 0.6rem;
    padding: 0.3rem 0.8rem 0.7rem;
    overflow-y: auto;
  }

  p {
    margin: 0;
    font-size: 0.92rem;
    line-height: 1.3;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin: 0;
    padding: 0;
    font-size: 0.82rem;
  }

  li {
    display: flex;
    gap: 0.35em;
    align-items: center;
    padding: 0.15em 0.55em;
    border: 1px solid var(--line);
    border-radius: 1em;
  }

  .done {
    color: var(--text-muted);
  }

  .due {
    border-color: var(--gold);
    background: rgb(255 209 102 / 0.15);
  }
</style>
