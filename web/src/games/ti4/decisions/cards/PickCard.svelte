<!-- @component One card or ability out of a few: a reaction, or the secret objective to give up. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Face from "../../cards/Face.svelte";
  import Progress from "../../cards/Progress.svelte";
  import Spread from "../../cards/Spread.svelte";
  import Who from "../../cards/Who.svelte";
  import { optionText } from "../../telling";
  import type { DecisionProps } from "../decision";
  import { asking, OneCard } from "./asking.svelte";
  import Stack from "./Stack.svelte";

  const LABELS: Record<string, string> = {
    play: "play",
    note: "play",
    use: "use",
    score: "score",
    objective: "give-up",
  };

  let { play, prompt }: DecisionProps = $props();
  const asked = () => ({ play, prompt });
  const verbOf = (option: string) => option.split(":")[0] ?? "";
  const pick = new OneCard(
    asked,
    ({ options }) => [...new Set(options.map(verbOf))],
    (ids) => (ids.length === 1 ? ids[0] : undefined),
  );
  /** The action card that a reaction would answer. */
  const answered = $derived(
    prompt.context.window === "when_action_card_played" ? play.view.playing.at(-1) : undefined,
  );

  asking(asked, () => {
    const label = LABELS[verbOf(pick.option ?? prompt.options.find((it) => it.includes(":")) ?? "")];
    return { batch: pick.batch, label: label && t(`ti4-panel-${label}`) };
  });
</script>

<Stack>
  <Spread width="17rem">
    {#each pick.ids as id (id)}
      {const progress = $derived(play.you?.secret_objectives[id])}
      <Face {play} {id}>
        {#if progress && prompt.kind !== "react"}<Progress {progress} />{/if}
      </Face>
    {/each}
    {#if answered}
      <Face {play} id={answered.card} still dimmed parts={["help"]}>
        <Who {play} seat={answered.seat} />
        {#each answered.targets as target, at (at)}<b>
            → {optionText({ kind: "target", context: {} }, target, play.session)}
          </b>{/each}
      </Face>
    {/if}
  </Spread>
</Stack>
