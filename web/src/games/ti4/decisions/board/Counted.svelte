<!-- @component Up to `most` units in all. A key of `among` is a piece or `piece:area`, and follows `verb` in an option. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import type { Play } from "../../play.svelte";
  import { systemOf, type Force } from "../../view";
  import { withCount } from "./hits";
  import UnitRow from "./UnitRow.svelte";

  interface Props {
    play: Play;
    verb: string;
    among: Force;
    most: number;
    counts: Force;
    onchange: (counts: Force) => void;
  }

  let { play, verb, among, most, counts, onchange }: Props = $props();
  const scattered = $derived(
    new Set(Object.keys(among).map((key) => systemOf(play.catalogue, key.split(":")[1] ?? ""))).size > 1,
  );
  const placeOf = (area: string) =>
    area in play.catalogue.planets
      ? play.name(area)
      : t("ti4-board-in-space", { system: scattered ? play.name(area) : null });
</script>

{#each Object.entries(among) as [key, stock] (key)}
  {const [piece = "", area] = $derived(key.split(":"))}
  <UnitRow
    {play}
    option="{verb}:{key}"
    {piece}
    note={area && placeOf(area)}
    of={stock}
    value={counts[key] ?? 0}
    max={Math.min(stock, most)}
    onchange={(count) => onchange(withCount(counts, key, count, most))}
  />
{/each}
