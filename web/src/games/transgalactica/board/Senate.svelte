<!-- @component The decrees and the offices. A decree that has been met lies in its office. -->
<script lang="ts">
  import { arrowKeys } from "../../../shared/looking";
  import { getPlay } from "../play.svelte";
  import Thing from "../Thing.svelte";

  const play = getPlay();
  const groups = $derived.by(() => {
    const { decrees, senate } = play.view;
    const waiting = decrees.filter((it) => !Object.values(senate).some(({ decree }) => decree === it));
    const offices = play.box.offices.map((it) => [
      ...(senate[it] ? [`decree:${senate[it].decree}`] : []),
      `office:${it}`,
    ]);
    return [...waiting.map((it) => [`decree:${it}`]), ...offices];
  });
  const row = $derived(groups.flat().map((ref) => ({ ref })));
</script>

<section
  class={{ narrow: play.narrow.current }}
  aria-label={play.help("board:senate").name}
  {@attach arrowKeys}
>
  {#each groups as refs (refs.at(-1))}
    <div class={{ joined: refs.length > 1 }}>
      {#each refs as ref (ref)}<Thing spot={{ ref }} {row} stop={ref === row[0]?.ref} />{/each}
    </div>
  {/each}
</section>
{#if play.narrow.current}<p>{play.help("board:senate").lines.join(" ")}</p>{/if}

<style>
  section {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(58px, auto);
    gap: 6px;
    font-size: 12px;
  }

  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .joined {
    grid-column: span 2;
    border-radius: 7px;
    background: hsl(46 45% 20%);
    outline: 2px solid hsl(46 55% 45%);
  }

  .narrow {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-flow: row dense;
    grid-auto-rows: minmax(84px, auto);
    gap: 10px;
    font-size: 16px;
  }

  p {
    margin: 0;
    color: var(--text-muted);
    font-size: 0.875rem;
  }
</style>
