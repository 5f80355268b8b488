<!-- @component What retreating ships take along. By default, all that would otherwise be lost in space. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { only, plus, repeated, size, tally } from "../../map/forces";
  import type { Force } from "../../view";
  import type { DecisionProps } from "../decision";
  import { ask, onOffer, optionsFor } from "./asking";
  import Counted from "./Counted.svelte";

  let { play, prompt }: DecisionProps = $props();
  const { system, destination, left } = $derived(
    prompt.context as { system: string; destination: string; left: number },
  );
  const among = $derived(onOffer(play, prompt, "load", system));
  const inSpace = $derived(only(among, (key) => key.endsWith(`:${system}`)));
  let own = $state.raw<Force>();
  const usual = $derived(Object.entries(inSpace).flatMap(([key, count]) => repeated(key, count)));
  const counts = $derived(own ?? tally(usual.toReversed().slice(0, left)));

  $effect(() => {
    // The engine stops asking once the holds are full, or there is nothing more to load.
    const done = size(counts) < Math.min(left, size(among)) ? ["done"] : [];
    play.picks = {
      glowing: [],
      routes: [[system, destination]],
      frame: [system, destination],
      onpick: play.look,
    };
    play.bar = {
      text: ask(play, prompt).text,
      detail: t("ti4-board-left-in-space", { count: size(plus(inSpace, counts, -1)) }),
      confirm: { onclick: () => play.send([...optionsFor("load", counts), ...done]) },
      onclear: own && (() => (own = undefined)),
    };
  });
</script>

<Counted {play} verb="load" {among} most={left} {counts} onchange={(next) => (own = next)} />
