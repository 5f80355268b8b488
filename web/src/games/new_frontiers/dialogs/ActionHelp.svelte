<!-- @component An action tile, and the viewer's powers that act in it. -->
<script lang="ts">
  import RuleLink from "../../../shell/guide/RuleLink.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import PowerChip from "../tiles/PowerChip.svelte";
  import type { Action } from "../view";

  let { action }: { action: Action } = $props();
  const play = getPlay();

  const by = $derived(play.view.track.find(({ selected }) => selected === action));
  const player = $derived(play.view.players[play.session.seat ?? -1]);
  const powers = $derived(
    [...(player?.colonies ?? []), ...(player?.developments ?? [])]
      .flatMap((id) => play.tile(id).powers.map((power, at) => ({ power, at, help: play.help(id) })))
      .filter(({ power }) => action.split("_").includes(power.action)),
  );
</script>

<p><b>{say(`action-${action}-help`, { credits: play.view.produce_credits })}</b></p>
<p>{say(`rules-${action}`)}</p>
{#if by}<p>{say("selected-by", { name: play.session.nameOf(by.seat) })} <RuleLink section="round" /></p>{/if}
{#if powers.length}
  <h3>{say("your-powers")}</h3>
  {#each powers as { power, at, help }, n (n)}
    <div><PowerChip of={power} /><span><b>{help.name}:</b> {help.powers[at]}</span></div>
  {/each}
{/if}

<style>
  div {
    --glyph: 1.3rem;
    display: grid;
    justify-items: start;
    margin-top: 0.5rem;
    line-height: 1.3;
  }

  b {
    font-weight: 600;
  }
</style>
