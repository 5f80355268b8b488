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

  // Once an action or a planet is picked, its name takes the place of the list of all that a turn allows.
  const text = $derived.by(() => {
    if (!decision || !prompt) return ui("working");
    const { thing = "" } = play.picks;
    const placing = prompt.kind === "turn" && /^(action|planet):/.test(thing);
    return placing ? ui("your-turn", { name: play.help(thing).name }) : describePrompt(prompt, session);
  });
</script>

{#snippet choices()}{#if decision}<Choices {decision} />{/if}{/snippet}

<div data-working={play.working || undefined}>
  <Asking
    {session}
    {text}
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
