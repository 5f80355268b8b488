<!-- @component A piece's help, and how it stands. -->
<script lang="ts">
  import StandInMark from "../../../shared/StandInMark.svelte";
  import Face from "../cards/Face.svelte";
  import { getPlay, type Spot } from "../play.svelte";
  import { lyingOn, standing } from "../remarks";
  import Glyphs from "../signs/Glyphs.svelte";
  import { spellEffects, spellRequirement } from "../signs/spell";
  import { split } from "../view";
  import { ui } from "../words";

  /** A `brief` one leaves out the list of a track's spaces. */
  let { spot, brief = false }: { spot: Spot; brief?: boolean } = $props();
  const play = getPlay();

  const [sort, id] = $derived(split(spot.ref));
  const help = $derived(play.help(spot.ref));
  const lines = $derived(
    brief && (sort === "track" || sort === "board") ? help.lines.slice(0, 1) : help.lines,
  );
  const owner = $derived(play.view.players[spot.seat ?? -1]);
  const earnings = $derived(
    { "phase:income": owner?.income, "board:mining": owner?.mines }[spot.ref]?.lines ?? [],
  );

  const progress = $derived.by(() => {
    if (sort !== "mission" && sort !== "decree") return [];
    const quotes = play.view.me?.quotes;
    const known = (sort === "mission" ? quotes?.missions : quotes?.decrees)?.[id]?.progress ?? [];
    return play.box[sort](id).requires.flatMap((wanted, at) =>
      (known[at]?.have ?? []).map((have, part) => ({ have, wanted: wanted.any_of[part] ?? wanted })),
    );
  });
</script>

<div class="words">
  {#each lines as line, at (at)}<p>{line}</p>{/each}
  {#each standing(play, spot) as line, at (at)}<p class="standing">{line}</p>{/each}
  {#each progress as { have, wanted }, at (at)}
    <p class="row standing">
      <Glyphs glyphs={spellRequirement(wanted, play.hues)} />{ui("progress", { have, need: wanted.at_least })}
    </p>
  {/each}
  {#each earnings as { source, effects }, at (at)}
    <p class="row earning">{play.help(source).label}<Glyphs glyphs={spellEffects(effects)} /></p>
  {/each}
  {#each earnings.length && brief ? [] : lyingOn(play, spot) as ref, at (at)}
    <p class="row"><span class="small"><Face spot={{ ref }} /></span>{play.help(ref).lines.join(" ")}</p>
  {/each}
  {#if help.note}<small class="row">
      <StandInMark partly={help.stand_in === "partly"} />{help.note}
    </small>{/if}
</div>

<style>
  .words {
    display: grid;
    gap: 0.45em;
  }

  p {
    margin: 0;
    line-height: 1.3;
  }

  small {
    color: var(--text-muted);
    line-height: 1.25;
  }

  .standing {
    color: var(--gold);
  }

  .row {
    display: flex;
    gap: 0.55em;
    align-items: center;
  }

  .earning {
    justify-content: space-between;
    max-width: 20rem;
    border-bottom: 1px solid var(--line);
  }

  .small {
    display: grid;
    flex: none;
  }
</style>
