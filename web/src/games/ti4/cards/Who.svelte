<!-- @component A player's emblem and name. -->
<script lang="ts">
  import Emblem from "../art/Emblem.svelte";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";

  /** With `bare`, only a screen reader and the tooltip give the name. */
  let { play, seat, bare = false }: { play: Play; seat: number; bare?: boolean } = $props();
  const name = $derived(play.session.nameOf(seat));
</script>

<span class="who" title={name}>
  <Emblem faction={playerAt(play.view, seat).faction} {seat} size="1.25em" />
  <span class={bare ? "visually-hidden" : "name"}>{name}</span>
</span>

<style>
  .who {
    position: relative;
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    vertical-align: bottom;
  }

  .name {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
