<!-- @component One side of the calculator: its faction, units, technologies and extras. -->
<script lang="ts">
  import { language, t } from "../../../shared/i18n.svelte";
  import Emblem from "../art/Emblem.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import Stepper from "../cards/Stepper.svelte";
  import { size } from "../map/forces";
  import type { Unit } from "../view";
  import { englishName, factionName, helpOf } from "../words";
  import { blockOf, extrasFor, inForce, technologiesFor, unitsFor } from "./matchup";
  import type { Box, Matchup, Party } from "./matchup";
  import type { Role } from "./records";

  interface Props {
    box: Box;
    matchup: Matchup;
    role: Role;
    onchange: (party: Party) => void;
  }

  let { box, matchup, role, onchange }: Props = $props();
  const id = $props.id();
  const { place } = $derived(matchup);
  const party = $derived(matchup[role]);
  const now = $derived(inForce(box, matchup, role));
  const room = $derived(Math.max(0, box.menu.most_units - size(now.units)));
  const factions = $derived(
    Object.keys(box.catalogue.factions).sort((a, b) =>
      factionName(a).localeCompare(factionName(b), language.current),
    ),
  );

  const name = (component: string) => t(`ti4-name-${component}`);
  const hint = (component: string) => [englishName(component), helpOf(component)].filter(Boolean).join(": ");
  const toggled = (ids: string[], it: string) =>
    ids.includes(it) ? ids.filter((x) => x !== it) : [...ids, it];
  const set = (field: "units" | "damaged" | "uses", key: string, count: number) =>
    onchange({ ...party, [field]: { ...party[field], [key]: count } });

  /** The printed values that count here. */
  function values(unit: Unit): string {
    const bombards = place === "ground" && unit.type !== "infantry" && unit.type !== "fighter";
    const dice = bombards ? unit.bombardment : (unit.combat ?? unit.space_cannon);
    const what = bombards ? name("bombardment") : unit.combat ? t("ti4-panel-combat") : name("space_cannon");
    return dice ? `${what} ${dice.hit}${dice.dice > 1 ? ` ×${dice.dice}` : ""}` : "";
  }
</script>

{#snippet chip(component: string, times: number, onclick: () => void, exact = true)}
  <button
    class="button chip"
    aria-pressed={times > 0}
    title={hint(component)}
    data-chip={component}
    {onclick}
  >
    {exact ? "" : "≈ "}{name(component)}{times > 1 ? ` ×${times}` : ""}
  </button>
{/snippet}

<section class="panel" aria-labelledby={id} style:--side="var(--{role})" data-side={role}>
  <header>
    <h2 {id}>
      {#if party.faction}<Emblem faction={party.faction} size="1.3em" />{/if}{t(`ti4-odds-${role}`)}
    </h2>
    <select
      class="field"
      aria-label={t("ti4-odds-faction")}
      value={party.faction ?? ""}
      onchange={(event) => onchange({ ...party, faction: event.currentTarget.value || null })}
    >
      <option value="">{t("ti4-odds-no-faction")}</option>
      {#each factions as faction (faction)}<option value={faction}>{factionName(faction)}</option>{/each}
    </select>
  </header>

  {#each unitsFor(box, place, role, party) as type (type)}
    {const upgraded = $derived(now.upgrades.includes(type))}
    {const block = $derived(blockOf(box, party.faction, type, upgraded))}
    {const count = $derived(now.units[type] ?? 0)}
    <div class={["unit", { absent: !count }]}>
      <UnitIcon piece={type} size="1.9rem" />
      <span class="name" title={block && hint(block.id)}>
        {name(block?.id ?? type)}
        <small>{block ? values(block) : t("ti4-odds-needs-faction")}</small>
      </span>
      {#if block !== blockOf(box, party.faction, type, !upgraded)}
        <button
          class="button level"
          aria-label="{t('ti4-odds-upgrade', { name: name(type) })} II"
          aria-pressed={upgraded}
          data-upgrade={type}
          onclick={() => onchange({ ...party, upgrades: toggled(party.upgrades, type) })}
        >
          II
        </button>
      {/if}
      <Stepper
        label={name(type)}
        name={type}
        value={count}
        max={block ? Math.min(count + room, type === "flagship" ? 1 : Infinity) : 0}
        onchange={(value) => set("units", type, value)}
      />
    </div>
    {#if count && block?.sustain_damage && place !== "ground"}
      <div class="unit damage">
        <span>{t("ti4-odds-damaged")}</span>
        <Stepper
          label={t("ti4-odds-damage", { name: name(type) })}
          name="damaged_{type}"
          value={now.damaged[type] ?? 0}
          max={count}
          onchange={(value) => set("damaged", type, value)}
        />
      </div>
    {/if}
  {/each}

  <h3>{t("ti4-odds-technologies")}</h3>
  <div class="chips">
    {#each technologiesFor(box, place, party) as it (it)}
      {@render chip(it, Number(now.technologies.includes(it)), () =>
        onchange({ ...party, technologies: toggled(party.technologies, it) }),
      )}
    {/each}
  </div>
  <details>
    <summary>{t("ti4-odds-extras")}{size(now.uses) ? ` (${size(now.uses)})` : ""}</summary>
    <p>{t("ti4-odds-extras-help")}</p>
    <div class="chips">
      {#each extrasFor(box, place, role, party) as { id: extra, most, exact } (extra)}
        {const times = $derived(now.uses[extra] ?? 0)}
        {@render chip(extra, times, () => set("uses", extra, (times + 1) % (most + 1)), exact)}
      {/each}
    </div>
  </details>
</section>

<style>
  section {
    padding: 0.7rem 0.8rem 0.4rem;
    border-top: 3px solid var(--side);
  }

  header {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.4rem;
  }

  h2 {
    display: flex;
    gap: 0.35em;
    align-items: center;
    color: var(--side);
    font-size: 1.2rem;
  }

  select {
    min-width: 0;
  }

  .unit {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    padding: 0.15rem 0;
    border-top: 1px solid var(--line);

    > :global(svg) {
      flex: none;
      color: var(--side);
    }
  }

  .absent > :global(svg) {
    color: var(--line-strong);
  }

  .name {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: 0.78rem;
  }

  .level {
    flex: none;
    padding: 0;
  }

  .damage {
    justify-content: end;
    padding-top: 0;
    border: 0;

    span {
      color: var(--text-muted);
      font-size: 0.85rem;
    }
  }

  h3 {
    padding: 0.5rem 0 0.35rem;
    border-top: 1px solid var(--line);
    font-size: 0.95rem;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin-bottom: 0.3rem;
  }

  .chip {
    padding: 0 0.6em;
    font-size: 0.85rem;
    font-weight: 500;
  }

  summary {
    padding: 0.7rem 0;
    font-size: 0.95rem;
    font-weight: 600;
    cursor: pointer;
  }

  p {
    margin: 0 0 0.5rem;
    color: var(--text-muted);
    font-size: 0.85rem;
    line-height: 1.25;
  }

  @media (pointer: fine) {
    .chip,
    .level {
      --target: 34px;
    }
  }
</style>
