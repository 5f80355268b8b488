<!-- @component The fields for some of a game's options. -->
<script lang="ts">
  import { answerTo, type Draft, type Question } from "./draft";
  import OptionField from "./OptionField.svelte";
  import PackField from "./PackField.svelte";

  interface Props {
    game: string;
    questions: Question[];
    seats: readonly string[];
    draft: Draft;
    /** Given for a table that has been made. */
    hasPack?: boolean;
  }

  let { game, questions, seats, hasPack, draft = $bindable() }: Props = $props();
</script>

{#each questions as question (question.name)}
  {const onchange = (value: unknown) => (draft.options[question.name] = value)}
  {#if "own" in question}
    <question.own.Field value={answerTo(question, draft)} {onchange} {seats} options={draft.options} />
  {:else if question.option.kind === "pack"}
    <PackField {game} {hasPack} {onchange} />
  {:else}
    <OptionField {game} option={question.option} bind:value={draft.options[question.name]} />
  {/if}
{/each}
