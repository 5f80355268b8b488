<!-- @component Tiles that are not on the table yet. Those that cannot be chosen open large when pressed. -->
<script lang="ts">
  import Pictured from "../../../shared/Pictured.svelte";
  import type { Play } from "../play.svelte";
  import { systemText } from "./describing";
  import SystemPieces from "./SystemPieces.svelte";
  import Tile from "./Tile.svelte";

  interface Props {
    play: Play;
    tiles: readonly string[];
    open?: readonly string[];
    chosen?: string;
    onpick?: (tile: string) => void;
  }

  let { play, tiles, open = [], chosen, onpick }: Props = $props();
</script>

<div class={["tiles", { row: play.phone.current }]}>
  {#each tiles as system (system)}
    <button
      class={["bare", { dimmed: open.length && !open.includes(system) }]}
      aria-pressed={open.includes(system) ? system === chosen : undefined}
      data-tile={system}
      onclick={() => (open.includes(system) ? onpick?.(system) : play.look(system))}
    >
      <Pictured label="{play.name(system)}. {systemText(play, system)}">
        <svg viewBox="-100 -87 200 174" aria-hidden="true">
          <Tile catalogue={play.catalogue} {system} />
          <SystemPieces {play} {system} />
        </svg>
      </Pictured>
    </button>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
    gap: 0.3rem;
  }

  .row {
    display: flex;
    overflow-x: auto;

    button {
      flex: 0 0 7rem;
    }
  }

  button {
    padding: 0.15rem;
    border-radius: var(--radius);
  }

  [aria-pressed="true"] {
    background: rgb(255 209 102 / 0.2);
    box-shadow: inset 0 0 0 3px var(--gold);
  }

  svg {
    display: block;
  }
</style>
