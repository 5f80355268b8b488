<!-- @component A link from a table to the rule behind a reason or a prompt, or to a section by its id. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { reasonIn } from "../../shared/reasons";
  import { guide } from "./opening.svelte";

  interface Props {
    /** A sentence that holds a refusal, or why a piece is dimmed. */
    why?: string;
    /** A kind of prompt, which serves too where `why` has no rule of its own. */
    prompt?: string;
    section?: string;
    /** Shows only the icon. */
    round?: boolean;
  }

  let { why, prompt, section, round = false }: Props = $props();

  const rest = $derived.by(() => {
    const reason = why && reasonIn(why);
    if (reason) return ["why", reason];
    return prompt ? ["prompt", prompt] : section ? ["rules", section] : null;
  });
</script>

{#if guide.game && rest}
  {const label = $derived(t("rule-link"))}
  <a
    class={round ? "button quiet round" : "worded"}
    aria-label={round ? label : undefined}
    title={round ? label : undefined}
    {...guide.link(guide.game, ...rest)}
  >
    <Icon name="book" />{#if !round}{label}{/if}
  </a>
{/if}

<style>
  .round {
    color: var(--accent);
  }

  /* A full-sized target that takes no more room than its line. */
  .worded {
    display: inline-flex;
    gap: 0.35em;
    align-items: center;
    min-height: var(--target);
    margin-block: -0.7rem;
    font-weight: 500;
    white-space: nowrap;
    vertical-align: middle;
    pointer-events: auto;
  }
</style>
