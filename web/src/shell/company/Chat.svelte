<!-- @component The chat's button, with a count of what is unread, and a glimpse of each message as it comes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Room } from "../room.svelte";
  import { sound } from "../sounds";
  import ChatPanel from "./ChatPanel.svelte";
  import { noteOf, speakerOf, Talk } from "./talk.svelte";

  const GLIMPSE = 6000;

  let { room, table }: { room: Room; table: Table } = $props();

  const talk = untrack(() => new Talk(room, table));
  const arrivedAt = untrack(() => table.messages);
  let open = $state(false);
  let glimpse = $state("");
  let button: HTMLElement;
  // Kept here, so that closing the chat loses nothing that was typed.
  let text = $state("");
  let to = $state<number | null>(null);

  const count = $derived(table.messages);
  const unread = $derived(talk.unread.length);
  const secret = $derived(talk.unread.some(({ to }) => to != null));
  const latest = $derived(talk.messages.length > arrivedAt ? talk.unread.at(-1) : undefined);
  const label = $derived(t("chat-button", { unread, secret }));

  $effect(() => {
    if (count) untrack(() => void talk.catchUp());
  });

  let heard = arrivedAt;
  $effect(() => {
    const fresh = talk.messages.slice(heard);
    heard += fresh.length;
    untrack(() => fresh.some(({ seat }) => seat !== table.seat) && sound("message"));
  });

  // Whoever looks over a shoulder must not read a private message.
  $effect(() => {
    if (!latest || open) return;
    glimpse = untrack(() => {
      const name = speakerOf(latest, table);
      if (latest.note) return noteOf(latest, table);
      return latest.to == null ? `${name}: ${latest.text}` : t("chat-glimpse-private", { name });
    });
    const timer = setTimeout(() => (glimpse = ""), GLIMPSE);
    return () => {
      clearTimeout(timer);
      glimpse = "";
    };
  });

  // An answer to a private message must not go to everyone by oversight.
  function toggle(): void {
    if (!open && !text) to = talk.unread.findLast((it) => it.to != null)?.seat ?? to;
    open = !open;
  }

  function close(): void {
    open = false;
    button.focus();
  }
</script>

<button
  class="button quiet round"
  aria-label={label}
  title={label}
  aria-expanded={open}
  bind:this={button}
  onclick={toggle}
>
  <Icon name="chat" />
  {#if unread}<span class={{ secret }}>{Math.min(unread, 99)}</span>{/if}
</button>
<div class="glimpse" aria-live="polite">
  {#if glimpse}<p>{glimpse}</p>{/if}
</div>
{#if open}<ChatPanel {talk} {table} onclose={close} bind:text bind:to />{/if}

<style>
  button {
    position: relative;
    outline-offset: -3px;
  }

  span {
    position: absolute;
    top: 3px;
    right: 1px;
    min-width: 1.1rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--ink);
    font-size: 0.72rem;
    line-height: 1.1rem;
  }

  .secret {
    background: var(--gold);
  }

  .glimpse {
    position: fixed;
    top: 3px;
    left: 3rem;
    z-index: 40;
    max-width: min(44rem, 100vw - 30rem);
    pointer-events: none;
  }

  /* Over the title, where it hides nothing of the game. */
  p {
    min-width: min(16rem, 100vw - 4 * var(--target));
    margin: 0;
    padding: 0.4rem 0.8rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-high);
    font-size: 0.95rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (max-width: 900px) {
    .glimpse {
      left: 3px;
      max-width: calc(100vw - 3 * var(--target) - 6px);
    }

    /* A running clock matters more than the top of the table. */
    :global(header:has([role="timer"])) .glimpse {
      top: var(--top-bar);
    }

    p {
      max-height: 4.6em;
      font-size: 0.85rem;
      line-height: 1.35;
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }
</style>
