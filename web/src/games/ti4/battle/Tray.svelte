<!-- @component The battle tray: both sides' units, dice, hits and losses. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { insist } from "../../../api/http";
  import type { Return } from "../../../api/types";
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { shrug } from "../../../shell/attempt.svelte";
  import { standingLog } from "../../../shell/standing";
  import Emblem from "../art/Emblem.svelte";
  import { size } from "../map/forces";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";
  import { lastBattle, lastUndoInBattle, standing } from "./battle";
  import Die from "./Die.svelte";
  import FightForecast from "./FightForecast.svelte";
  import Units from "./Units.svelte";

  /** On a phone the tray makes way for these prompts. */
  const ABOUT_THE_MAP = ["land", "produce", "retreat", "evacuate", "bombard", "next_planet", "custodians"];

  let { play }: { play: Play } = $props();
  const { view, catalogue, session } = $derived(play);
  let returns = $state.raw<Return[]>([]);
  const log = $derived(standingLog(session.log, returns));
  const battle = $derived(lastBattle(log, view, catalogue));
  let closed = $state(-1);

  // The log does not say how far back an undo went.
  const undo = $derived(lastUndoInBattle(session.log, catalogue));
  $effect(() => {
    if (undo < 0 || untrack(() => returns).some(({ event }) => event === undo)) return;
    const leaving = new AbortController();
    untrack(() => insist(session.returns, leaving.signal)).then((found) => {
      if (!leaving.signal.aborted) returns = found;
    }, shrug);
    return () => leaving.abort();
  });

  /** A player's own battle stays after its turn, until they act again, since bots move on at once. */
  const shown = $derived.by(() => {
    if (!battle || battle.index === closed) return false;
    if (!battle.past) return !play.phone.current || !ABOUT_THE_MAP.includes(session.prompt?.kind ?? "");
    const since = log.slice(battle.index);
    const acted = since.some(
      ({ key, args }) =>
        key === "phase" ||
        (args.seat === play.seat && ["activated", "strategic_action", "passed"].includes(key)),
    );
    return !acted && battle.sides.some(({ seat }) => seat === play.seat);
  });
  const sides = $derived(
    battle?.sides.map((side) => ({
      ...side,
      force: battle.past ? {} : standing(view, catalogue, battle.area, side.seat),
    })) ?? [],
  );
  const title = $derived.by(() => {
    const ground = Boolean(battle && battle.area in catalogue.planets);
    return t(battle?.round ? "ti4-board-combat" : "ti4-board-under-fire", { ground });
  });
  const stage = $derived.by(() => {
    if (battle?.winner === undefined)
      return battle?.round ? t("ti4-board-round", { round: battle.round }) : "";
    if (battle.winner === null) return t("ti4-board-no-winner");
    return t("ti4-board-winner", { name: session.nameOf(battle.winner), you: battle.winner === play.seat });
  });
</script>

{#if battle && shown}
  <section class="tray" aria-label={t("ti4-board-battle")} data-battle={battle.area}>
    <header>
      <h2>{title} <span>{play.name(battle.area)}</span></h2>
      <b class="stage">{stage}</b>
      {#if battle.past || battle.winner !== undefined}
        <button
          class="button quiet round"
          aria-label={t("dialog-close")}
          onclick={() => (closed = battle.index)}
        >
          <Icon name="close" />
        </button>
      {/if}
    </header>
    <div class="sides">
      {#each sides as { seat, force, roll, lost } (seat)}
        <div class="side" style:--seat="var(--seat-{seat})">
          <h3><Emblem faction={playerAt(view, seat).faction} {seat} size="1.2em" />{session.nameOf(seat)}</h3>
          <Units {play} {force} {seat} />
          {#if battle.retreating === seat}<p class="retreat">{t("ti4-board-retreating")}</p>{/if}
          {#if roll}
            {#key roll.index}
              <div class="dice">
                {#each roll.dice as die, order (order)}<Die {play} {die} {order} />{/each}
              </div>
            {/key}
            <p class="hits">
              {#if roll.purpose !== "combat"}<span>{play.name(roll.purpose)}:</span>{/if}
              {t("ti4-board-hits", { count: roll.hits })}
            </p>
          {/if}
          {#if size(lost)}<p class="lost">{t("ti4-board-lost")} <Units {play} force={lost} /></p>{/if}
        </div>
      {/each}
    </div>
    {#if battle.round && battle.winner === undefined}
      {#key battle.index}
        <FightForecast {play} area={battle.area} round={battle.round} index={battle.index} {sides} />
      {/key}
    {/if}
  </section>
{/if}

<style>
  .tray {
    display: grid;
    flex: 0 1 auto;
    gap: 0.3rem;
    max-height: 42dvh;
    padding: 0.4rem 0.55rem 0.5rem;
    overflow: auto;
    border: 1px solid #8a4450;
    border-radius: var(--radius-large);
    background: linear-gradient(#331a2c, var(--surface) 4rem);
  }

  header {
    display: flex;
    gap: 0.4rem;
    align-items: center;

    button {
      margin: -0.4rem -0.5rem -0.4rem -0.3rem;
    }
  }

  h2 {
    flex: 1;
    font-size: 1rem;

    span {
      display: block;
      color: var(--text-muted);
      font-size: 0.8rem;
      font-weight: 400;
    }
  }

  .stage {
    max-width: 45%;
    color: var(--gold);
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: right;
  }

  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    min-width: 0;
    padding: 0.3rem 0.4rem;
    border-top: 2px solid var(--seat);
    border-radius: 0 0 var(--radius) var(--radius);
    background: rgb(7 11 24 / 0.6);
  }

  h3 {
    display: flex;
    gap: 0.3em;
    align-items: center;
    font-size: 0.9rem;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }

  p {
    margin: 0;
    font-size: 0.85rem;
    line-height: 1.2;
  }

  .hits {
    font-weight: 700;

    span {
      color: var(--text-muted);
      font-weight: 400;
    }
  }

  @media (width < 900px) {
    h2 span {
      display: inline;
    }

    .side {
      gap: 0.1rem;
    }
  }

  .retreat,
  .lost {
    color: var(--danger);
  }
</style>
