<!-- @component A turn: a system and its fleet, a strategy card, a component's action, or a pass. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../../../shared/i18n.svelte";
  import Chip from "../../cards/Chip.svelte";
  import Face from "../../cards/Face.svelte";
  import { areasOf } from "../../map/forces";
  import type { Bar, MapPicks } from "../../play.svelte";
  import { playerAt } from "../../view";
  import type { DecisionProps } from "../decision";
  import { objectsOf } from "../options";
  import { ask, objectOf } from "./asking";
  import Fleet from "./Fleet.svelte";
  import Heading from "./Heading.svelte";
  import Warnings from "./Warnings.svelte";

  let { play, prompt }: DecisionProps = $props();
  const seat = $derived(play.seat ?? 0);
  const me = $derived(playerAt(play.view, seat));
  const reach = $derived(play.you?.reach ?? {});
  const systems = $derived(objectsOf(prompt, "activate"));
  const works = $derived(systems.filter((id) => areasOf(play.catalogue, id).some((it) => me.production[it])));
  const useful = $derived(
    systems.filter((id) => works.includes(id) || reach[id]?.some((it) => it.path.length > 1)),
  );
  const cards = $derived(prompt.options.filter((it) => it.includes(":") && !it.startsWith("activate:")));

  let chosen = $state<string | null>(null);
  let hovered = $state<string | null>(null);
  const system = $derived(chosen?.startsWith("activate:") ? objectOf(chosen) : null);
  const choose = (option: string | null) => (chosen = chosen === option ? null : option);

  /** From the keyboard, the fleet comes next. */
  async function chooseSystem(id: string): Promise<void> {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    choose(`activate:${id}`);
    await tick();
    if (byKeyboard) document.querySelector<HTMLElement>("[data-all]")?.focus();
  }

  function why(id: string): string | undefined {
    if (me.tokens.includes(id)) return t("ti4-board-why-token");
    if (!systems.length) return t("ti4-board-why-no-tactics");
    return useful.includes(id) ? undefined : t("ti4-board-why-far");
  }

  const picks: MapPicks = $derived({
    glowing: useful,
    allowed: systems,
    works,
    onpick: chooseSystem,
    why,
  });

  function activation(id: string, moves: string[]): Bar {
    const routes = reach[id] ?? [];
    return {
      text: t("ti4-board-activate", {
        system: play.name(id),
        ships: routes.some(({ path }) => path.length > 1),
        works: works.includes(id),
      }),
      confirm: {
        label: t(moves.length ? "ti4-board-do-move" : "ti4-board-do-activate"),
        // With no ship chosen where nothing can be produced, the move is left open: a card may yet help it.
        onclick: () =>
          play.send(
            [`activate:${id}`, ...moves, ...(moves.length || works.includes(id) ? ["done"] : [])],
            ["move"],
          ),
      },
      onclear: () => (chosen = null),
    };
  }

  $effect(() => {
    play.cards = {
      glowing: system ? [] : cards.map(objectOf),
      chosen: chosen && !system ? [objectOf(chosen)] : [],
      onpick: (id) => choose(cards.find((it) => objectOf(it) === id) ?? null),
    };
  });
  $effect(() => {
    if (system) return;
    const [option, routes] = [chosen, reach[hovered ?? ""] ?? []];
    const question = ask(play, prompt);
    const last = prompt.options.find((it) => !it.includes(":"));
    play.bar = {
      text: option ? question.words(option) : question.text,
      detail: option ? undefined : t("ti4-board-tactics-left", { count: me.pools.tactic ?? 0 }),
      confirm: option ? { onclick: () => play.send([option]) } : undefined,
      secondary: last ? question.button(last, t(`ti4-board-action-${last}`)) : undefined,
      onclear: option ? () => (chosen = null) : undefined,
    };
    play.picks = {
      ...picks,
      routes: routes.map(({ path }) => path),
      ships: routes.map(({ piece, path }) => `${piece}:${path[0]}`),
      onhover: (id) => (hovered = id),
    };
  });
</script>

{#if system}
  {#key system}
    <Fleet
      {play}
      {seat}
      player={me}
      {system}
      routes={reach[system] ?? []}
      {picks}
      bar={(moves) => activation(system, moves)}
    />
  {/key}
  {#if !useful.includes(system)}<Warnings warnings={[t("ti4-board-why-far")]} />{/if}
{:else if cards.length}
  {#if !play.phone.current}<Heading text={t("ti4-board-other-actions")} />{/if}
  <div class={["cards", { row: play.phone.current }]}>
    {#each cards as option (option)}
      <Chip
        {play}
        id={objectOf(option)}
        {option}
        open
        chosen={chosen === option}
        onclick={(event) => play.click(event, chosen === option, () => choose(option))}
      >
        {#if option.startsWith("strategic:")}<small>{t("ti4-board-strategic")}</small>{/if}
      </Chip>
    {/each}
  </div>
  {#if chosen}<div class="face"><Face {play} id={objectOf(chosen)} /></div>{/if}
{/if}

<style>
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding: 0.2rem;
  }

  .row {
    flex-wrap: nowrap;
    margin: -0.35rem;
    padding: 0.35rem;
    overflow-x: auto;
  }

  small {
    color: var(--text-muted);
    white-space: nowrap;
  }

  .face {
    padding: 0.5rem 0.2rem 0.2rem;
  }
</style>
