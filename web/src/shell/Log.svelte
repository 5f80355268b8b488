<!-- @component What has happened, in whole sentences, by round. -->
<script lang="ts">
  import { onDestroy, tick } from "svelte";
  import { t } from "../shared/i18n.svelte";
  import SeatMark from "../shared/SeatMark.svelte";
  import type { LogProps } from "./game";
  import { byRound, PAGE, recentStart, type Entry } from "./rounds";

  let { session, onpoint, onpress }: LogProps = $props();

  /** Holds the log's start while the reader is away from its end. */
  let held = $state(Infinity);
  const start = $derived(Math.min(recentStart(session.log.length), held, session.leftAt ?? Infinity));
  const rounds = $derived(byRound(session.log, (event) => session.describe(event), start));
  const entries = $derived(rounds.flatMap((round) => round.entries));
  const firstMissed = $derived(entries.find(({ index }) => index >= (session.leftAt ?? Infinity))?.index);

  // The whole log is one tab stop, and the arrow keys walk along it.
  let focused = $state<number>();
  const tabStop = $derived(focused ?? entries.findLast(({ pieces }) => pieces?.length)?.index);

  let scroller: HTMLElement;
  let height = $state(0);
  let following = true;
  /** Where the log last put itself. It may have shrunk by the time that this scroll is reported. */
  let pinned = -1;
  let markShown: number | undefined;

  $effect(() => {
    if (!height || !entries.length) return;
    const mark = firstMissed === markShown ? null : scroller.querySelector<HTMLElement>(".missed");
    markShown = firstMissed;
    if (mark) scroller.scrollTop = mark.offsetTop - 48;
    else if (following) {
      scroller.scrollTop = scroller.scrollHeight;
      pinned = scroller.scrollTop;
    }
  });

  // A move of one's own means that the missed lines have been read.
  $effect(() => {
    if (session.busy) follow(true);
  });

  function follow(on: boolean): void {
    following = on;
    held = on ? Infinity : start;
  }

  async function showEarlier(): Promise<void> {
    const below = scroller.scrollHeight - scroller.scrollTop;
    following = false;
    held = Math.max(0, start - 2 * PAGE);
    await tick();
    scroller.scrollTop = scroller.scrollHeight - below;
  }

  function walk(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    const buttons = [...scroller.querySelectorAll<HTMLButtonElement>("button.line")];
    const next = buttons[buttons.indexOf(event.currentTarget as HTMLButtonElement) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  onDestroy(() => onpoint?.([]));
</script>

{#snippet words({ seat, text }: Entry)}
  <span class="mark">
    {#if seat !== undefined}<SeatMark {seat} size="0.9em" />{/if}
  </span>
  <span>{text}</span>
{/snippet}

<section
  class="log"
  aria-label={t("log-title")}
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={() =>
    follow(
      (scroller.scrollTop === pinned && following) ||
        scroller.scrollHeight - scroller.scrollTop - height < 48,
    )}
>
  {#if start > 0}
    <button class="button quiet earlier" onclick={showEarlier}>{t("log-earlier")}</button>
  {/if}
  {#each rounds as round (round.index)}
    <div>
      <h3>{round.number === null ? t("log-setup") : t("log-round", { round: round.number })}</h3>
      <ol>
        {#each round.entries as entry (entry.index)}
          {const pieces = $derived(entry.pieces ?? [])}
          {#if entry.index === firstMissed}<li class="missed">{t("log-since-you-left")}</li>{/if}
          <li class={{ heading: entry.heading, current: entry.index === session.current?.index }}>
            {#if pieces.length && (onpoint || onpress)}
              <button
                class="bare line"
                tabindex={entry.index === tabStop ? 0 : -1}
                onpointerenter={() => onpoint?.(pieces)}
                onpointerleave={() => onpoint?.([])}
                onclick={() => (onpress ?? onpoint)?.(pieces)}
                onfocus={() => {
                  focused = entry.index;
                  onpoint?.(pieces);
                }}
                onblur={() => onpoint?.([])}
                onkeydown={walk}
              >
                {@render words(entry)}
              </button>
            {:else if entry.heading}
              {entry.text}
            {:else}
              <div class="line">{@render words(entry)}</div>
            {/if}
          </li>
        {/each}
      </ol>
    </div>
  {:else}
    <p>{t("log-empty")}</p>
  {/each}
</section>

<style>
  .log {
    position: relative;
    height: 100%;
    min-height: 0;
    overflow-y: auto;
    font-size: 0.875rem;
    line-height: 1.3;
    overscroll-behavior: contain;
    scroll-padding-top: 2.25rem;
    scrollbar-width: thin;
  }

  h3 {
    position: sticky;
    top: 0;
    padding: 0.45rem 0.6rem;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: 0.8rem;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  ol {
    margin: 0;
    padding: 0.25rem 0 0.6rem;
    list-style: none;
  }

  p,
  .line {
    display: flex;
    gap: 0.45rem;
    width: 100%;
    padding: 0.2rem 0.6rem;
    border-radius: 6px;
    color: var(--text-muted);
    outline-offset: -3px;
  }

  .earlier {
    width: 100%;
  }

  .mark {
    flex: 0 0 0.9em;
  }

  .current .line,
  button:hover,
  button:focus-visible {
    background: var(--surface-raised);
    color: var(--text);
  }

  .heading {
    padding: 0.45rem 0.6rem 0.1rem;
    color: var(--accent);
    font-weight: 600;
  }

  .missed {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.4rem 0.6rem;
    color: var(--gold);
    font-weight: 600;

    &::before,
    &::after {
      flex: 1;
      border-top: 1px solid;
      content: "";
    }
  }

  @media (pointer: coarse) {
    .line {
      align-items: center;
      min-height: var(--target);
    }
  }
</style>
