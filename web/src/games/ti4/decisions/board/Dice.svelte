<!-- @component Which of the player's dice to change. By default, those that missed. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Die from "../../battle/Die.svelte";
  import { toggled } from "../../cards/choice";
  import type { DecisionProps } from "../decision";
  import { objectsOf } from "../options";
  import { ask } from "./asking";

  let { play, prompt }: DecisionProps = $props();
  const combat = $derived(play.view.combat);
  const dice = $derived(
    [combat?.attacker, combat?.defender].find((it) => it?.seat === play.seat)?.dice ?? [],
  );
  const offered = $derived(objectsOf(prompt, "die").map(Number));
  const most = $derived(Number(prompt.context.most ?? Infinity));
  let own = $state.raw<number[]>();
  const misses = $derived(dice.flatMap((die, at) => (die.result + die.bonus < die.hit ? at : [])));
  const chosen = $derived(own ?? misses.filter((at) => offered.includes(at)).slice(0, most));

  $effect(() => {
    play.bar = {
      text: ask(play, prompt).text,
      detail: t("ti4-board-chosen-of", { count: chosen.length, of: Math.min(most, offered.length) }),
      confirm: { onclick: () => play.send([...chosen.map((at) => `die:${at}`), "done"]) },
      onclear: own && (() => (own = undefined)),
    };
  });
</script>

<div class="dice">
  {#each dice as die, at (at)}
    <button
      class={["button", { chosen: chosen.includes(at) }]}
      data-option="die:{at}"
      aria-pressed={chosen.includes(at)}
      disabled={!offered.includes(at)}
      onclick={() => (own = toggled(chosen, at, most))}
    >
      <Die {play} {die} />
    </button>
  {/each}
</div>

<style>
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.55rem;
    padding: 0.2rem;
  }

  button {
    padding: 0.2rem;
  }
</style>
