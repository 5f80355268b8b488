<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import type { DecisionProps } from "../decision";
  import { ask } from "./asking";

  let { play, prompt }: DecisionProps = $props();

  $effect(() => {
    const { system, destinations } = prompt.context as { system: string; destinations: string[] };
    const question = ask(play, prompt);
    play.picks = { glowing: [], lit: destinations, frame: [system], onpick: play.look };
    play.bar = {
      text: question.text,
      confirm: question.button("stay", t("ti4-board-do-fight")),
      secondary: question.button("retreat", t("ti4-board-do-retreat")),
    };
  });
</script>
