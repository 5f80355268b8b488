<!-- @component The game on a page, and what the icons mean. -->
<script lang="ts">
  import { KEYWORD_MARKS, type Glyph, type Keyword } from "../../../shared/glyphs/glyph";
  import { list } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import StandInMark from "../../../shared/StandInMark.svelte";
  import { getPlay } from "../play.svelte";
  import { say } from "../telling";
  import { ACTION_FACES, army, COLONIST, credit, good, vp } from "../tiles/spell";
  import { GOODS } from "../view";
  import Legend from "./Legend.svelte";

  type Entry = [Glyph[], string];

  const SIGNS: Record<string, Glyph[]> = {
    development: [{ is: "development", text: "2" }],
    world: [{ is: "world", text: "3" }],
    military: [army("4")],
    production: [{ is: "world", text: "2", good: "novelty", supply: "production" }],
    windfall: [{ is: "world", text: "1", good: "genes", supply: "windfall" }],
    colonist: [COLONIST],
    vp: [vp(2)],
    credit: [credit("+1")],
    good: [good(null)],
    discount: [{ is: "world", text: "−1" }],
    strength: [army("+1")],
    here: [{ is: "here" }],
    scrap: [{ is: "scrap" }],
    named: [{ is: "icon", name: "star" }],
    price: [credit("3")],
    conquer: [{ is: "icon", name: "military" }],
    swap: [{ is: "icon", name: "again" }],
  };
  const SORTS = ["explore", "develop", "settle", "produce", "trade", "consume"] as const;

  const play = getPlay();
  const { sale_prices: prices, tiles, name: pack } = $derived(play.session.catalogue);
  const all = $derived(Object.values(tiles));
  const benched = $derived(all.filter((tile) => tile.out_of_play));
  const entries = $derived([
    ...Object.entries(SIGNS).map(([name, glyphs]): Entry => [glyphs, say(`legend-${name}`)]),
    ...SORTS.map((name): Entry => [
      [{ is: "icon", name }],
      say("legend-sort", { sort: say(`sort-${name}`) }),
    ]),
    ...(Object.keys(KEYWORD_MARKS) as Keyword[]).map((keyword): Entry => [
      [{ is: "keyword", keyword }],
      say("legend-keyword", { keyword: say(`keyword-${keyword}`) }),
    ]),
  ]);
</script>

<p>{say("rules-round", { two: play.seats.length === 2 })}</p>
<dl>
  {#each play.view.actions as action (action)}
    <dt style:color={ACTION_FACES[action].colour}>
      <Icon name={ACTION_FACES[action].icon} />
      {say(`action-${action}`)}
    </dt>
    <dd>{say(`action-${action}-help`, { credits: 0 })} <small>{say(`rules-${action}`)}</small></dd>
  {/each}
</dl>
<p>{say("rules-powers")}</p>
<p>{say("rules-end")}</p>

<h3>{say("rules-prices")}</h3>
<Legend
  entries={GOODS.map((kind): Entry => [
    [good(kind), credit(String(prices[kind]))],
    say("price-of", { good: kind, price: prices[kind] ?? 0 }),
  ])}
/>

<h3>{say("rules-icons")}</h3>
<Legend {entries} />

<h3>{say("rules-tiles")}</h3>
{#if play.view.options.pack}<p>{say("rules-pack", { named: pack !== null, name: pack })}</p>{/if}
{#each ["wholly", "partly"] as how (how)}
  {const count = $derived(all.filter((tile) => tile.stand_in === how).length)}
  <p>
    <StandInMark partly={how === "partly"} />
    {say(`rules-stand-in-${how}`, { count, total: all.length })}
  </p>
{/each}
{#if benched.length}
  <p>{say("rules-benched", { tiles: list(benched.map(({ id }) => play.help(id).name)) })}</p>
  {#each benched.filter(({ text }) => text) as { id, text } (id)}<p>
      <b>{play.help(id).name}:</b>
      {text}
    </p>{/each}
{/if}

<style>
  dl {
    margin: 0 0 0.8rem;
  }

  dt {
    margin-top: 0.6rem;
    font-weight: 600;
  }

  dd {
    margin: 0;
    line-height: 1.3;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: 0.9rem;
  }
</style>
