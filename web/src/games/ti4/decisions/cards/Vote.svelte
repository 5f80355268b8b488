<!-- @component A vote: its outcome, picked on the council floor, and the planets that back it. Also the speaker's tie-break. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { toggled } from "../../cards/choice";
  import { purseOf } from "../../cards/paying";
  import { outcomeName } from "../../council/floor";
  import type { DecisionProps } from "../decision";
  import { asking, listIn, numberIn, OneCard } from "./asking.svelte";
  import PlanetPicks from "./PlanetPicks.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  const pick = new OneCard(asked, () => ["vote"]);
  /** The outcome is settled already if only the planets are still asked for. */
  const begun = $derived(prompt.kind === "cast_votes");
  const outcome = $derived(begun ? String(prompt.context.outcome) : pick.id);
  const byPlanets = $derived(begun || (prompt.kind === "vote" && !prompt.context.one_vote));
  const planets = $derived(
    byPlanets && play.me ? purseOf(play.me, "influence", listIn(prompt, "picked")).planets : [],
  );
  let spared = $state.raw<string[]>([]);
  const spent = $derived(planets.filter(({ id }) => !spared.includes(id)));
  const votes = $derived(
    byPlanets ? spent.reduce((sum, it) => sum + it.value, begun ? numberIn(prompt, "votes") : 0) : 1,
  );

  $effect(() => {
    const electable = pick.ids
      .filter((it) => it.startsWith("planet:"))
      .map((it) => it.slice("planet:".length));
    const chosen = electable.filter((it) => `planet:${it}` === outcome);
    play.picks = electable.length
      ? { glowing: electable, chosen, onpick: (id) => (pick.id = `planet:${id}`) }
      : null;
  });
  asking(asked, () => {
    const backing = byPlanets ? [...spent.map(({ id }) => `exhaust:${id}`), "done"] : [];
    const name = outcome && outcomeName(play, outcome);
    const counted = prompt.kind !== "break_tie";
    return {
      batch: outcome && votes ? [...(pick.batch ?? []), ...backing] : null,
      kinds: ["cast_votes"],
      label: counted ? t("ti4-panel-vote") : undefined,
      detail: name
        ? counted
          ? t("ti4-panel-voting", { outcome: name, count: votes })
          : name
        : t("ti4-panel-pick-outcome"),
    };
  });
</script>

{#if planets.length}
  <Stack>
    <PlanetPicks
      {play}
      ids={planets.map(({ id }) => id)}
      chosen={spent.map(({ id }) => id)}
      verb="exhaust"
      onpick={(id) => (spared = toggled(spared, id))}
    >
      <button
        class="button"
        data-all
        onclick={() => (spared = spared.length ? [] : planets.map(({ id }) => id))}
      >
        {t(spared.length ? "ti4-panel-all" : "ti4-panel-none")}
      </button>
    </PlanetPicks><small>{t("ti4-panel-vote-planets")}</small>
  </Stack>
{/if}

<style>
  small {
    color: var(--text-muted);
    line-height: 1.2;
  }
</style>
