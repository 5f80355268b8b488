<!-- @component A map: its places are dragged about, and the chosen one shows its routes. -->
<script lang="ts">
  import { t, type Args } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { getDesk } from "../../../shell/editor/desk.svelte";
  import type { Path } from "../../../shell/editor/editor";
  import Fields from "../../../shell/editor/Fields.svelte";
  import Menu from "../../../shell/editor/Menu.svelte";
  import Notes from "../../../shell/editor/Notes.svelte";
  import Remove from "../../../shell/editor/Remove.svelte";
  import Value from "../../../shell/editor/Value.svelte";
  import { fieldsOf, isUnder } from "../../../shell/editor/values";
  import type { Chart } from "../view";
  import MapSketch from "./MapSketch.svelte";

  let { path }: { path: Path } = $props();
  const desk = getDesk();
  const say = (key: string, args?: Args) => t(`transgalactica-editor-${key}`, args);
  const energy = fieldsOf(desk.form, "Route").find(({ name }) => name === "energy")?.shape;

  let picked = $state(0);
  const chart = $derived(desk.get(path) as Chart);
  const at = $derived(Math.min(picked, chart.nodes.length - 1));
  const id = $derived(chart.nodes[at]?.id ?? "");
  const routes = $derived(
    chart.routes.flatMap(({ between }, route) =>
      between.includes(id) ? { route, to: between.find((it) => it !== id) ?? id } : [],
    ),
  );
  const unjoined = $derived(
    chart.nodes.filter((it) => it.id !== id && !routes.some(({ to }) => to === it.id)),
  );
  /** All but those that are shown at a field below. */
  const notes = $derived(
    desk.notes.filter(({ path: to }) => {
      const [list, entry, field] = to.slice(path.length);
      const shown =
        list === "nodes" ? entry === at : field === "energy" && routes.some(({ route }) => route === entry);
      return isUnder(to, path) && (list === "nodes" || list === "routes") && !shown;
    }),
  );

  function join(to: string): void {
    desk.set([...path, "routes", chart.routes.length], { between: [id, to], energy: 1 });
  }

  /** Joined to the chosen one, as a place that cannot be reached is a mistake. */
  function add(): void {
    let number = 1;
    while (chart.nodes.some((it) => it.id === `p${number}`)) number++;
    const { x = 0, y = 0 } = chart.nodes[at] ?? {};
    const node = { id: `p${number}`, holds: "random", x: x + (x > 0 ? -60 : 60), y: y + (y > 0 ? -50 : 50) };
    const route = { between: [id, node.id], energy: 1 };
    desk.set(path, { ...chart, nodes: [...chart.nodes, node], routes: [...chart.routes, route] });
    picked = chart.nodes.length - 1;
  }

  function remove(): void {
    const kept = chart.routes.filter(({ between }) => !between.includes(id));
    desk.set(path, { ...chart, nodes: chart.nodes.toSpliced(at, 1), routes: kept });
  }
</script>

<div class="map">
  <div>
    <MapSketch
      {chart}
      chosen={at}
      onchoose={(node) => (picked = node)}
      onmove={(node, to) => desk.set([...path, "nodes", node], { ...chart.nodes[node], ...to }, true)}
    />
    <p>{say("map-help")}</p>
    <Notes {notes} />
  </div>
  <div class="place" role="group" aria-labelledby="place-name" tabindex="-1">
    <h3 id="place-name">{say("place", { id })}</h3>
    <Fields path={[...path, "nodes", at]} record="Node" only={["holds", "wormhole", "x", "y"]} />
    <h3>{say("routes")}</h3>
    <div class="row">
      {#each routes as { route, to } (route)}
        <div class="route" data-removable>
          {#if energy}
            <Value
              path={[...path, "routes", route, "energy"]}
              shape={energy}
              name="energy"
              label={say("route-to", { id: to })}
            />
          {/if}
          <Remove path={[...path, "routes", route]} label={say("route-to", { id: to })} />
        </div>
      {/each}
      {#if unjoined.length}
        <Menu label={say("join")} items={unjoined.map((it) => [it.id, it.id])} onpick={join} />
      {/if}
    </div>
    <div class="row">
      <button class="button" onclick={add}><Icon name="plus" size="1em" />{say("add-place")}</button>
      <button class="button danger" disabled={chart.nodes.length <= 2} onclick={remove}>
        {say("remove-place")}
      </button>
    </div>
  </div>
</div>

<style>
  .map {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-items: start;

    @media (width >= 1200px) {
      grid-template-columns: minmax(0, 1fr) 21rem;
    }
  }

  .place {
    display: grid;
    gap: 0.75rem;
    outline: none;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: end;
  }

  .route {
    display: flex;
    align-items: end;
  }

  p {
    margin: 0.4rem 0 0;
    color: var(--text-muted);
    font-size: 0.875rem;
  }
</style>
