<!-- @component A planet, or the space of a system: what it is, and whose units are there. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import Amount from "../cards/Amount.svelte";
  import Chip from "../cards/Chip.svelte";
  import Sign from "../cards/Sign.svelte";
  import Spread from "../cards/Spread.svelte";
  import { cardName, cardText } from "../cards/texts";
  import Who from "../cards/Who.svelte";
  import type { Play } from "../play.svelte";
  import { ownerOf } from "../view";
  import Section from "./Section.svelte";

  let { play, area }: { play: Play; area: string } = $props();
  const planet = $derived(play.catalogue.planets[area]);
  const system = $derived(play.catalogue.systems[area]);
  const owner = $derived(ownerOf(play.view, area));
  const held = $derived(play.view.players[owner ?? -1]?.planets[area]);
  const players = $derived([...play.view.players.entries()]);
  const guarded = $derived(play.view.custodians && planet?.system === play.view.galaxy[0]);
  const features = $derived(
    [system?.anomaly ?? [], play.view.wormholes[area] ?? [], guarded ? "custodians" : []].flat(),
  );
  const tokens = $derived(players.filter(([, it]) => it.tokens.includes(area)));
  const forces = $derived(players.filter(([, it]) => it.units[area]));
</script>

<Section title={planet ? play.name(area) : t("ti4-panel-space")}>
  {#if planet}
    <div class="facts">
      {#each ["resources", "influence"] as const as sign (sign)}
        <span>
          <Amount {sign} value={(held ?? planet)[sign]} /> <small aria-hidden="true">{cardName(sign)}</small>
        </span>
      {/each}
      {#if planet.trait}<span><Sign name={planet.trait} /> {cardName(planet.trait)}</span>{/if}
      {#if planet.specialty}<span>
          <Sign name={planet.specialty} />
          {t("ti4-panel-specialty", { color: cardName(planet.specialty) })}
        </span>{/if}
      {#if owner === null}<small>{t("ti4-panel-unclaimed")}</small>{:else}<Who {play} seat={owner} />{/if}
      {#if held?.exhausted}<small>{t("ti4-panel-exhausted")}</small>{/if}
    </div>
    {#each Object.entries(play.view.laws).filter(([, law]) => law.planet === area) as [id] (id)}
      <Spread><Chip {play} {id} /></Spread>
    {/each}
  {/if}
  {#each features as id (id)}<p><b>{play.name(id)}.</b> {cardText("help", id)}</p>{/each}
  {#if tokens.length}
    <div class="facts">
      <small>{t("ti4-panel-tokens-here")}</small>
      {#each tokens as [seat] (seat)}<Who {play} {seat} />{/each}
    </div>
  {/if}
  {#each forces as [seat, player] (seat)}
    <Spread>
      <Who {play} {seat} />
      {#each Object.entries(player.units[area] ?? {}) as [piece, count] (piece)}
        <button class="button" onclick={() => play.look({ kind: "component", id: piece, seat })}>
          <UnitIcon {piece} {seat} />{play.name(piece)} ×{count}
        </button>
      {/each}
      {#if player.production[area]}<small>{cardName("production")} {player.production[area]}</small>{/if}
    </Spread>
  {:else}
    <p>{t("ti4-panel-no-units")}</p>
  {/each}
</Section>

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1rem;
    align-items: center;
  }

  small {
    color: var(--text-muted);
  }

  b {
    color: var(--text);
  }

  .button {
    padding: 0 0.6em;
    border-color: var(--line);
    font-size: 0.85rem;
  }
</style>
