<!-- @component A bonus, mining, fleet or pirate token, 2.3 of the text's size high. -->
<script lang="ts">
  import Glyphs from "../signs/Glyphs.svelte";
  import { spellAmounts, spellEffects, type Glyph } from "../signs/spell";
  import { split, type Ref } from "../view";
  import { getShelf } from "./shelf";

  let { ref }: { ref: Ref } = $props();
  const { box } = getShelf();

  const [sort, id] = $derived(split(ref));
  const glyphs: Glyph[] = $derived.by(() => {
    if (sort === "token" || sort === "mining" || sort === "fleet") return spellEffects(box[sort](id).effects);
    const { strength, vp } = box.pirate(id);
    return [{ sign: "pirate", after: String(strength) }, ...spellAmounts({ vp })];
  });
  const crowded = $derived(glyphs.length > 2);
</script>

<span
  class={[
    "token",
    sort,
    { advanced: sort === "token" && box.isAdvanced(id), crowded, lone: glyphs.length === 1 },
  ]}
>
  <Glyphs glyphs={crowded ? glyphs.filter(({ after }) => after !== "/") : glyphs} />
</span>

<style>
  .token {
    --sign: 0.98em;
    --between: 0em;
    display: grid;
    flex: none;
    place-content: center;
    width: 2.3em;
    height: 2.3em;
    border: 0.11em solid #6aa5f5;
    border-radius: 0.3em;
    background: #14305e;
    color: var(--text);
    box-shadow: 0 0.08em 0.2em #000;
  }

  .lone {
    --sign: 1.2em;
    --wrap: nowrap;
  }

  .crowded > :global(*) {
    font-size: 0.74em;
  }

  /* A double edge, so that red is not the only sign. */
  .advanced {
    border: 0.24em double #ff7b7b;
    background: #571a26;
  }

  .mining {
    border-color: #d5a46f;
    border-radius: 0.3em 0.3em 0.8em 0.8em;
    background: #43301d;
  }

  .fleet {
    border-color: #6fe3a5;
    border-radius: 50%;
    background: #14402f;
  }

  .pirate {
    border-color: #ff8a8a;
    border-radius: 50%;
    background: #16090d;
  }
</style>
