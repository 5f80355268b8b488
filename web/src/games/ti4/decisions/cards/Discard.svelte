<!-- @component Action cards to discard, ticked here or in the hand. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import { toggled, without } from "../../cards/choice";
  import Face from "../../cards/Face.svelte";
  import Spread from "../../cards/Spread.svelte";
  import type { DecisionProps } from "../decision";
  import { asking, listIn, numberIn } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  let { play, prompt }: DecisionProps = $props();
  const most = $derived(numberIn(prompt, "left") || 1);
  const hand = $derived(
    without(play.you?.action_cards ?? [], listIn(prompt, "picked")).filter((id) =>
      prompt.options.includes(`discard:${id}`),
    ),
  );
  /** Places in the hand, which may hold a card twice. */
  let ticked = $state.raw<number[]>([]);
  const chosen = $derived(ticked.flatMap((at) => hand[at] ?? []));
  const tick = (at: number) => (ticked = toggled(ticked, at, most));

  $effect(() => {
    play.cards = {
      glowing: hand,
      chosen,
      onpick: (id) => tick(ticked.find((at) => hand[at] === id) ?? hand.indexOf(id)),
    };
  });
  asking(
    () => ({ play, prompt }),
    () => ({
      batch: chosen.length === most ? chosen.map((id) => `discard:${id}`) : null,
      label: t("ti4-panel-discard"),
      detail: t("ti4-panel-chosen", { count: chosen.length, most }),
      onclear: ticked.length ? () => (ticked = []) : undefined,
    }),
  );
</script>

<Stack>
  <Spread width="13rem">
    {#each hand as id, at (at)}<Face
        {play}
        {id}
        chosen={ticked.includes(at)}
        onclick={() => tick(at)}
      />{/each}
  </Spread>
</Stack>
