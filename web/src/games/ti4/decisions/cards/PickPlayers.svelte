<!-- @component The new speaker, or those who may follow Trade for free. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Amount from "../../cards/Amount.svelte";
  import { offered, toggled } from "../../cards/choice";
  import Seats from "../../cards/Seats.svelte";
  import { playerAt } from "../../view";
  import type { DecisionProps } from "../decision";
  import { asking } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const several = $derived(prompt.options.includes("done"));
  const seats = $derived(offered(prompt.options, "player").map(Number));
  let chosen = $derived(seats.filter((seat) => seat === play.seat));

  asking(
    () => ({ play, prompt }),
    () => {
      const named = chosen.map((seat) => `player:${seat}`);
      if (!several) return { batch: named.length ? named : null };
      return { batch: [...named, "done"], label: named.length ? undefined : t("ti4-panel-nobody") };
    },
  );
</script>

<Stack>
  <Seats
    {play}
    {seats}
    {chosen}
    verb="player"
    onpick={(seat) => (chosen = toggled(chosen, seat, several ? Infinity : 1))}
  >
    {#snippet children(seat)}
      {const { commodities, faction } = $derived(playerAt(play.view, seat))}
      {#if several}<Amount
          sign="commodities"
          value={commodities}
          of={play.catalogue.factions[faction]?.commodities}
        />{/if}
    {/snippet}
  </Seats>
</Stack>
