<!-- @component A tile from the hand, and its place in the galaxy. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { vacancy } from "../../map/geometry";
  import LooseTiles from "../../map/LooseTiles.svelte";
  import type { DecisionProps } from "../decision";
  import { argumentsOf, objectsOf } from "../options";
  import Warnings from "./Warnings.svelte";

  let { play, prompt }: DecisionProps = $props();
  const { tiles, forced } = $derived(prompt.context as { tiles: string[]; forced: boolean });
  const open = $derived(objectsOf(prompt, "lay"));
  let ownTile = $state<string>();
  let ownPlace = $state<string>();
  const tile = $derived(ownTile ?? open[0] ?? "");
  /** The option for each place that can take the tile. */
  const places = $derived(
    Object.fromEntries(
      argumentsOf(prompt, "lay").flatMap(([it, position]) =>
        it === tile ? [[vacancy(Number(position)), `lay:${tile}:${position}`]] : [],
      ),
    ),
  );
  const glowing = $derived(Object.keys(places));
  const place = $derived(glowing.length === 1 ? glowing[0] : glowing.find((it) => it === ownPlace));

  $effect(() => {
    const option = place && places[place];
    const ring = play.view.open_positions.map(vacancy);
    play.picks = {
      glowing,
      chosen: place ? [place] : [],
      frame: [...ring, ...play.view.galaxy.slice(0, 1).filter((it) => it !== null)],
      preview: place ? { system: tile, place } : undefined,
      onpick: (picked) => (ownPlace = picked),
      why: (area) => (ring.includes(area) && !glowing.includes(area) ? t("ti4-board-why-clash") : undefined),
    };
    play.bar = {
      text: t("ti4-board-lay"),
      detail: play.name(tile),
      confirm: option ? { label: t("ti4-board-do-lay"), onclick: () => play.send([option]) } : undefined,
      onclear: ownPlace ? () => (ownPlace = undefined) : undefined,
    };
  });
</script>

<LooseTiles {play} {tiles} {open} chosen={tile} onpick={(picked) => (ownTile = picked)} />
<Warnings
  warnings={forced
    ? [t("ti4-board-lay-forced")]
    : glowing.length < play.view.open_positions.length || open.length < tiles.length
      ? [t("ti4-board-why-clash")]
      : []}
/>
