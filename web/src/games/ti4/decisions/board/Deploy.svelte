<!-- @component The starting units on the planets of a home system. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { repeated, tally } from "../../map/forces";
  import type { DecisionProps } from "../decision";
  import { argumentsOf } from "../options";
  import Allot from "./Allot.svelte";
  import type { Allotment } from "./allotting";

  let { play, prompt }: DecisionProps = $props();
  const about = $derived(prompt.context as { units: string[]; picked: string[]; suggested: string });
  const supply = $derived(tally(about.units.slice(about.picked.length)));
  const planets = $derived(argumentsOf(prompt, "place").flatMap((words) => words.slice(1)));
  let own = $state.raw<Allotment>();
  const shares = $derived(
    own ?? Object.fromEntries(planets.map((it) => [it, it === about.suggested ? supply : {}])),
  );

  $effect(() => {
    const options = Object.keys(supply).flatMap((unit) =>
      planets.flatMap((planet) => repeated(`place:${unit}:${planet}`, shares[planet]?.[unit] ?? 0)),
    );
    play.bar = {
      text: t("ti4-board-deploy"),
      detail: t("ti4-board-deploy-advice"),
      confirm: { onclick: () => play.send(options) },
      onclear: own && (() => (own = undefined)),
    };
  });
</script>

<Allot {play} verb="place" {supply} {shares} all onchange={(next) => (own = next)} />
