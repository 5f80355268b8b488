<!-- @component A player's bonus tokens: those in hand, the reserve, and the spent ones, face down unless one is wanted. -->
<script lang="ts">
  import Token from "../cards/Token.svelte";
  import { getPlay, type Spot } from "../play.svelte";
  import Mark from "../signs/Mark.svelte";
  import Thing from "../Thing.svelte";
  import { playerAt } from "../view";
  import { ui } from "../words";

  let { seat }: { seat: number } = $props();
  const play = getPlay();

  const player = $derived(playerAt(play.view, seat));
  const mine = $derived(seat === play.session.seat);
  const reusing = $derived(mine && play.session.prompt?.kind === "reuse");

  function pile(name: string, tokens: string[]): (Spot & { count: number; pile: string })[] {
    return [...new Set(tokens)].map((id) => ({
      ref: `token:${id}`,
      key: mine ? `${name}:${id}` : null,
      count: tokens.filter((it) => it === id).length,
      pile: name,
    }));
  }
  const spent = $derived(pile("spent", player.spent));
  const row = $derived(
    reusing ? spent : [...pile("token", player.tokens), ...pile("reserve", player.reserve)],
  );
</script>

<div class="tokens" role="group" aria-label={ui("tokens")}>
  {#each row as spot (`${spot.pile} ${spot.ref}`)}
    <Thing
      {spot}
      {row}
      small
      label={ui("token", { name: play.help(spot.ref).name, pile: spot.pile, count: spot.count })}
    >
      <span class={["place", spot.pile]}>
        <Token ref={spot.ref} />
        {#if spot.count > 1}<i>×{spot.count}</i>{/if}
        {#if spot.pile === "reserve"}<i><Mark sign="clock" colour="var(--ink)" /></i>{/if}
      </span>
    </Thing>
  {:else}
    <span class="none">{ui("no-tokens")}</span>
  {/each}
  {#if spent.length && !reusing}
    <button class="bare none spent-pile" onclick={() => play.read(spent)}>
      {ui("spent", { count: player.spent.length })}
    </button>
  {/if}
</div>

<style>
  .tokens {
    display: flex;
    flex: 1 1 12rem;
    flex-wrap: wrap;
    gap: 2px 4px;
    align-items: center;
    min-height: var(--target);
  }

  .place {
    display: grid;
    place-content: center;
    width: var(--target);
    height: var(--target);
    font-size: 17px;
  }

  i {
    position: absolute;
    right: -1px;
    bottom: -1px;
    padding: 1px 2px;
    border-radius: 5px;
    background: var(--text);
    color: var(--ink);
    font-size: 10px;
    font-style: normal;
    font-weight: 700;
  }

  .none {
    padding: 0 0.4rem;
    color: var(--text-muted);
    font-size: 12px;
  }

  .spent-pile {
    min-height: var(--target);
    margin-left: auto;
    text-decoration: underline dotted;
  }
</style>
