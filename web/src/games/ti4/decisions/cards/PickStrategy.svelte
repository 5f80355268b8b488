<!-- @component The strategy phase: all eight cards, of which one is picked. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Face from "../../cards/Face.svelte";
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
    detail: pick.id && !play.phone.current ? cardText("help", pick.id) : undefined,
  }));
</script>

<Stack>
  <StrategyCards {play} brief={play.phone.current} />
  {#snippet foot()}{#if play.phone.current}<div>
        {#if pick.id}<Face {play} id={pick.id} still />{:else}<p>{t("ti4-panel-tap-to-read")}</p>{/if}
      </div>{/if}{/snippet}
</Stack>

<style>
  /* Its room is kept, so that the cards stay under the finger. */
  div {
    display: grid;
    min-height: 11rem;
  }

  p {
    place-self: center;
    color: var(--text-muted);
  }
</style>
