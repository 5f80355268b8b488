<!-- @component A card at the table. It follows `play.cards` unless told otherwise. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { Play } from "../play.svelte";
  import { choiceOf } from "./decks";
  import Printed from "./Printed.svelte";
  import { issuerOf } from "./texts";
  import Who from "./Who.svelte";

  interface Props extends Omit<ComponentProps<typeof Printed>, "catalogue" | "errata" | "corner"> {
    play: Play;
    /** It is only to be read, and is no button. */
    still?: boolean;
  }

  let { play, id, still = false, ...given }: Props = $props();
  const issuer = $derived(issuerOf(id));
</script>

{#snippet whose()}{#if issuer !== null}<small><Who {play} seat={issuer} /></small>{/if}{/snippet}

<Printed
  catalogue={play.catalogue}
  errata={play.view.options.errata}
  corner={issuer === null ? undefined : whose}
  {id}
  {...still ? {} : choiceOf(play, id)}
  {...given}
/>
