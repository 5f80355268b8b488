<!-- @component The eight action spaces: a captain above, and followers below. -->
<script lang="ts">
  import { arrowKeys } from "../../../shared/looking";
  import Token from "../cards/Token.svelte";
  import { getPlay } from "../play.svelte";
  import Figure from "../signs/Figure.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import { SIGNS } from "../signs/signs";
  import { ACTION_GLYPHS } from "../signs/spell";
  import Thing from "../Thing.svelte";
  import type { Action, Level } from "../view";
  import { say, ui } from "../words";

  const play = getPlay();
  const { actions } = play.box.catalogue;
  const row = actions.map((it) => ({ ref: `action:${it}` }));

  // A phone needs the room for the map while a planet is being chosen.
  const folded = $derived(
    play.narrow.current &&
      [...(play.decision?.offers ?? [])].some(
        ([key, { slot }]) => slot === "target" && key.startsWith("planet:"),
      ),
  );

  const workersOn = (action: Action, level: Level) =>
    play.view.placements.filter(
      ({ role, space }) => space === action && role === (level === "main" ? level : "follow"),
    );
</script>

{#snippet space(action: Action, level: Level)}
  {const workers = $derived(workersOn(action, level))}
  <span class={["space", level]}>
    <span class="workers">
      {#each workers as { worker, seat }, at (at)}
        <Figure kind={worker} {seat} />
      {:else}
        <Mark sign={level === "main" ? "captain" : "crew"} colour="var(--line)" />
      {/each}
    </span>
    {#if action === "mining" && level === "main" && play.view.mining_token}
      <span class="token"><Token ref="mining:{play.view.mining_token}" /></span>
      <Glyphs glyphs={ACTION_GLYPHS.mining.main.slice(1)} />
    {:else if workers.length < 3}
      <Glyphs glyphs={ACTION_GLYPHS[action][level]} />
    {/if}
  </span>
{/snippet}

<section class={{ narrow: play.narrow.current, folded }} aria-label={ui("actions")} {@attach arrowKeys}>
  {#each actions as action, at (action)}
    <Thing spot={{ ref: `action:${action}` }} {row} stop={at === 0}>
      <span class="action" style:--tint={SIGNS[action].colour}>
        <span class="name">
          <Mark sign={action} />{#if !folded}{say(`action-${action}`)}{/if}
        </span>
        {#if !folded}
          {@render space(action, "main")}
          {@render space(action, "secondary")}
        {/if}
      </span>
    </Thing>
  {/each}
</section>

<style>
  section {
    --barred: none;
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 8px;
    font-size: 13px;
  }

  /* The workers on a taken space keep their colours. */
  :global(.barred) .action {
    border-color: var(--line);
    background: var(--space);
  }

  :global(.barred) .name,
  :global(.barred) .space > :global(:not(.workers)) {
    filter: brightness(0.68) saturate(0.4);
  }

  .narrow:not(.folded) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 7px;

    .name {
      gap: 0.12em;
      padding-inline: 3px;
      font-size: 1em;
      font-stretch: 70%;
    }
  }

  .folded {
    gap: 3px;

    .name {
      --sign: 26px;
      justify-content: center;
      min-height: 42px;
      padding: 0;
    }
  }

  .action {
    --wrap: nowrap;
    --between: 0.05em;
    display: grid;
    grid-template-rows: auto 1fr auto;
    border: 1px solid color-mix(in srgb, var(--tint) 45%, var(--surface));
    border-radius: inherit;
    background: linear-gradient(color-mix(in srgb, var(--tint) 22%, var(--surface)), var(--surface));
    overflow: hidden;
  }

  .name,
  .space,
  .workers {
    display: flex;
    align-items: center;
  }

  .name {
    gap: 0.25em;
    padding: 3px 4px 0;
    font-size: 1.08em;
    font-weight: 600;
    font-stretch: 74%;
    white-space: nowrap;
  }

  .space {
    padding: 1px 4px 1px 2px;
  }

  .workers {
    --sign: 1.9em;
    margin-right: auto;

    & > :global(span) {
      animation: land var(--slow) backwards;
    }

    & > :global(* + *) {
      margin-left: -0.5em;
    }
  }

  .secondary {
    border-top: 1px solid var(--line);
    background: rgb(7 11 24 / 0.45);
    color: var(--text-muted);
    font-size: 0.88em;

    .workers {
      --sign: 1.75em;
    }
  }

  .token {
    margin-right: 2px;
    font-size: 0.82em;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
