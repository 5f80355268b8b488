<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { only, piecesOf, plus, size, tally } from "../../map/forces";
  import type { DecisionProps } from "../decision";
  import { argumentsOf, objectsOf } from "../options";
  import Allot from "./Allot.svelte";
  import { usualLanding, type Allotment } from "./allotting";
  import { ask } from "./asking";

  let { play, prompt }: DecisionProps = $props();
  const { system, picked } = $derived(prompt.context as { system: string; picked: string[] });
  const planets = $derived([...new Set(argumentsOf(prompt, "land").flatMap((words) => words.slice(1)))]);
  const supply = $derived(
    only(plus(play.me?.units[system], tally(picked.map((it) => it.split(":")[1] ?? "")), -1), (piece) =>
      objectsOf(prompt, "land").includes(piece),
    ),
  );
  let own = $state.raw<Allotment>();
  const shares = $derived(own ?? usualLanding(play.view, play.catalogue, play.seat ?? 0, planets, supply));

  $effect(() => {
    const question = ask(play, prompt);
    const options = planets.flatMap((it) =>
      piecesOf(play.catalogue, shares[it]).map((unit) => `land:${unit}:${it}`),
    );
    play.bar = {
      text: question.text,
      detail: t("ti4-board-landing", { landing: options.length, aboard: size(supply) - options.length }),
      confirm: {
        label: t("ti4-board-do-land"),
        disabled: !options.length,
        onclick: () => play.send([...options, "done"]),
      },
      secondary: prompt.options.includes("done")
        ? question.button("done", t("ti4-board-land-none"))
        : undefined,
      onclear: own && (() => (own = undefined)),
    };
  });
</script>

<Allot
  {play}
  verb="land"
  {supply}
  {shares}
  fits={(unit, planet) => prompt.options.includes(`land:${unit}:${planet}`)}
  onchange={(next) => (own = next)}
/>
