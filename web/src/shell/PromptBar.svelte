<!-- @component The one bar that says what is wanted, or what the table is waiting for. -->
<script lang="ts">
  import { list, t } from "../shared/i18n.svelte";
  import Icon from "../shared/Icon.svelte";
  import HintButton from "./coach/HintButton.svelte";
  import type { PromptBarProps } from "./game";
  import RuleLink from "./guide/RuleLink.svelte";

  let { session, text, detail, confirm, secondary, onclear, onresults, children }: PromptBarProps = $props();

  const asking = $derived(session.prompt !== null);
  const standing = $derived.by(() => {
    if (asking) return text ?? t("prompt-your-turn");
    if (session.result) return t("prompt-over");
    if (session.behind) return "";
    if (session.replaying) {
      const latest = session.log.findLast((event) => session.describe(event));
      return (latest && session.describe(latest)?.text) ?? t("log-empty");
    }
    if (session.table.paused) return t("prompt-paused");
    const others = session.table.waiting_for.filter((seat) => seat !== session.seat);
    if (!others.length) return t("prompt-waiting");
    return t("prompt-waiting-for", { names: list(others.map(session.nameOf)), count: others.length });
  });
  const story = $derived(standing ? null : session.current && session.describe(session.current.event));
  const clearing = $derived(asking && onclear !== undefined);

  /** By the second click of a double click, the bar may be asking something else. */
  function ignoreRepeat(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
  }
</script>

<section
  class={["prompt-bar", { asking }]}
  aria-label={t("prompt-label")}
  aria-busy={session.busy}
  onclickcapture={ignoreRepeat}
>
  <div class="row">
    <div class="words">
      <!-- Far from the actions, so that a click which comes too late lands on the next sentence. -->
      {#if !asking && session.behind}
        <button class="button quiet skip" aria-label={t("prompt-skip")} onclick={() => session.skip()}>
          <Icon name="speed" /><span>{t("prompt-skip")}</span>
        </button>
      {/if}
      <div class="lines">
        <div role="status">
          <p class="sentence">{standing}</p>
          {#if asking && detail}<p class="detail">{detail}</p>{/if}
        </div>
        <!-- Outside the live region, since every event is announced once already. -->
        {#if !standing}<p class="story">{story?.text ?? t("prompt-playing")}</p>{/if}
      </div>
      <HintButton {session} />
      {#if session.prompt}<div class="rule"><RuleLink round prompt={session.prompt.kind} /></div>{/if}
    </div>
    {#if asking && children}<div class="extras">{@render children()}</div>{/if}
    {#if (session.seat !== null && !session.replaying) || (session.result && onresults)}
      <div class="actions">
        <button
          class="button"
          disabled={session.busy || !(clearing || session.canUndo)}
          onclick={() => (clearing ? onclear?.() : session.undo())}
        >
          <Icon name="undo" />{t("prompt-undo")}
        </button>
        {#if asking && secondary}
          <button
            class="button secondary"
            disabled={session.busy || secondary.disabled}
            onclick={() => secondary.onclick()}
          >
            {secondary.label}
          </button>
        {/if}
        {#if session.result && onresults}
          <button class="button primary" onclick={onresults}>
            <Icon name="trophy" />{t("prompt-results")}
          </button>
        {:else}
          <button
            class="button primary"
            disabled={!asking || session.busy || !confirm || confirm.disabled}
            onclick={() => confirm?.onclick()}
          >
            {(asking && confirm?.label) || t("prompt-confirm")}
          </button>
        {/if}
      </div>
    {/if}
  </div>
</section>

<style>
  .prompt-bar {
    container-type: inline-size;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    transition:
      border-color var(--slow),
      box-shadow var(--slow);
  }

  .asking {
    border-color: var(--accent);
    background: linear-gradient(100deg, #173257, var(--surface) 70%);
    box-shadow: 0 0 18px rgb(111 211 255 / 0.2);
  }

  .row,
  .words,
  .extras,
  .actions {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .row {
    padding: 0.45rem 0.5rem 0.45rem 1.1rem;
  }

  .words {
    flex: 1;
    min-width: 0;
    min-height: var(--target);
  }

  .skip {
    margin-left: -0.6rem;
    padding: 0 0.6em;
  }

  .rule {
    margin-inline: -0.45rem -0.3rem;
  }

  .lines {
    flex: 1;
    min-width: 0;
  }

  p {
    margin: 0;
    color: var(--text-muted);
    line-height: 1.25;
  }

  .asking .sentence {
    color: var(--text);
    font-size: 1.1rem;
    font-weight: 600;
  }

  /* Two lines at most, so that the bar keeps its height while events go by. The log has the rest. */
  .story {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .detail {
    font-size: 0.9rem;
  }

  .extras {
    flex-wrap: wrap;
  }

  .primary {
    width: 10.5rem;
    padding: 0 0.5em;
  }

  /* Wide, the optional button grows leftwards; narrow, it fills the middle. Undo and Confirm never move. */
  .secondary {
    order: -1;
  }

  @container (max-width: 680px) {
    .row {
      flex-direction: column;
      gap: 0.3rem;
      align-items: stretch;
      padding: 0.3rem 0.5rem 0.5rem;
    }

    /* A game sets --corner to keep room for a button of its own at the top right. */
    .words {
      padding: 0 var(--corner, 0) 0 0.3rem;
    }

    .asking .sentence {
      font-size: 1rem;
    }

    .skip {
      margin-inline: -0.3rem;
      padding: 0;
    }

    .skip span {
      display: none;
    }

    .actions .button {
      padding: 0 0.6em;
      font-size: 0.95rem;
    }

    .secondary {
      flex: 1;
      order: 0;
    }

    .primary {
      flex: none;
      width: 8.25rem;
      margin-left: auto;
    }
  }
</style>
