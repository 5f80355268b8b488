<!-- @component A planet card: its name, values, trait and specialty. An exhausted one is hollow. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import { looking } from "../../../shared/looking";
  import type { Play } from "../play.svelte";
  import { ownerOf } from "../view";
  import Amount from "./Amount.svelte";
  import type { Choice } from "./choice";
  import Sign from "./Sign.svelte";
  import { cardName } from "./texts";

  let { play, id, open, chosen, dimmed, option, onclick }: Choice & { play: Play; id: string } = $props();
  const printed = $derived(play.catalogue.planets[id]);
  const held = $derived(play.view.players[ownerOf(play.view, id) ?? -1]?.planets[id]);
  const signs = $derived([printed?.trait, printed?.specialty].flatMap((it) => it ?? []));
  const point = (areas: string[]) => () => (play.pointed = areas);
</script>

<button
  class={["bare", { choosable: open && !chosen, chosen, spent: dimmed ?? held?.exhausted }]}
  data-planet-card={id}
  data-option={open ? option : undefined}
  aria-pressed={open ? Boolean(chosen) : undefined}
  onclick={(event: MouseEvent) => {
    play.pointed = [];
    if (onclick) onclick(event);
    else play.look(id);
  }}
  onmouseenter={point([id])}
  onmouseleave={point([])}
  {@attach looking({ open: () => play.look(id) })}
>
  <span class="name">{play.name(id)}</span>
  <span class="values">
    <Amount sign="resources" value={(held ?? printed)?.resources ?? 0} />
    <Amount sign="influence" value={(held ?? printed)?.influence ?? 0} />
    {#each signs as sign (sign)}
      <span title={cardName(sign)} role="img" aria-label={cardName(sign)}>
        <Sign name={sign} size="0.85em" />
      </span>
    {/each}
  </span>
  {#if held?.exhausted}<span class="visually-hidden">{t("ti4-panel-exhausted")}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    align-content: center;
    min-width: 5.4rem;
    min-height: var(--target);
    padding: 0.15em 0.6em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: 0.85rem;
    line-height: 1.2;
    user-select: none;
  }

  .chosen {
    background: color-mix(in srgb, var(--gold) 22%, var(--surface));
    box-shadow: 0 0 0 2px var(--gold);
  }

  .choosable {
    border-color: var(--accent);
    box-shadow: 0 0 6px rgb(111 211 255 / 0.4);
  }

  .spent:not(.chosen) {
    border-style: dashed;
    background: none;
    color: var(--text-muted);

    & .values {
      filter: saturate(0.2);
    }
  }

  .name {
    font-weight: 600;
  }

  .values {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
</style>
