<!-- @component Asks the coach about the open prompt, at a table that allows it. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Session } from "../game";
  import Later from "../Later.svelte";
  import { getCoach } from "./seat.svelte";

  let { session }: { session: Session } = $props();

  const coach = getCoach();
  let askedAbout = $state<string>();
  let button = $state<HTMLElement>();
  const prompt = $derived(session.prompt?.id);
  const open = $derived(askedAbout === prompt);

  // On a phone the hint can cover its pieces, so they stay lit once it is closed, until the prompt goes.
  $effect(() => {
    return coach && prompt ? () => (coach.lit = []) : undefined;
  });

  function onclose(): void {
    askedAbout = undefined;
    button?.focus();
  }
</script>

{#if coach && prompt && session.table.coach}
  <button
    class="button quiet round"
    aria-label={t("prompt-hint")}
    title={t("prompt-hint")}
    aria-expanded={open}
    bind:this={button}
    onclick={() => (askedAbout = open ? undefined : prompt)}
  >
    <Icon name="bulb" />
  </button>
  {#if open}
    <Later load={() => import("./Hints.svelte")} messages={["shell/coach"]}>
      {#snippet children(Hints)}<Hints {session} {coach} {prompt} {onclose} />{/snippet}
    </Later>
  {/if}
{/if}

<style>
  button {
    margin-inline: -0.45rem -0.3rem;
    color: var(--gold);
  }
</style>
