<!-- @component A player in the strip: score, strategy cards, tokens and goods. It opens their sheet. -->
<script lang="ts">
  import { list, t } from "../../../shared/i18n.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import BotMark from "../../../shell/BotMark.svelte";
  import { withStandIn } from "../../../shell/names";
  import Emblem from "../art/Emblem.svelte";
  import Amount from "../cards/Amount.svelte";
  import Initiative from "../cards/Initiative.svelte";
  import Sign from "../cards/Sign.svelte";
  import { cardName } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";
  import { factionName } from "../words";
  import { readyWorth } from "./holdings";

  let { play, seat }: { play: Play; seat: number } = $props();
  const player = $derived(playerAt(play.view, seat));
  const { phase, active, speaker, points_to_win } = $derived(play.view);
  const turn = $derived(phase === "action" ? active === seat : play.session.table.waiting_for.includes(seat));
  const out = $derived(
    player.eliminated ? "eliminated" : phase === "action" && player.passed ? "passed" : null,
  );
  const faction = $derived(player.faction && factionName(player.faction));
  const label = $derived(
    list(
      [
        withStandIn(play.session.table, seat, play.session.nameOf(seat)),
        faction,
        t("ti4-panel-points-of", { count: player.points, target: points_to_win }),
        ...player.strategy_cards.map(cardName),
        speaker === seat && cardName("speaker"),
        turn && t("ti4-panel-on-turn"),
        out && t(`ti4-panel-${out}`),
      ].filter((it): it is string => Boolean(it)),
    ),
  );
</script>

<button
  class={["tile bare", { turn, out, mine: seat === play.seat }]}
  style:--color="var(--seat-{seat})"
  data-player={seat}
  onclick={() => play.look(seat)}
>
  <Pictured {label}>
    <span class="top">
      <Emblem faction={player.faction} {seat} size="1.35em" />
      <span class="name">
        <b>{play.session.nameOf(seat)}</b> <small>{out ? t(`ti4-panel-${out}`) : faction}</small>
      </span>
      <BotMark corner table={play.session.table} {seat} />
      {#if speaker === seat}<span class="speaker" title={cardName("speaker")}>
          <Sign name="speaker" />
        </span>{/if}
      {#key player.points}<b class="points">{player.points}</b>{/key}
    </span>
    <span class="middle">
      <span class="cards">
        {#if play.view.initiative_zero === seat}<Initiative number={0} />{/if}
        {#each player.strategy_cards as id (id)}
          {const used = $derived(player.exhausted.includes(id))}
          <span title={cardName(id)} class={{ used }}>
            <Initiative number={play.catalogue.strategy_cards[id]?.initiative ?? 0} {used} />
            <span class="card-name">{cardName(id)}</span>
          </span>
        {/each}
      </span>
      <span class="pools">
        {#each ["tactic", "fleet", "strategy"] as const as pool (pool)}<Amount
            sign={pool}
            value={player.pools[pool] ?? 0}
          />{/each}
      </span>
    </span>
    <span class="goods">
      <Amount sign="resources" value={readyWorth(player, "resources").ready} />
      <Amount sign="influence" value={readyWorth(player, "influence").ready} />
      <Amount sign="trade_goods" value={player.trade_goods} />
      <Amount sign="commodities" value={player.commodities} />
      <Amount sign="action_cards" value={player.action_cards} />
      <Amount sign="secrets" value={player.secret_objectives} />
    </span>
    <span class="track">
      {#each { length: points_to_win }, at}<i class={{ won: at < player.points }}></i>{/each}
    </span>
  </Pictured>
</button>

<style>
  .tile {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 0.2rem 0.5rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-glass);
    font-size: 0.8rem;
    line-height: 1.15;
    transition: box-shadow var(--slow);

    &:hover {
      border-color: var(--color);
    }
  }

  .mine {
    background: color-mix(in srgb, var(--color) 14%, var(--surface));
  }

  .turn {
    border-color: var(--color);
    box-shadow:
      0 0 0 1px var(--color),
      0 0 12px color-mix(in srgb, var(--color) 60%, transparent);
  }

  .out {
    border-style: dashed;
    background: none;
    color: var(--text-muted);
  }

  .top,
  .middle,
  .cards,
  .cards > span,
  .pools,
  .goods,
  .track {
    display: flex;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
  }

  .top {
    font-size: 0.92rem;
  }

  .name,
  .card-name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small,
  .used {
    color: var(--text-muted);
  }

  .used .card-name {
    text-decoration: line-through;
  }

  .points {
    margin-left: auto;
    color: var(--gold);
    font-size: 1.3rem;
    line-height: 1;
    animation: tick var(--slow) ease-out;
  }

  .middle {
    justify-content: space-between;
    min-height: 1.35em;
  }

  .pools {
    flex: none;
  }

  .goods {
    justify-content: space-between;
    max-width: 17rem;
  }

  .track {
    gap: 2px;
    margin-top: 1px;
  }

  i {
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: var(--surface-high);
    transition: background var(--slow);
  }

  .won {
    background: var(--color);
  }

  @container (width < 300px) {
    .cards:has(> :nth-child(2)) .card-name {
      display: none;
    }
  }

  @container (width < 170px) {
    .tile {
      min-height: var(--target);
      padding-inline: 0.3rem;
    }

    .goods,
    .card-name,
    small {
      display: none;
    }

    .track,
    .cards {
      gap: 1px;
    }

    /* Pools that do not fit beside the cards wrap out of sight. The player's sheet has them. */
    .middle {
      flex-wrap: wrap;
      gap: 1em 2px;
      height: 1.35em;
      overflow: hidden;
    }

    .pools {
      gap: 0.15em;
      margin-left: auto;
      font-stretch: 80%;
    }
  }

  @container (width < 120px) {
    .pools {
      display: none;
    }

    .top {
      gap: 0.2em;
      font-size: 0.8rem;
    }

    .name {
      font-stretch: 70%;
    }

    .speaker {
      position: absolute;
      right: 0.3rem;
      bottom: 0.75rem;
    }
  }

  @container (width < 80px) {
    .name {
      display: none;
    }
  }

  @keyframes tick {
    from {
      scale: 1.8;
    }
  }
</style>
