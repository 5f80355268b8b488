<!-- @component A track with its rewards, token stacks and markers. With a `seat`, it is that player's own. -->
<script lang="ts">
  import SeatMark from "../../../shared/SeatMark.svelte";
  import { getPlay } from "../play.svelte";
  import Thing from "../Thing.svelte";
  import { playerAt, type TrackId } from "../view";
  import TrackFace from "./TrackFace.svelte";

  let { id, seat }: { id: TrackId; seat?: number } = $props();
  const play = getPlay();

  const track = $derived(play.box.track(id));
  const { spaces } = $derived(track);
  const mine = $derived(seat === undefined || seat === play.session.seat);
  const viewer = $derived(play.view.players[seat ?? play.session.seat ?? -1]);
  const own = $derived(viewer?.levels[id] ?? 0);
  const bonus = $derived((viewer?.reach[id] ?? 0) - own);
  const climb = $derived(mine && play.decision?.climb?.track === id ? play.decision.climb.steps : 0);

  const markers = $derived.by(() => {
    const all = (seat === undefined ? play.seats : [seat]).map((it) => ({
      seat: it,
      level: playerAt(play.view, it).levels[id] ?? 0,
    }));
    return all.map((marker) => {
      const sharing = all.filter(({ level }) => level === marker.level);
      const aside = sharing.indexOf(marker) - (sharing.length - 1) / 2;
      const space = 100 / (spaces.length + 1);
      const gap = `clamp(8px, ${space / sharing.length}%, 15px)`;
      return { ...marker, left: `calc(${(marker.level + 0.5) * space}% + ${aside} * ${gap})` };
    });
  });

  const fleetAt = (level: number) =>
    viewer?.fleet[spaces.slice(0, level - 1).filter(({ holds }) => holds === "fleet_token").length];
</script>

<Thing spot={{ ref: `track:${id}`, key: mine ? undefined : null, seat }} stop>
  <TrackFace
    {track}
    {own}
    {bonus}
    {climb}
    militaryVp={viewer?.military_vp}
    stacks={play.view.stacks}
    {fleetAt}
  >
    {#each markers as marker (marker.seat)}
      <span class="marker" style:left={marker.left} data-marker="{id}:{marker.seat}:{marker.level}">
        <SeatMark seat={marker.seat} size="100%" />
      </span>
    {/each}
  </TrackFace>
</Thing>

<style>
  .marker {
    position: absolute;
    bottom: -4px;
    display: grid;
    width: 15px;
    height: 15px;
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000);
    transition: left var(--slow);
    translate: -50%;
  }
</style>
