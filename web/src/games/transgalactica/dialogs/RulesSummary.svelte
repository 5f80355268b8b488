<!-- @component The rules in brief, the actions, and the signs. -->
<script lang="ts">
  import StandInMark from "../../../shared/StandInMark.svelte";
  import { getPlay } from "../play.svelte";
  import Glyphs from "../signs/Glyphs.svelte";
  import Mark from "../signs/Mark.svelte";
  import type { Sign } from "../signs/signs";
  import { say, ui } from "../words";

  const CHAPTERS = ["round", "turn", "free", "map", "cleanup", "end", "keys"];
  const LEGEND: Sign[] = [
    "ore",
    "energy",
    "alien",
    "any",
    "credit",
    "vp",
    "captain",
    "crew",
    "outpost",
    "ship",
    "wormhole",
    "pirate",
    "wild",
    "marker",
    "card",
    "mission",
    "token",
    "collect",
    "clock",
    "end",
  ];

  const play = getPlay();
</script>

<div class="rules">
  {#each CHAPTERS as chapter (chapter)}
    <section>
      <h3>{ui(`rules-${chapter}-title`)}</h3>
      <p>{ui(`rules-${chapter}`, { rounds: play.view.options.rounds })}</p>
    </section>
  {/each}
  <section>
    <h3>{ui("actions")}</h3>
    {#each play.box.catalogue.actions as action (action)}
      {const { name, lines } = $derived(play.help(`action:${action}`))}
      <p class="entry"><Mark sign={action} /><span><b>{name}.</b> {lines.join(" ")}</span></p>
    {/each}
  </section>
  <section>
    <h3>{ui("rules-signs-title")}</h3>
    <div class="legend">
      {#each LEGEND as sign (sign)}<p class="entry"><Mark {sign} />{ui(`sign-${sign}`)}</p>{/each}
    </div>
    <p class="entry">
      <span class="income"><Glyphs glyphs={[{ sign: "credit" }]} /></span>{ui("sign-income")}
    </p>
    <p class="entry"><Glyphs glyphs={[{ sign: "politics", after: "+1" }]} />{ui("sign-step")}</p>
    <p class="entry"><Glyphs glyphs={[{ sign: "trade", after: "2" }]} />{ui("sign-level")}</p>
    <p class="entry"><Glyphs glyphs={[{ sign: "outpost", after: "3≠" }]} />{ui("sign-different")}</p>
    <p class="entry"><StandInMark />{ui("sign-stand-in")} {play.view.options.pack ? "" : say("stand-ins")}</p>
  </section>
</div>

<style>
  .rules {
    --wrap: nowrap;
    display: grid;
    gap: 0.9rem;
  }

  h3 {
    color: var(--accent);
    font-size: 1.05rem;
  }

  p {
    margin: 0.3rem 0 0;
    line-height: 1.35;
  }

  .entry {
    --sign: 1.35em;
    display: flex;
    gap: 0.6em;
    align-items: start;
  }

  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    column-gap: 1rem;
  }

  .income {
    display: flex;
    border-bottom: 2px solid var(--success);
    background: rgb(111 227 165 / 0.16);
  }
</style>
