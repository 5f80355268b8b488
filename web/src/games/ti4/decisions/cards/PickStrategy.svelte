<!-- @component The strategy phase: all eight cards, of which one is picked. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { cardText } from "../../cards/texts";
  import StrategyCards from "../../panels/StrategyCards.svelte";
  import type { DecisionProps } from "../decision";
  import { asking, OneCard } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  const pick = new OneCard(asked, () => ["pick"]);

  asking(asked, () => ({
    batch: pick.batch,
    label: t("ti4-panel-pick"),
    detail: pick.id ? `${play.name(pick.id)}: ${cardText("help", pick.id)}` : undefined,
  }));
</script>

<Stack><StrategyCards {play} /></Stack>
