<!-- @component The ships and cargo that go to a system. It sets the bar and the map. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { list, t } from "../../../../shared/i18n.svelte";
  import MoveForecast from "../../battle/MoveForecast.svelte";
  import Units from "../../battle/Units.svelte";
  import { combatants, forcesIn, size } from "../../map/forces";
  import type { Bar, MapPicks, Play } from "../../play.svelte";
  import { systemOf, type PlayerView, type Route } from "../../view";
  import { Harbour, withUsualCargo, type Draft } from "./fleet";
  import Heading from "./Heading.svelte";
  import UnitRow from "./UnitRow.svelte";
  import Warnings from "./Warnings.svelte";
  import { cannonDice, moveWarnings } from "./warnings";

  interface Props {
    play: Play;
    seat: number;
    player: PlayerView;
    system: string;
    routes: readonly Route[];
    start?: Draft;
    /** The bar, given the options that make the move. */
    bar: (options: string[]) => Bar;
    picks?: MapPicks;
  }

  let { play, seat, player, system, routes, start = {}, bar, picks }: Props = $props();
  const { view, catalogue } = $derived(play);
  const harbour = $derived(new Harbour(catalogue, player, system, routes));
  let wanted = $state.raw(untrack(() => start));
  /** Until the player sets some cargo, it follows the ships. */
  let ownCargo = $state(untrack(() => size(start) > 0));
  const draft = $derived(ownCargo ? harbour.legal(wanted) : withUsualCargo(harbour, view, seat, wanted));
  const ships = $derived(harbour.ships(draft));

  const ports = $derived.by(() => {
    const systems = [...routes.map(({ path }) => path[0] ?? ""), ...harbour.cargo.map(({ area }) => area)];
    return [...new Set(systems.map((it) => systemOf(catalogue, it)))]
      .sort((a, b) => Number(a === system) - Number(b === system))
      .map((port) => ({
        port,
        routes: routes.filter(({ path }) => path[0] === port),
        cargo: harbour.cargo.filter(({ area }) => systemOf(catalogue, area) === port),
      }));
  });
  const rival = $derived(
    forcesIn(view, system)
      .map((it) => ({ seat: it.seat, force: combatants(catalogue, system, it.force) }))
      .find((it) => it.seat !== seat && size(it.force)),
  );

  function noteOf({ piece, path, rifts, boosted }: Route): string {
    const choice = routes.filter((it) => it.piece === piece && it.path[0] === path[0]).length > 1;
    return [
      path.length === 1 && t("ti4-board-stays"),
      choice && path.length > 2 && t("ti4-board-via", { systems: list(path.slice(1, -1).map(play.name)) }),
      rifts && play.name("gravity_rift"),
      boosted && t("ti4-board-boosted", { source: play.name("gravity_drive") }),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  function set(option: string, count: number): void {
    wanted = harbour.with(draft, option, count);
    ownCargo ||= option.startsWith("load:");
  }

  /** Every ship of a system by its best route, or none if all are going already. */
  function toggleAll(port: string): void {
    const own = routes.filter(({ path, piece }) => path[0] === port && piece !== "fighter");
    const full = own.every(({ option }) => harbour.most(draft, option) === (draft[option] ?? 0));
    wanted = own.reduce(
      (now, { option }) => harbour.with(now, option, full ? 0 : harbour.most(now, option)),
      draft,
    );
  }

  $effect(() => {
    const carried = size(draft) - ships.length;
    const origins = routes.flatMap(({ path }) => (path.length > 1 ? path.slice(0, 1) : []));
    play.bar = {
      detail: routes.length
        ? t("ti4-board-fleet-total", { ships: ships.length, carried, room: harbour.room(draft) })
        : undefined,
      ...bar(harbour.options(draft)),
    };
    play.picks = {
      ...picks,
      glowing: [],
      allowed: picks ? [...picks.glowing, ...(picks.allowed ?? [])] : origins,
      chosen: [system],
      lit: origins,
      ships: routes.map(({ piece, path }) => `${piece}:${path[0]}`),
      routes: (ships.length ? ships : routes).map(({ path }) => path),
      frame: [system, ...routes.flatMap(({ path }) => path)],
      onpick: picks?.onpick ?? ((area) => (area === system ? play.look(area) : toggleAll(area))),
    };
  });
</script>

{#each ports as { port, routes, cargo } (port)}
  <Heading text={t(routes.length ? "ti4-board-from" : "ti4-board-on-the-way", { system: play.name(port) })}>
    {#if routes.length && port !== system}
      <button class="button all" data-all={port} onclick={() => toggleAll(port)}>
        {t("ti4-board-all-ships")}
      </button>
    {/if}
  </Heading>
  {#each [...routes, ...cargo] as entry (entry.option)}
    {const { option, piece } = $derived(entry)}
    {const area = $derived("area" in entry ? entry.area : port)}
    <UnitRow
      {play}
      {option}
      {piece}
      note={"path" in entry
        ? noteOf(entry)
        : t("ti4-board-cargo", { planet: area === port ? null : play.name(area) })}
      of={harbour.stock(piece, area)}
      value={draft[option] ?? 0}
      max={harbour.most(draft, option)}
      onchange={(count) => set(option, count)}
    />
  {/each}
{/each}
{#if rival}
  <Heading text={t("ti4-board-against", { name: play.session.nameOf(rival.seat) })}>
    <Units {play} {...rival} />
  </Heading>
{/if}
{#if ships.length}
  <MoveForecast
    {play}
    {seat}
    {system}
    ships={harbour.arriving(draft)}
    underFire={cannonDice(play, system) > 0}
  />
{/if}
<Warnings warnings={moveWarnings(play, harbour, draft)} />

<style>
  .all {
    flex: none;
    padding: 0 0.7em;

    @media (pointer: fine) {
      min-height: 28px;
    }
  }
</style>
