<!-- @component The chat, beside a table that can still be played. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import SeatMark from "../../shared/SeatMark.svelte";
  import { Attempt } from "../attempt.svelte";
  import Failure from "../Failure.svelte";
  import { seatNames } from "../names";
  import Select from "../Select.svelte";
  import { when } from "./house";
  import { noteOf, speakerOf, type Talk } from "./talk.svelte";

  const PAGE = 200;

  interface Props {
    talk: Talk;
    table: Table;
    text: string;
    to: number | null;
    onclose: () => void;
  }

  let { talk, table, text = $bindable(), to = $bindable(), onclose }: Props = $props();

  const attempt = new Attempt();
  const firstUnread = untrack(() => talk.unread[0]);
  let start = $state(untrack(() => Math.max(0, talk.messages.length - PAGE)));
  let visibility = $state(document.visibilityState);
  let scroller: HTMLElement;
  let following = true;

  const names = $derived(seatNames(table.seats));
  const hearers = $derived(
    [...names.keys()].filter((seat) => seat !== table.seat && table.seats[seat]?.kind === "person"),
  );

  $effect(() => {
    if (!talk.messages.length) return;
    if (following) scroller.scrollTop = scroller.scrollHeight;
    if (visibility === "visible") untrack(() => talk.markRead());
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    following = true;
    if (!typed.trim() || !(await attempt.run(() => talk.say(typed.trim(), to)))) return;
    // More may have been typed while it was on its way.
    if (text.startsWith(typed)) text = text.slice(typed.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === "Escape") onclose();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div
  class="chat"
  role="dialog"
  aria-label={t("chat-title")}
  tabindex="-1"
  {onkeydown}
  {@attach (panel) => (panel.querySelector("input") ?? panel).focus()}
>
  <div class="head">
    <h2>{t("chat-title")}</h2>
    <button class="button quiet round" aria-label={t("dialog-close")} onclick={onclose}>
      <Icon name="close" />
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    class="messages"
    role="log"
    aria-label={t("chat-messages")}
    tabindex="0"
    bind:this={scroller}
    onscroll={() => (following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 48)}
  >
    {#if start > 0}
      <button class="button quiet" onclick={() => (start = Math.max(0, start - PAGE))}>
        {t("log-earlier")}
      </button>
    {/if}
    {#each talk.messages.slice(start) as said (said)}
      {#if said === firstUnread}<p class="new">{t("chat-new")}</p>{/if}
      {#if said.note}
        <p class="note">{noteOf(said, table)} <time>{when(said.at)}</time></p>
      {:else}
        <div class={["said", { secret: said.to != null, own: said.seat === table.seat }]}>
          <p class="from">
            <SeatMark seat={said.seat ?? 0} size="0.9em" />
            <b>{speakerOf(said, table)}</b>
            {#if said.to != null}
              <span class="to">
                <Icon name="lock" size="1em" />
                {t("chat-private", { you: said.to === table.seat, name: names[said.to] ?? "" })}
              </span>
            {/if}
            <time>{when(said.at)}</time>
          </p>
          <p>{said.text}</p>
        </div>
      {/if}
    {:else}
      <p class="note">{t("chat-empty")}</p>
    {/each}
  </div>
  {#if table.seat === null}
    <p class="note">{t("chat-watching")}</p>
  {:else}
    <form {onsubmit}>
      <Failure error={attempt.error} />
      {#if hearers.length && table.status !== "waiting"}
        <Select
          bare
          label={t("chat-to")}
          values={[null, ...hearers]}
          textOf={(seat) =>
            seat === null ? t("chat-to-all") : t("chat-to-one", { name: names[seat] ?? "" })}
          bind:value={to}
        />
      {/if}
      <div class="line">
        <input
          class={["field", { secret: to !== null }]}
          maxlength="1000"
          autocomplete="off"
          enterkeyhint="send"
          aria-label={t("chat-message")}
          placeholder={t("chat-message")}
          bind:value={text}
        />
        <button class="button primary round" aria-label={t("chat-send")}><Icon name="send" /></button>
      </div>
    </form>
  {/if}
</div>

<style>
  .chat {
    position: fixed;
    top: calc(var(--top-bar) + 0.3rem);
    right: 0.4rem;
    z-index: 50;
    display: flex;
    flex-direction: column;
    width: min(23rem, 100vw - 0.8rem);
    height: min(34rem, 100dvh - var(--top-bar) - 0.7rem);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.2rem 0.2rem 0.2rem 1rem;
  }

  h2 {
    font-size: 1.1rem;
  }

  .messages {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.45rem;
    padding: 0.5rem 0.7rem;
    overflow-y: auto;
    border-block: 1px solid var(--line);
    outline-offset: -3px;
    overscroll-behavior: contain;
  }

  p {
    margin: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .said {
    align-self: start;
    max-width: 92%;
    padding: 0.35rem 0.65rem 0.45rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  .own {
    align-self: end;
    background: #173257;
  }

  .secret {
    border: 1px dashed var(--gold);
  }

  .from,
  .note,
  .new {
    font-size: 0.85rem;
  }

  .note {
    padding: 0.3rem;
    color: var(--text-muted);
    text-align: center;
  }

  .to,
  .new {
    color: var(--gold);
  }

  .new {
    border-bottom: 1px solid;
    text-align: center;
  }

  time {
    margin-left: 0.3rem;
    color: var(--text-muted);
    font-size: 0.75rem;
    white-space: nowrap;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.6rem;
  }

  .line {
    display: flex;
    gap: 0.4rem;
  }

  input {
    flex: 1;
    min-width: 0;
  }

  input::placeholder {
    color: var(--text-muted);
  }

  @media (max-width: 600px) {
    .chat {
      width: calc(100vw - 0.8rem);
    }
  }
</style>
