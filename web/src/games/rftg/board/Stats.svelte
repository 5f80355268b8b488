<!-- @component A seat's hand size, chips and military. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import type { IconName } from "../../../shared/icons";
  import { signed, type Glyph } from "../../../shared/glyphs/glyph";
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import type { Good } from "../cards/types";
  import { getPlay } from "../play.svelte";
  import { playerAt } from "../view";
  import Counter from "../../../shell/Counter.svelte";

  let { seat }: { seat: number } = $props();
  const play = getPlay();
  const player = $derived(playerAt(play.view, seat));

  const glyphOf = (against: string): Glyph =>
    against === "rebel" ? { is: "keyword", keyword: against } : { is: "good", good: against as Good };
</script>

{#snippet stat(name: string, icon: IconName, count: number)}
  {const label = $derived(t(`rftg-stat-${name}`, { count }))}
  <span class={name} role="img" aria-label={label} title={label} data-anchor="{name}:{seat}">
    <Icon name={icon} size="1.1em" /><Counter value={count} />
  </span>
{/snippet}

<div class="stats">
  {@render stat("hand", "hand", player.hand_size)}
  {@render stat("chips", "chips", player.chips)}
  {@render stat("military", "military", player.military)}
  {#each Object.entries(player.special_military) as [against, count] (against)}
    {const label = $derived(t("rftg-stat-special", { against, count }))}
    <span class="special" role="img" aria-label={label} title={label}>
      {signed(count)}<Glyphs glyphs={[glyphOf(against)]} />
    </span>
  {/each}
</div>

<style>
  .stats {
    display: flex;
    flex-wrap: wrap;
    grid-area: stats;
    gap: 0 0.65rem;
    align-items: center;
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.2;
  }

  span {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }

  /* Above the track's button, so that a mouse finds each figure's own title. */
  @media (hover: hover) {
    span {
      z-index: 1;
    }
  }

  .chips {
    color: var(--gold);
  }

  .military,
  .special {
    color: var(--danger);
  }

  .special {
    --glyph: 1.15em;
    gap: 0;
    margin-left: -0.35rem;
    font-size: 0.82rem;
  }
</style>
