<!-- @component A player's technology tree: what they own, what is within reach, and what is not yet. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { arrowKeys } from "../../../shared/looking";
  import Emblem from "../art/Emblem.svelte";
  import UnitIcon from "../art/UnitIcon.svelte";
  import { choiceOf, deckOf } from "../cards/decks";
  import Name from "../cards/Name.svelte";
  import { peekable } from "../cards/peek.svelte";
  import Prerequisites from "../cards/Prerequisites.svelte";
  import Sign from "../cards/Sign.svelte";
  import { cardName } from "../cards/texts";
  import type { Play } from "../play.svelte";
  import { playerAt } from "../view";
  import { branches, lacking } from "./tree";

  let { play, seat }: { play: Play; seat: number } = $props();
  const player = $derived(playerAt(play.view, seat));
  const tree = $derived(branches(play.catalogue, player));
</script>

<div class="frame">
  <div class="tree" {@attach arrowKeys}>
    {#each tree as { color, technologies, owned } (color)}
      <section class={{ upgrades: !color }}>
        <h3>
          {#if color}<Sign name={color} />{/if}
          {color ? cardName(color) : t("ti4-panel-upgrades")}
          <b>{owned}</b>
        </h3>
        {#each technologies as technology (technology.id)}
          {const { id, faction, unit } = $derived(technology)}
          {const { open, chosen, option, onclick } = $derived(
            seat === play.seat ? choiceOf(play, id) : { onclick: () => play.look(id) },
          )}
          {const has = $derived(player.technologies.includes(id))}
          <button
            class={[
              "bare",
              {
                has,
                far: !has && !open && lacking(technology, tree).length,
                choosable: open && !chosen,
                chosen,
              },
            ]}
            style:--color={deckOf(play.catalogue, id).color}
            data-card={id}
            data-option={open ? option : undefined}
            aria-pressed={open ? Boolean(chosen) : undefined}
            {onclick}
            {@attach peekable(play, id)}
          >
            {#if unit}<span class="unit">
                <UnitIcon piece={play.catalogue.units[unit]?.type ?? unit} />
              </span>{/if}
            <Name {id} />
            <span class="marks">
              {#if faction}<Emblem {faction} {seat} size="1.1em" />{/if}
              {#if player.exhausted.includes(id)}
                <Icon name="clock" size="1.1em" label={t("ti4-panel-exhausted")} />
              {:else if has}
                <Icon name="check" size="1.1em" label={t("ti4-panel-owned")} />
              {:else}
                <Prerequisites {technology} />
              {/if}
            </span>
          </button>
        {/each}
      </section>
    {/each}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  .tree {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.7rem 0.5rem;
  }

  section {
    display: grid;
    grid-template-columns: subgrid;
    gap: 0.4rem 0.5rem;
    align-content: start;
  }

  .upgrades,
  h3 {
    grid-column: 1 / -1;
  }

  h3 {
    font-size: 0.85rem;

    & b {
      margin-left: 0.2em;
      color: var(--text-muted);
    }
  }

  button {
    display: flex;
    gap: 0.35em;
    align-items: center;
    min-height: var(--target);
    padding: 0.15em 0.5em;
    border: 1px solid color-mix(in srgb, var(--color) 60%, var(--surface));
    border-radius: var(--radius);
    background: #0c1226;
    font-size: 0.84rem;
    user-select: none;
  }

  .has {
    background: color-mix(in srgb, var(--color) 26%, #0c1226);
  }

  .far {
    border: 1px dashed var(--line);
    background: none;
    color: var(--text-muted);
  }

  .marks {
    display: flex;
    gap: 0.15em;
    align-items: center;
    margin-left: auto;
  }

  @container (width < 600px) {
    .tree {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    button {
      font-size: 0.8rem;
    }

    .unit {
      display: none;
    }
  }
</style>
