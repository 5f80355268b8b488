<!-- @component The prompt bar, worded and wired for the open decision. -->
<script lang="ts">
  import Asking from "../../../shell/Asking.svelte";
  import { getPlay } from "../play.svelte";
  import { describePrompt } from "../telling";
  import { ui } from "../words";
  import Choices from "./Choices.svelte";

  let { onresults }: { onresults: () => void } = $props();
  const play = getPlay();
  const { session, decision } = $derived(play);
  const { prompt } = $derived(session);
</script>

{#snippet choices()}{#if decision}<Choices {decision} />{/if}{/snippet}

<div data-working={play.working || undefined}>
  <Asking
    {session}
    text={decision && prompt ? describePrompt(prompt, session) : ui("working")}
    detail={decision?.detail}
    confirm={{ label: decision?.label, disabled: !decision?.answers.length, onclick: play.confirm }}
    secondary={decision?.decline && { label: decision.decline.label, onclick: play.decline }}
    onclear={play.takeBack}
    {onresults}
    children={decision?.groups.length || decision?.bundles ? choices : undefined}
  />
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }
</style>
