<!-- @component Exhausted planets to ready. The richest are ticked to begin with. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { offered, toggled } from "../../cards/choice";
  import type { DecisionProps } from "../decision";
  import { asking, numberIn } from "./asking.svelte";
  import PlanetPicks from "./PlanetPicks.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  function worth(id: string): number {
    const { resources = 0, influence = 0 } = play.me?.planets[id] ?? {};
    return Math.max(resources, influence) + resources / 10;
  }
  const ids = $derived(offered(prompt.options, "ready").sort((a, b) => worth(b) - worth(a)));
  const most = $derived(Math.min(numberIn(prompt, "left"), ids.length));
  let ticked = $state.raw<string[]>();
  const chosen = $derived(ticked ?? ids.slice(0, most));
  const onpick = (id: string) => (ticked = toggled(chosen, id, most));

  $effect(() => {
    play.picks = { glowing: ids, chosen, onpick };
  });
  asking(
    () => ({ play, prompt }),
    () => ({
      batch: [...chosen.map((id) => `ready:${id}`), ...(chosen.length < most ? ["done"] : [])],
      detail: t("ti4-panel-chosen", { count: chosen.length, most }),
    }),
  );
</script>

<Stack><PlanetPicks {play} {ids} {chosen} verb="ready" {onpick} /></Stack>
