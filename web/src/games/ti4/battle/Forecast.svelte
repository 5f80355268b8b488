<!-- @component The odds of a battle at this table. The server works them out from what everyone can see. -->
<script lang="ts">
  import { t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import { areasOf, only, plus } from "../map/forces";
  import { Latest } from "../odds/latest.svelte";
  import { address, partyOf, type Place } from "../odds/matchup";
  import type { Answer } from "../odds/records";
  import Split from "../odds/Split.svelte";
  import type { Play } from "../play.svelte";
  import { playerAt, systemOf, type Force } from "../view";

  interface Props {
    play: Play;
    kind: "fight" | "move" | "cannon" | "landing" | "planet";
    area: string;
    /** For the table's odds route. Undefined keeps the last answer. */
    question: object | undefined;
    /** With no defender, the attacker only runs the gauntlet of cannon. */
    attacker: { seat: number; force: Force };
    defender?: { seat: number; force: Force };
  }

  let { play, kind, area, question, attacker, defender }: Props = $props();
  const { view, catalogue, session } = $derived(play);
  const odds = new Latest(
    () => question,
    (asked) => session.odds<Answer>(asked),
    () => (session.behind ? null : session.log.length),
  );

  function shares(answer: Answer) {
    const side = (outcome: "attacker" | "defender", seat: number) => {
      return { outcome, label: session.nameOf(seat), chance: answer[outcome], color: `var(--seat-${seat})` };
    };
    const label = t(defender ? "ti4-odds-share-draw" : "ti4-odds-share-wiped");
    const draw = { outcome: "draw", label, chance: answer.draw, color: "var(--text-muted)" };
    const ours = side("attacker", attacker.seat);
    if (defender) return [ours, draw, side("defender", defender.seat)];
    return [{ ...ours, label: t("ti4-odds-share-through") }, draw];
  }

  /** With the system's PDS, until they have fired. */
  const calculator = $derived.by(() => {
    if (!defender) return null;
    const system = systemOf(catalogue, area);
    const nebula = catalogue.systems[system]?.anomaly === "nebula";
    const place: Place = area !== system ? "ground" : nebula ? "nebula" : "space";
    const party = ({ seat, force }: { seat: number; force: Force }) => {
      const player = playerAt(view, seat);
      const armed = kind === "fight" ? [] : area === system ? areasOf(catalogue, system) : [area];
      const guns = armed.map((it) => only(player.units[it], (piece) => piece === "pds"));
      return partyOf(
        catalogue,
        player,
        guns.reduce((sum, it) => plus(sum, it), force),
      );
    };
    return address({ place, attacker: party(attacker), defender: party(defender) });
  });
</script>

{#if !odds.problem}
  <div class={["forecast", { stale: odds.pending }]} data-forecast={kind} aria-busy={odds.pending}>
    <div title={t("ti4-odds-unseen")}>
      <p>{t("ti4-odds-forecast", { kind, name: play.name(area) })}</p>
      {#if odds.answer}<Split shares={shares(odds.answer)} />{/if}
    </div>
    {#if calculator}
      {const label = $derived(t("ti4-odds-open"))}
      <a class="button quiet round" href={calculator} target="_blank" aria-label={label} title={label}>
        <Icon name="chart" />
      </a>
    {/if}
  </div>
{/if}

<style>
  .forecast {
    display: flex;
    gap: 0.1rem;
    align-items: center;
    padding: 0.25rem 0.15rem 0.1rem;
  }

  .forecast > div {
    flex: 1;
    min-width: 0;
    min-height: 2.75rem;
  }

  .stale > div {
    opacity: 0.45;
    transition: opacity var(--quick) 400ms;
  }

  p {
    margin: 0 0 0.1rem;
    color: var(--text-muted);
    font-size: 0.8rem;
    line-height: 1.2;
  }

  a {
    margin-right: -0.4rem;
  }
</style>
