<!-- @component A card as its name alone. Pointing at it shows the whole card. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import type { Play } from "../play.svelte";
  import type { Choice } from "./choice";
  import { choiceOf, deckOf } from "./decks";
  import Name from "./Name.svelte";
  import { peekable } from "./peek.svelte";
  import Sign from "./Sign.svelte";
  import { cardText, issuerOf } from "./texts";
  import Who from "./Who.svelte";

  interface Props extends Choice {
    play: Play;
    id: string;
    /** Stands after the name. */
    children?: Snippet;
  }

  let { play, id, children, ...given }: Props = $props();
  const { open, chosen, dimmed, option, onclick } = $derived({ ...choiceOf(play, id), ...given });
  const { color, sign } = $derived(deckOf(play.catalogue, id));
  const help = $props.id();
  const { errata } = $derived(play.view.options);
  const issuer = $derived(issuerOf(id));
  const piece = $derived(play.catalogue.units[id]?.type);
</script>

<button
  class={["chip bare", { choosable: open && !chosen, chosen, faded: dimmed }]}
  style:--color={color}
  data-card={id}
  aria-describedby={help}
  data-option={open ? option : undefined}
  aria-pressed={open ? Boolean(chosen) : undefined}
  {onclick}
  {@attach peekable(play, id)}
>
  {#if piece}<UnitIcon {piece} size="1.4em" />{:else if sign}<Sign name={sign} {color} />{/if}
  <Name {id} />
  {#if issuer !== null}<Who {play} seat={issuer} bare />{/if}
  {@render children?.()}
  <span id={help} hidden>{cardText("timing", id, errata)} {cardText("help", id, errata)}</span>
</button>

<style>
  .chip {
    display: inline-flex;
    flex: none;
    gap: 0.45em;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    min-height: var(--target);
    padding: 0.15em 0.65em;
    border: 1px solid color-mix(in srgb, var(--color) 50%, var(--surface));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--color) 13%, #0c1226);
    font-size: 0.85rem;
    user-select: none;

    &:hover {
      border-color: var(--color);
    }
  }

  .faded {
    border-style: dashed;
    background: none;
    color: var(--text-muted);
  }
</style>
