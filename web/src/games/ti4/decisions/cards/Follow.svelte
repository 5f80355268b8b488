<!-- @component Whether to use the secondary ability of another player's strategy card. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Face from "../../cards/Face.svelte";
  import type { DecisionProps } from "../decision";
  import { asking } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();

  asking(
    () => ({ play, prompt }),
    () => ({
      batch: ["follow"],
      label: t("ti4-panel-follow"),
      detail: t("ti4-panel-strategy-left", { count: play.me?.pools.strategy ?? 0 }),
    }),
  );
</script>

<Stack><Face {play} id={String(prompt.context.card)} parts={["secondary"]} /></Stack>
