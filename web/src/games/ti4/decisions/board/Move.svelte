<!-- @component The movement of a tactical action, when it was not settled along with the activation. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { tally } from "../../map/forces";
  import type { Route } from "../../view";
  import type { DecisionProps } from "../decision";
  import Fleet from "./Fleet.svelte";

  let { play, prompt }: DecisionProps = $props();
  const { system, routes } = $derived(prompt.context as { system: string; routes: Route[] });
</script>

<Fleet
  {play}
  seat={play.seat ?? 0}
  {system}
  {routes}
  start={tally(play.plan.unsent.filter((it) => it !== "done"))}
  bar={(options) => ({
    text: t("ti4-board-move", { system: play.name(system) }),
    confirm: {
      label: t("ti4-board-do-move"),
      disabled: !options.length,
      onclick: () => play.send([...options, "done"]),
    },
    secondary: { label: t("ti4-board-move-nothing"), onclick: () => play.send(["done"]) },
  })}
/>
