<!-- @component The prompt bar, filled from the decision at hand. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { t } from "../../../shared/i18n.svelte";
  import PromptBar from "../../../shell/PromptBar.svelte";
  import { getPlay } from "../play.svelte";

  let { onresults }: { onresults: () => void } = $props();
  const play = getPlay();
  const decision = $derived(play.decision);

  const secondary = $derived.by(() => {
    if (decision?.canPass) return { label: t("rftg-pass"), onclick: () => play.pass() };
    if (decision?.continues)
      return { label: t("rftg-use-all"), onclick: () => (play.usingAllFrom = play.session.log.length) };
    return undefined;
  });

  // "Use all" confirms each suggested power in turn, and stops at anything that would cost cards from the hand.
  $effect(() => {
    if (!decision || play.session.busy || !play.usingAll) return;
    untrack(() => (decision.routine ? play.confirm() : (play.usingAllFrom = null)));
  });

  // The button that answered the last prompt is gone or disabled, so a keyboard needs a new place to start.
  let byKeyboard = false;
  let bar: HTMLElement;
  $effect(() => {
    if (play.promptId === undefined || play.session.busy || !byKeyboard) return;
    void tick().then(() => {
      if (!bar || document.querySelector("dialog[open]")) return;
      const start = decision?.batch
        ? bar.querySelector(".primary")
        : document.querySelector("[data-offer=open]");
      if (start instanceof HTMLElement) start.focus();
    });
  });

  function onkeydown(event: KeyboardEvent): void {
    byKeyboard = true;
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    play.confirm();
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeyboard = false)} />

<div bind:this={bar} data-prompt={play.promptId} data-kind={play.session.prompt?.kind}>
  <PromptBar
    session={play.session}
    text={decision?.text}
    detail={decision?.detail}
    confirm={{ label: decision?.label, disabled: !decision?.batch, onclick: () => play.confirm() }}
    {secondary}
    onclear={play.picks?.length ? () => (play.picks = null) : undefined}
    {onresults}
  />
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }
</style>
