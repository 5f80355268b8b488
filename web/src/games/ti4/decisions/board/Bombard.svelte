<!-- @component A planet for each unit that bombards. Pressing a planet on the map aims them all at it. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import UnitIcon from "../../art/UnitIcon.svelte";
  import type { DecisionProps } from "../decision";
  import { objectsOf } from "../options";
  import { ask } from "./asking";

  let { play, prompt }: DecisionProps = $props();
  const about = $derived(prompt.context as { units: string[]; picked: string[] });
  const units = $derived(about.units.slice(about.picked.length));
  const planets = $derived(objectsOf(prompt, "planet"));
  let own = $state.raw<string[]>();
  const aims = $derived(own ?? units.map(() => planets[0] ?? ""));

  $effect(() => {
    // With one planet to aim at, one answer stands for every unit.
    const options = (planets.length > 1 ? aims : planets).map((planet) => `planet:${planet}`);
    play.picks = { glowing: planets, chosen: aims, onpick: (planet) => (own = units.map(() => planet)) };
    play.bar = {
      text: t("ti4-board-bombard", { planets: planets.length, planet: play.name(planets[0] ?? "") }),
      confirm: { label: t("ti4-board-do-bombard"), onclick: () => play.send(options) },
      secondary: prompt.options.includes("hold") ? ask(play, prompt).button("hold") : undefined,
      onclear: own && (() => (own = undefined)),
    };
  });
</script>

{#if planets.length > 1}
  {#each units as unit, at (at)}
    <div role="group" aria-label={play.name(unit)}>
      <UnitIcon piece={unit} seat={play.seat} size="1.8rem" />
      {#each planets as planet (planet)}
        <button
          class="button"
          aria-pressed={aims[at] === planet}
          onclick={() => (own = aims.with(at, planet))}
        >
          {play.name(planet)}
        </button>
      {/each}
    </div>
  {/each}
{/if}

<style>
  div {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    padding: 0.15rem;
  }

  button {
    flex: 1;
    padding: 0 0.3em;
  }
</style>
