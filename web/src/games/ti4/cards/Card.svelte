<!-- @component The frame of a card with text. With `onclick` the whole card is a button. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Name from "./Name.svelte";
  import { cardName } from "./texts";
  import type { Choice } from "./choice";

  interface Props extends Choice {
    id: string;
    color: string;
    /** A quiet line above the name, such as the card's deck. */
    kind?: string;
    badge?: Snippet;
    children?: Snippet;
  }

  let { id, color, kind, badge, children, open, chosen, dimmed, option, onclick }: Props = $props();
  const body = $props.id();
</script>

<div
  class={["card", { choosable: open && !chosen, chosen, faded: dimmed }]}
  style:--color={color}
  data-card={id}
>
  <div class="head">
    <div class="title">
      {#if kind}<span class="kind">{kind}</span>{/if}
      <Name {id} />
    </div>
    {@render badge?.()}
  </div>
  {#if children}<div class="text" id={body}>{@render children()}</div>{/if}
  {#if onclick}
    <button
      class="bare"
      data-option={open ? option : undefined}
      aria-label={cardName(id)}
      aria-describedby={children && body}
      aria-pressed={open ? Boolean(chosen) : undefined}
      {onclick}
    ></button>
  {/if}
  {#if chosen}<span class="tick"><Icon name="check" size="0.9em" /></span>{/if}
</div>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    border: 1px solid color-mix(in srgb, var(--color) 55%, var(--surface));
    border-radius: var(--radius);
    background:
      radial-gradient(120% 70% at 50% 115%, color-mix(in srgb, var(--color) 20%, transparent), transparent),
      #0c1226;
    transition: box-shadow var(--quick);
  }

  .faded {
    filter: saturate(0.25) brightness(0.85);
  }

  .head {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: space-between;
    padding: 0.35em 0.6em 0.2em;
    border-top: 3px solid var(--color);
    border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
    background: linear-gradient(color-mix(in srgb, var(--color) 28%, transparent), transparent);
  }

  .title {
    display: grid;
    min-width: 0;
  }

  .kind {
    color: var(--color);
    font-size: 0.7em;
    font-weight: 600;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .text {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4em;
    padding: 0 0.7em 0.55em;
    font-size: 0.86em;
    line-height: 1.3;

    :global(p) {
      margin: 0;
    }

    :global(p > b) {
      color: var(--color);
      font-weight: 600;
    }
  }

  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;

    &:hover {
      background: rgb(255 255 255 / 0.05);
    }
  }

  .tick {
    position: absolute;
    top: -0.45rem;
    right: -0.35rem;
    display: grid;
    place-items: center;
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    pointer-events: none;
  }
</style>
