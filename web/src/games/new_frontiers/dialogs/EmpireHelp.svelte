<!-- @component An empire's counters in words and, where it is drawn small, its mat in full. -->
<script lang="ts">
  import { list } from "../../../shared/i18n.svelte";
  import { holdings } from "../board/holdings";
  import Mat from "../board/Mat.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { spellGain } from "../tiles/spell";
  import { playerAt } from "../view";
  import Legend from "./Legend.svelte";

  let { seat }: { seat: number } = $props();
  const play = getPlay();
  const player = $derived(playerAt(play.view, seat));
  const counters = $derived(
    holdings(player, play.view).map(
      ({ name, glyphs, count }) =>
        [glyphs, `${say(`stat-${name}`, { count })}. ${say(`stat-${name}-help`)}`] as const,
    ),
  );
  const military = $derived(
    [...player.colonies, ...player.developments].flatMap((id) => {
      const { name, powers } = play.help(id);
      return play
        .tile(id)
        .powers.flatMap((power, at) =>
          power.effect.military ? [[spellGain(power), `${name}: ${powers[at]}`] as const] : [],
        );
    }),
  );
  const stocked = $derived([
    ...player.stockpile.goods.map((good) => say("good", { good })),
    ...player.stockpile.worlds.map((id) => play.help(id).name),
  ]);
</script>

{#if !play.tabbed.current && seat !== play.seats[0]}<div><Mat {seat} size="full" inDialog /></div>{/if}
<Legend entries={[...counters, ...military]} />
{#if stocked.length}<p>{say("stocked", { things: list(stocked) })}</p>{/if}

<style>
  div {
    margin-bottom: 1rem;
  }
</style>
