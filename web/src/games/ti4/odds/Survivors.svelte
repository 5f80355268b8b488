<!-- @component What each side has left on average, beside what it began with. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import { inForce, type Box, type Matchup } from "./matchup";
  import { decimal, ROLES, type Answer } from "./records";

  let { box, matchup, answer }: { box: Box; matchup: Matchup; answer: Answer } = $props();
  const fights = (unit: string) =>
    matchup.place === "ground" ? unit === "infantry" || unit === "fighter" : unit !== "pds";
</script>

<section>
  <h2>{t("ti4-odds-left")}</h2>
  {#each ROLES as role (role)}
    <ul aria-label={t(`ti4-odds-${role}`)} style:color="var(--{role})" data-survivors={role}>
      {#each Object.entries(inForce(box, matchup, role).units).filter( ([it]) => fights(it) ) as [unit, count] (unit)}
        <li>
          <UnitIcon piece={unit} size="1.4em" />
          <span class="name">{t(`ti4-name-${unit}`)}</span>
          <b>{decimal(answer.survivors[role]?.[unit] ?? 0, 1)}</b>
          <span>/ {count}</span>
        </li>
      {/each}
    </ul>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem 1.2rem;
  }

  h2 {
    grid-column: 1 / -1;
    font-size: 1rem;
  }

  ul {
    margin: 0;
    padding: 0;
    font-size: 0.9rem;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    white-space: nowrap;

    :global(svg) {
      flex: none;
    }
  }

  span {
    color: var(--text-muted);
  }

  .name {
    flex: 1;
    overflow: hidden;
    color: var(--text);
    text-overflow: ellipsis;
  }
</style>
