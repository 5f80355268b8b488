<!-- @component The movement of a tactical action, when it was not settled along with the activation. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { plus, tally } from "../../map/forces";
  import { playerAt, type Route } from "../../view";
  import type { DecisionProps } from "../decision";
  import Fleet from "./Fleet.svelte";

  let { play, prompt }: DecisionProps = $props();
  const { system, routes, ahead } = $derived(
    prompt.context as { system: string; routes: Route[]; ahead: string[] },
  );
  /** A ship that opens a wormhole for the rest has been declared, and counts as there with its cargo. */
  const player = $derived.by(() => {
    const me = playerAt(play.view, play.seat ?? 0);
    const units = { ...me.units };
    for (const [piece = "", area = ""] of ahead.map((it) => it.split(":"))) {
      units[area] = plus(units[area], { [piece]: -1 });
      units[system] = plus(units[system], { [piece]: 1 });
    }
    return { ...me, units };
  });
</script>

<Fleet
  {play}
  seat={play.seat ?? 0}
  {player}
  {system}
  {routes}
  start={tally(play.plan.unsent.filter((it) => it !== "done"))}
  bar={(options) => ({
    text: t(ahead.length ? "ti4-board-follow" : "ti4-board-move", { system: play.name(system) }),
    confirm: {
      label: t("ti4-board-do-move"),
      disabled: !options.length,
      onclick: () => play.send([...options, "done"]),
    },
    secondary: { label: t("ti4-board-move-nothing"), onclick: () => play.send(["done"]) },
  })}
/>
