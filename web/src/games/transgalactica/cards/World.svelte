<!-- @component A planet's tile, in the text's size: its name, its globe, what it yields and its reward. -->
<script lang="ts">
  import Globe from "../../../shared/art/Globe.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import { PLANET_TYPES } from "../signs/signs";
  import { spellEffects } from "../signs/spell";
  import { looksOf } from "./art";
  import { getShelf } from "./shelf";

  let { id }: { id: string } = $props();
  const shelf = getShelf();

  const planet = $derived(shelf.box.planet(id));
  const looks = $derived(looksOf(planet));
  const yields = $derived.by(() => {
    const kinds = shelf.box.catalogue.yields[id] ?? [];
    const signs = kinds.length > 2 ? (["any"] as const) : kinds;
    return [...signs, ...(planet.colours.includes("gray") ? (["ship"] as const) : [])].map((sign) => ({
      sign,
    }));
  });

  /** The colours share the globe in slanting bands. */
  function band(at: number): string | undefined {
    const x = 12 + (76 * at) / looks.length;
    return at ? `polygon(${x + 14}% 0, 100% 0, 100% 100%, ${x - 14}% 100%)` : undefined;
  }
</script>

<span class="world">
  {#each looks as { hue, terrain, gray }, at (at)}
    <svg viewBox="-62 -62 124 124" class={{ gray }} style:clip-path={band(at)} aria-hidden="true">
      <Globe {id} {terrain} {hue} orbit="none" />
    </svg>
  {/each}
  <span class="name">{shelf.help(`planet:${id}`).name}<Glyphs glyphs={yields} /></span>
  {#if planet.type !== "centre"}
    <span class={["reward", planet.type]}>
      <Mark sign={PLANET_TYPES[planet.type]} colour="var(--ink)" />
      <Glyphs glyphs={spellEffects(planet.effects)} />
    </span>
  {/if}
</span>

<style>
  .world {
    --wrap: nowrap;
    position: relative;
    display: block;
    width: 5.2em;
    height: 5.2em;
  }

  svg {
    position: absolute;
    inset: 0.1em;
    width: 5em;
    height: 5em;
  }

  .gray {
    filter: saturate(0.15);
  }

  .name,
  .reward {
    position: absolute;
    left: 50%;
    display: flex;
    gap: 0.15em;
    align-items: center;
    border-radius: 0.6em;
    background: rgb(7 11 24 / 0.85);
    white-space: nowrap;
    translate: -50%;
  }

  .name {
    --sign: 0.95em;
    top: -0.15em;
    padding: 0.05em 0.3em;
    font-weight: 600;
    font-stretch: 75%;
  }

  .reward {
    --sign: 1.1em;
    --tint: #e3b27e;
    bottom: -0.2em;
    padding-right: 0.25em;
    border: 0.08em solid var(--tint);
    overflow: hidden;
  }

  .reward > :global(svg) {
    box-sizing: content-box;
    width: 0.9em;
    padding: 0.12em 0.12em 0.12em 0.2em;
    background: var(--tint);
  }

  .action {
    --tint: #9fdcff;
  }

  .wild {
    --tint: #b5f08a;
  }
</style>
