<!-- @component The good on a colony. When a prompt is about it, it is a button of its own. -->
<script lang="ts">
  import Glyphs from "../../../shared/glyphs/Glyphs.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import Pictured from "../../../shared/Pictured.svelte";
  import { keyOf } from "../decisions/decision";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { good } from "../tiles/spell";
  import type { GoodView } from "../view";

  let { seat, held }: { seat: number; held: GoodView } = $props();
  const play = getPlay();
  const key = $derived(keyOf("good", held.world));
  const offer = $derived(seat === play.session.seat ? play.offer(key) : undefined);
  const chosen = $derived(offer?.state === "chosen");
</script>

{#snippet token()}
  <span
    class={["token", { choosable: offer?.state === "open", chosen, dimmed: offer?.why }]}
    style:--kind="var(--good-{held.kind})"
    data-anchor="good:{seat}:{held.world}"
  >
    <Glyphs glyphs={[good(held.kind)]} />
    {#if chosen}<i><Icon name="check" size="10px" /></i>{/if}
  </span>
{/snippet}

{#if offer}
  <button
    class="bare place"
    data-offer={offer.state}
    data-good
    aria-pressed={chosen}
    aria-disabled={offer.state === "barred"}
    title={offer.why}
    onclick={() => play.pick(key)}
  >
    <Pictured label={say("good-on", { good: held.kind, world: play.help(held.world).name })}>
      {@render token()}
    </Pictured>
  </button>
{:else}
  <span class="place idle">{@render token()}</span>
{/if}

<style>
  .place {
    --size: var(--token, 28px);
    position: absolute;
    top: var(--token-top, 27%);
    left: var(--token-left, 55%);
    display: grid;
    place-content: center;
    width: var(--target);
    height: var(--target);
    translate: -50% -50%;
  }

  .idle {
    pointer-events: none;
  }

  .token {
    --glyph: calc(var(--size) * 0.8);
    position: relative;
    display: grid;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border: 1.5px solid var(--kind);
    border-radius: 22%;
    background: color-mix(in srgb, var(--kind) 30%, var(--ink));

    &:not(.choosable, .chosen) {
      box-shadow: 0 2px 6px #000;
    }
  }

  i {
    position: absolute;
    right: -7px;
    bottom: -7px;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }
</style>
