<!-- @component A piece or a part of a board, as the table draws and explains it. -->
<script lang="ts">
  import type { Path } from "../../../shell/editor/editor";
  import TrackFace from "../board/TrackFace.svelte";
  import Face from "../guide/Face.svelte";
  import type { Catalogue } from "../view";
  import { helpOf } from "../words";
  import { refOf } from "./refs";

  let { catalogue, path, id }: { catalogue: Catalogue; path: Path; id: string } = $props();

  const track = $derived(path[0] === "tracks" ? catalogue.pack.tracks.find((it) => it.id === id) : undefined);
  /** What the colours yield is shown by a planet of each. */
  const samples = $derived(
    ["green", "yellow", "purple"].flatMap((colour) => {
      const planet = catalogue.pack.planets.find(({ colours }) => colours.join() === colour);
      return planet ? `planet:${planet.id}` : [];
    }),
  );
</script>

{#key catalogue}
  {#if path[0] === "production_by_colour"}
    <div class="samples">
      {#each samples as ref (ref)}<Face {catalogue} id={ref} />{/each}
    </div>
  {:else}
    {const ref = $derived(refOf(path, id))}
    {const { kind, lines } = $derived(helpOf(catalogue, ref))}
    <div class={["piece", { track }]} data-wide={track && ""}>
      <div class="face">
        {#if track}<TrackFace {track} />{:else}<Face {catalogue} id={ref} />{/if}
      </div>
      <div>
        {#if !track}<p class="kind">{kind}</p>{/if}
        {#each lines as line, at (at)}<p>{line}</p>{/each}
      </div>
    </div>
  {/if}
{/key}

<style>
  .samples {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2rem;
    justify-content: center;
  }

  .piece {
    display: grid;
    grid-template-columns: 9rem minmax(0, 1fr);
    gap: 0.75rem;
    font-size: 0.85rem;
  }

  .track {
    --track: 4rem;
    grid-template-columns: minmax(0, 1fr);
  }

  .face {
    border-radius: 8px;
  }

  p {
    margin: 0 0 0.4rem;
    line-height: 1.25;
  }

  .kind {
    color: var(--text-muted);
  }

  @media (width >= 1200px) {
    .piece:not(.track) {
      grid-template-columns: minmax(0, 1fr);
      font-size: 0.95rem;

      .face {
        justify-self: center;
        width: 11rem;
      }
    }
  }
</style>
