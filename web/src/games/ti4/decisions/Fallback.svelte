<!-- @component Any prompt as a plain list of its options, so that a game can never get stuck. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import type { DecisionProps } from "./decision";
  import { optionWords } from "./options";

  let { play, prompt }: DecisionProps = $props();

  $effect(() => {
    play.bar = { text: t("ti4-board-choose") };
  });
</script>

<div class="options">
  {#each prompt.options as option (option)}
    <button class="button" data-option={option} onclick={() => play.send([option])}>
      {optionWords(play, option)}
    </button>
  {/each}
</div>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
</style>
