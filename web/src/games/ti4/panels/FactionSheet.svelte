<!-- @component A faction as it comes in the box: abilities, own units and technologies, and what it starts with. -->
<script lang="ts">
  import { list, t } from "../../../shared/i18n.svelte";
  import Emblem from "../art/Emblem.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import Amount from "../cards/Amount.svelte";
  import Chip from "../cards/Chip.svelte";
  import Face from "../cards/Face.svelte";
  import PlanetCard from "../cards/PlanetCard.svelte";
  import Spread from "../cards/Spread.svelte";
  import { cardText } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import type { Faction } from "../view";
  import Section from "./Section.svelte";

  let { play, faction }: { play: Play; faction: Faction } = $props();
  const { units, technologies, systems, notes } = $derived(play.catalogue);
  const seat = $derived(play.view.players.findIndex((it) => it.faction === faction.id));
  const groups = $derived({
    abilities: faction.abilities,
    "own-units": Object.values(units).filter((it) => it.faction === faction.id && !it.tech),
    "own-technologies": Object.values(technologies).filter((it) => it.faction === faction.id),
    "own-note": Object.values(notes).filter(
      (it) => it.faction === faction.id && !play.view.options.first_game,
    ),
  });
</script>

<div class="about">
  <Emblem faction={faction.id} seat={seat < 0 ? null : seat} size="3.5rem" />
  <p>{cardText("help", faction.id)}</p>
</div>
<div class="groups">
  {#each Object.entries(groups).filter(([, cards]) => cards.length) as [name, cards] (name)}
    <Section title={t(`ti4-panel-${name}`)}>
      <Spread width="16rem">
        {#each cards as { id } (id)}<Face {play} {id} still />{/each}
      </Spread>
    </Section>
  {/each}
</div>
<Section title={t("ti4-panel-start")}>
  {#snippet aside()}<span>
      {play.name("commodities")}
      <Amount sign="commodities" value={faction.commodities} />
    </span>{/snippet}
  <Spread>
    {#each systems[faction.home_system]?.planets ?? [] as id (id)}<PlanetCard
        {play}
        {id}
        dimmed={false}
      />{/each}
    {#each faction.starting_technologies as id (id)}<Chip
        {play}
        {id}
        open={false}
        onclick={() => play.look(id)}
      />{/each}
  </Spread>
  {#if faction.starting_choice.length}<p>
      {t("ti4-panel-starting-choice", { cards: list(faction.starting_choice.map(play.name)) })}
    </p>{/if}
  <Spread>
    {#each Object.entries(faction.starting_units) as [piece, count] (piece)}
      <span class="unit"><UnitIcon {piece} /> {play.name(piece)} <b>×{count}</b></span>
    {/each}
  </Spread>
</Section>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.9rem;
  }

  .about {
    display: flex;
    gap: 1rem;
    align-items: center;
  }

  p {
    margin: 0;
    line-height: 1.3;
  }

  .unit {
    margin-right: 0.4rem;
    font-size: 0.88rem;
  }
</style>
