<!-- @component The agendas seen through Politics, each sent to the top or the bottom of the deck. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { offered } from "../../cards/choice";
  import Face from "../../cards/Face.svelte";
  import Spread from "../../cards/Spread.svelte";
  import type { DecisionProps } from "../decision";
  import { returnOptions, type End } from "./agendas";
  import { asking } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  let order = $derived(offered(prompt.options, "top"));
  const ends = $state<Record<string, End>>({});
  const endOf = (id: string): End => ends[id] ?? "top";
  const next = $derived(order.filter((id) => endOf(id) === "top").map(play.name));

  asking(
    () => ({ play, prompt }),
    () => ({
      text: t("ti4-panel-return-agendas"),
      detail: next.length ? t("ti4-panel-agendas-next", { agendas: next.join(", ") }) : undefined,
      batch: returnOptions(order, ends),
    }),
  );
</script>

<Stack>
  <Spread width="max(20rem, 45%)">
    {#each order as id (id)}
      <Face {play} {id} still>
        {#each ["top", "bottom"] as const as end (end)}
          <button
            class="button"
            data-option="{end}:{id}"
            aria-pressed={endOf(id) === end}
            onclick={() => (ends[id] = end)}
          >
            {t(`ti4-panel-${end}`)}
          </button>
        {/each}
        {#if id !== order[0] && new Set(order.map(endOf)).size === 1}
          <button class="button quiet" onclick={() => (order = order.toReversed())}>
            {t("ti4-panel-swap")}
          </button>
        {/if}
      </Face>
    {/each}
  </Spread>
</Stack>
