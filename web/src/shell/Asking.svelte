<!-- @component The prompt bar for a keyboard too: Ctrl+Enter confirms, and focus goes to each new decision. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { PromptBarProps } from "./game";
  import { input } from "./keyboard";
  import PromptBar from "./PromptBar.svelte";

  let props: PromptBarProps = $props();
  const { session, confirm } = $derived(props);
  const promptId = $derived(session.prompt?.id);
  const ready = $derived(promptId !== undefined && confirm !== undefined && !confirm.disabled);

  // The button that answered the last prompt is gone or disabled, so a keyboard needs a new place to start.
  let bar: HTMLElement;
  function placeFocus(): void {
    if (!input.byKeyboard) return;
    void tick().then(() => {
      if (!bar || document.querySelector("dialog[open], [role=dialog]:focus-within")) return;
      const start =
        ready || session.result
          ? bar.querySelector(".primary")
          : (document.querySelector("[data-offer=open]") ??
            document.querySelector("[data-option], [data-more]:enabled") ??
            bar.querySelector(".secondary"));
      if (start instanceof HTMLElement || start instanceof SVGElement) start.focus();
    });
  }
  $effect(() => {
    if (promptId !== undefined && !session.busy) placeFocus();
  });

  // A dialog gives the focus back to where it was, but that button may have gone meanwhile.
  function afterDialog(): void {
    const held = document.activeElement;
    if (held === document.body || held?.matches(":disabled, dialog *")) placeFocus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    if (ready) confirm?.onclick();
  }
</script>

<svelte:window {onkeydown} onclosecapture={afterDialog} />

<div bind:this={bar} data-prompt={promptId} data-kind={session.prompt?.kind}><PromptBar {...props} /></div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }
</style>
