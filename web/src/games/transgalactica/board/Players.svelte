<!-- @component The round, and the players in their order of priority. Each opens its control panel. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { t } from "../../../shared/i18n.svelte";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import BotMark from "../../../shell/BotMark.svelte";
  import Counter from "../../../shell/Counter.svelte";
  import { withStandIn } from "../../../shell/names";
  import ScoreBadge from "../../../shell/ScoreBadge.svelte";
  import SeatName from "../../../shell/SeatName.svelte";
  import Token from "../cards/Token.svelte";
  import Workers from "../panel/Workers.svelte";
  import { getPlay } from "../play.svelte";
  import Mark from "../signs/Mark.svelte";
  import Thing from "../Thing.svelte";
  import { ITEMS, playerAt } from "../view";
  import { ui } from "../words";

  const play = getPlay();
  const { view, session } = $derived(play);
  const narrow = $derived(play.narrow.current);
  const nextToken = $derived(view.round < view.options.rounds && view.stacks[`round:${view.round + 1}`]?.[0]);
</script>

<section class={{ narrow }} aria-label={play.help("board:priority").name}>
  <Thing spot={{ ref: "board:rounds" }} stop small>
    <span class="round">
      <span><small>{ui("round")}</small><b>{view.round}<small>/{view.options.rounds}</small></b></span>
      {#if nextToken && !narrow}<Token ref="token:{nextToken}" />{/if}
    </span>
  </Thing>
  <ol>
    {#each view.order as seat (seat)}
      {const player = $derived(playerAt(view, seat))}
      {const name = $derived(session.nameOf(seat))}
      {const inFull = $derived(withStandIn(session.table, seat, name))}
      {const total = $derived(session.result?.scores[seat] ?? player.score.track)}
      {const active = $derived(view.active === seat && !session.result)}
      {const resting = $derived(player.passed && !active && view.stage === "actions")}
      <li
        class={{ active, resting, me: seat === session.seat, lit: play.lit.includes(`seat:${seat}`) }}
        style:--seat="var(--seat-{seat})"
        data-anchor="seat:{seat}"
        animate:flip={{ duration: 500 * session.pace }}
      >
        <button class="bare" data-panel={seat} onclick={() => (play.panelOf = seat)}>
          <Pictured label={ui("player", { name: inFull, vp: total, active, passed: resting })}>
            <span class="line">
              {#if narrow}
                <SeatMark {seat} size="0.9em" /><span class="name">
                  {seat === session.seat ? t("seat-you") : name}
                </span>
                <BotMark corner table={session.table} {seat} />
              {:else}
                <SeatName {session} {seat} />
                {#if seat === session.seat}<small>({t("seat-you")})</small>{/if}
                {#if resting}<small>{ui("passed")}</small>{/if}
              {/if}
            </span>
            <span class="line">
              {#if narrow}
                <b data-score={seat}><Counter value={total} /></b>
              {:else}
                {#each ITEMS as item (item)}<span class="item">
                    <Mark sign={item} />{player[item]}
                  </span>{/each}
              {/if}
              <Workers {seat} />
            </span>
          </Pictured>
        </button>
        {#if !narrow}<ScoreBadge {seat} {name} {total} onclick={() => (play.scoreOf = seat)} />{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section,
  ol,
  .round,
  .line,
  .item {
    display: flex;
    min-width: 0;
  }

  section,
  ol {
    flex: 1;
    gap: 6px;
  }

  section > :global(.thing) {
    flex: none;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .round {
    gap: 0.6em;
    align-items: center;
    min-width: var(--target);
    padding: 0 0.5em;
    border: 1px solid var(--line);
    border-radius: inherit;
    background: var(--surface);
    font-size: 13px;

    & > span:first-child {
      display: grid;
      justify-items: center;
    }

    b {
      font-size: 1.25rem;
    }
  }

  small {
    color: var(--text-muted);
    font-size: 0.75rem;
    font-weight: 400;
  }

  li {
    display: grid;
    flex: 1 1 0;
    grid-template: "who score" / minmax(0, 1fr) auto;
    min-width: 0;
    max-width: 22rem;
    padding-right: 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    transition: box-shadow var(--slow);
  }

  .me {
    background: color-mix(in srgb, var(--seat) 13%, var(--surface));
  }

  .active {
    border-color: var(--seat);
    box-shadow:
      inset 0 -3px var(--seat),
      0 0 12px color-mix(in srgb, var(--seat) 45%, transparent);
  }

  .lit {
    box-shadow: 0 0 0 2px #fff;
  }

  button {
    position: relative;
    display: grid;
    align-content: center;
    min-height: var(--target);
    padding: 0 0.2rem 0 0.5rem;
    border-radius: var(--radius);
    line-height: 1.25;
  }

  .line {
    --sign: 1em;
    gap: 0.35em;
    align-items: center;
    overflow: hidden;
    font-size: 0.92rem;
    font-weight: 600;
  }

  .item {
    flex: none;
    align-items: center;
    font-stretch: 85%;
  }

  .name {
    flex: 1;
    overflow: hidden;
    font-size: 0.8rem;
    font-stretch: 70%;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .line b {
    font-stretch: 80%;
    color: var(--gold);
  }

  .narrow,
  .narrow ol {
    gap: 4px;
  }

  .narrow .resting .name {
    color: var(--text-muted);
    font-style: italic;
    font-weight: 400;
  }

  .narrow button {
    padding: 0 0 0 3px;
  }

  .narrow .line {
    gap: 2px;
  }
</style>
