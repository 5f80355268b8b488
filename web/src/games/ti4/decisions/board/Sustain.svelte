<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { size } from "../../map/forces";
  import type { Force } from "../../view";
  import type { DecisionProps } from "../decision";
  import { ask, onOffer, optionsFor } from "./asking";
  import Counted from "./Counted.svelte";
  import { sustaining } from "./hits";

  let { play, prompt }: DecisionProps = $props();
  const { area, hits, absorbs } = $derived(prompt.context as { area: string; hits: number; absorbs: number });
  const among = $derived(onOffer(play, prompt, "sustain", area));
  const most = $derived(Math.ceil(hits / absorbs));
  let own = $state.raw<Force>();
  const counts = $derived(own ?? sustaining(play.catalogue, among, most));

  $effect(() => {
    const question = ask(play, prompt);
    const chosen = size(counts);
    const options = [
      ...optionsFor("sustain", counts),
      ...(chosen < Math.min(most, size(among)) ? ["done"] : []),
    ];
    play.bar = {
      text: question.text,
      detail: t("ti4-board-hits-left", { count: Math.max(0, hits - chosen * absorbs) }),
      confirm: { onclick: () => play.send(options) },
      secondary: question.button("done", t("ti4-board-sustain-none")),
      onclear: own && (() => (own = undefined)),
    };
  });
</script>

<Counted {play} verb="sustain" {among} {most} {counts} onchange={(next) => (own = next)} />
