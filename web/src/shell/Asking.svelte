<!-- @component The prompt bar for a keyboard too: Ctrl+Enter confirms, and focus goes to each new decision. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { PromptBarProps } from "./game";
  import PromptBar from "./PromptBar.svelte";

  let props: PromptBarProps = $props();
  const { session, confirm } = $derived(props);
  const promptId = $derived(session.prompt?.id);
  const ready = $derived(promptId !== undefined && confirm !== undefined && !confirm.disabled);

  // The button that answered the last prompt is gone or disabled, so a keyboard needs a new place to start.
  let byKeyboard = false;
  let bar: HTMLElement;
  $effect(() => {
    if (promptId === undefined || session.busy || !byKeyboard) return;
    void tick().then(() => {
      if (!bar || document.querySelector("dialog[open], [role=dialog]:focus-within")) return;
      const start = ready
        ? bar.querySelector(".primary")
        : (document.querySelector("[data-offer=open]") ??
          document.querySelector("[data-option], [data-more]:enabled") ??
          bar.querySelector(".secondary"));
      if (start instanceof HTMLElement || start instanceof SVGElement) start.focus();
    });
  });

  function onkeydown(event: KeyboardEvent): void {
    byKeyboard = true;
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    if (ready) confirm?.onclick();
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeyboard = false)} />

<div bind:this={bar} data-prompt={promptId} data-kind={session.prompt?.kind}><PromptBar {...props} /></div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }
</style>
