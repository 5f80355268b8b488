<!-- @component All that is known of one player. -->
<script lang="ts">
  import { list, t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Emblem from "../art/Emblem.svelte";
  import Amount from "../cards/Amount.svelte";
  import Chip from "../cards/Chip.svelte";
  import Face from "../cards/Face.svelte";
  import Name from "../cards/Name.svelte";
  import PlanetCard from "../cards/PlanetCard.svelte";
  import type { SignName } from "../cards/signs";
  import Spread from "../cards/Spread.svelte";
  import { signName } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import { ownerOf, playerAt } from "../view";
  import { readyWorth } from "./holdings";
  import ScoreParts from "./ScoreParts.svelte";
  import Section from "./Section.svelte";
  import UnitTable from "./UnitTable.svelte";

  let { play, seat }: { play: Play; seat: number } = $props();
  const player = $derived(playerAt(play.view, seat));
  const faction = $derived(play.catalogue.factions[player.faction]);
  const counts = $derived<[SignName, number, number?][]>([
    ["tactic", player.pools.tactic ?? 0],
    ["fleet", player.pools.fleet ?? 0],
    ["strategy", player.pools.strategy ?? 0],
    ["trade_goods", player.trade_goods],
    ["commodities", player.commodities, faction?.commodities],
    ["action_cards", player.action_cards],
  ]);
  const laws = $derived(
    Object.entries(play.view.laws).flatMap(([id, law]) =>
      (law.planet ? ownerOf(play.view, law.planet) : law.seat) === seat ? [id] : [],
    ),
  );
  /** Only the viewer's own cards take part in a decision. */
  const apart = (id: string) =>
    seat === play.seat ? {} : { open: false, chosen: false, onclick: () => play.look(id) };
</script>

{#snippet chips(title: string, ids: readonly string[])}
  {#if ids.length}
    <Section {title}>
      <Spread>
        {#each ids as id, at (at)}<Chip
            {play}
            {id}
            dimmed={player.exhausted.includes(id)}
            {...apart(id)}
          />{/each}
      </Spread>
    </Section>
  {/if}
{/snippet}

{#if faction}
  <button class="bare faction" onclick={() => play.look(`faction:${faction.id}`)}>
    <Emblem faction={faction.id} {seat} size="2.4rem" />
    <Name id={faction.id} /><Icon name="chevron-right" />
  </button>
  <div class="halves">
    <div>
      <Section title={t("ti4-panel-points")}>
        {#snippet aside()}<Amount
            sign="points"
            value={player.points}
            of={play.view.points_to_win}
          />{/snippet}
        <ScoreParts {play} {seat} />
      </Section>
      <Section title={t("ti4-panel-command-sheet")}>
        <div class="counts">
          {#each counts as [sign, value, of] (sign)}
            <button class="bare" onclick={() => play.look(sign)}>
              <Amount {sign} {value} {of} /><small aria-hidden="true">{signName(sign)}</small>
            </button>
          {/each}
        </div>
        <p>
          {t("ti4-panel-sheet-facts", {
            spare: player.spare_tokens,
            limit: player.fleet_limit,
            secrets: player.secret_objectives,
          })}
          {#if !play.view.options.first_game}{t("ti4-panel-notes-held", { count: player.notes })}{/if}
          {t("ti4-panel-neighbours", {
            names: list(player.neighbours.map(play.session.nameOf)),
            count: player.neighbours.length,
          })}
        </p>
      </Section>
      <Section title={t("ti4-panel-planets")}>
        {#snippet aside()}
          {#each ["resources", "influence"] as const as sign (sign)}
            {const { ready, all } = $derived(readyWorth(player, sign))}
            <Amount {sign} value={ready} of={all} />
          {/each}
        {/snippet}
        <Spread>
          {#each Object.keys(player.planets) as id (id)}<PlanetCard {play} {id} />{/each}
        </Spread>
      </Section>
      {@render chips(t("ti4-panel-strategy-cards"), player.strategy_cards)}
      {@render chips(t("ti4-panel-technologies"), player.technologies)}
      {#each Object.entries(player.assimilated) as [card, copy] (card)}
        <small>{t("ti4-panel-copying", { card: play.name(card), copy: play.name(copy) })}</small>
      {/each}
      {@render chips(t("ti4-panel-laws"), laws)}
      {@render chips(t("ti4-panel-notes-in-play"), player.notes_in_play)}
      {#if seat !== play.seat}
        {@render chips(t("ti4-panel-seen-cards"), [
          ...player.known_cards,
          ...player.known_secrets,
          ...player.known_notes,
        ])}{/if}
    </div>
    <div>
      <Section title={t("ti4-panel-abilities")}>
        <Spread width="16rem">
          {#each faction.abilities as { id } (id)}<Face {play} {id} {...apart(id)} />{/each}
        </Spread>
      </Section>
      <Section title={t("ti4-panel-units")}><UnitTable {play} {seat} /></Section>
    </div>
  </div>
{/if}

<style>
  .faction {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: var(--target);
    font-size: 1.1rem;
  }

  .halves,
  .halves > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.9rem 1.5rem;
    align-content: start;
  }

  .counts {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;

    & button {
      display: grid;
      justify-items: center;
      padding: 0.25rem 0;
      border-radius: var(--radius);
      background: var(--surface-raised);
      font-size: 1.15rem;
      line-height: 1.2;
    }
  }

  small {
    color: var(--text-muted);
    font-size: 0.75rem;
  }
</style>
