<!-- @component What a tile does, in plain words beside its icons. A pack's text is only ever text here. -->
<script lang="ts">
  import StandInMark from "../../../shared/StandInMark.svelte";
  import { say } from "../telling";
  import type { Tile, TileHelp } from "../view";
  import PowerChip from "./PowerChip.svelte";

  /** `brief` only says that a tile is a stand-in, and not why. */
  let { tile, help, brief = false }: { tile: Tile; help: TileHelp; brief?: boolean } = $props();
</script>

<div class="words">
  <p class="muted">{help.kind}</p>
  {#each tile.powers as power, at (at)}
    <div class="line">
      <PowerChip of={power} />
      <p><b style:color="var(--phase-{power.action})">{say(`sort-${power.action}`)}:</b> {help.powers[at]}</p>
    </div>
  {/each}
  {#each tile.score as line, at (at)}
    <div class="line">
      <PowerChip of={line} />
      <p>{help.score[at]}</p>
    </div>
  {/each}
  {#each help.notes as note, at (at)}<p>{note}</p>{/each}
  {#if help.stand_in}
    <p class="muted stand-in">
      <StandInMark partly={tile.stand_in === "partly"} />{brief
        ? say("stand-in", { how: tile.stand_in })
        : help.stand_in}
    </p>
  {/if}
</div>

<style>
  .words {
    --glyph: 1.15em;
    display: grid;
    gap: 0.6em;
    align-content: start;
    min-width: 0;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .line > :global(:first-child) {
    float: left;
    margin-right: 0.4em;
  }

  p {
    margin: 0;
  }

  b {
    font-weight: 600;
  }

  .muted {
    color: var(--text-muted);
  }

  .stand-in {
    display: flex;
    gap: 0.5em;
    font-size: 0.85em;
  }
</style>
