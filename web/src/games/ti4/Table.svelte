<!-- @component The table of Twilight Imperium. -->
<script lang="ts">
  import { untrack } from "svelte";
  import PromptBar from "../../shell/PromptBar.svelte";
  import { decisions as board } from "./decisions/board";
  import { decisions as cards } from "./decisions/cards";
  import Fallback from "./decisions/Fallback.svelte";
  import { Play } from "./play.svelte";
  import type { ImperiumSession } from "./view";

  let { session }: { session: ImperiumSession } = $props();
  const play = new Play(() => session);
  const prompt = $derived(play.plan.answering ? null : session.prompt);
  const found = $derived((prompt && { ...cards, ...board }[prompt.kind]) ?? Fallback);
  const Decision = $derived("component" in found ? found.component : found);

  $effect.pre(() => {
    void prompt?.id;
    untrack(() => play.clear());
  });
  $effect(() => {
    if (session.prompt && !session.busy) play.plan.resume();
  });
</script>

{#if prompt}{#key prompt.id}<Decision {play} {prompt} />{/key}{/if}
<PromptBar {session} {...play.bar} />
