<!-- @component Whichever part of the table was pressed, explained. -->
<script lang="ts">
  import Dialog from "../../../shared/Dialog.svelte";
  import { t } from "../../../shared/i18n.svelte";
  import SeatName from "../../../shell/SeatName.svelte";
  import { getPlay, type Topic } from "../play.svelte";
  import { say } from "../telling";
  import ActionHelp from "./ActionHelp.svelte";
  import Breakdown from "./Breakdown.svelte";
  import EmpireHelp from "./EmpireHelp.svelte";
  import EndingsHelp from "./EndingsHelp.svelte";
  import GoalsHelp from "./GoalsHelp.svelte";
  import RulesSummary from "./RulesSummary.svelte";

  const play = getPlay();
  const topic = $derived(play.topic);
  const WIDTHS: Partial<Record<Topic["about"], string>> = { seat: "56rem", rules: "48rem", goals: "44rem" };

  function titleOf(it: Topic): string {
    if (it.about === "action") return say(`action-${it.action}`);
    if (it.about === "score") return t("score-title", { name: play.session.nameOf(it.seat) });
    if (it.about === "seat") return say("empire", { name: play.session.nameOf(it.seat) });
    return it.about === "rules" ? t("rules-title") : say(it.about === "goals" ? "text-goals" : it.about);
  }
</script>

<div style:--dialog-width={(topic && WIDTHS[topic.about]) ?? "30rem"}>
  <Dialog open={topic !== null} title={topic ? titleOf(topic) : ""} onclose={() => (play.topic = null)}>
    {#if topic?.about === "action"}
      <ActionHelp action={topic.action} />
    {:else if topic?.about === "score"}
      <Breakdown seats={[topic.seat]} />
    {:else if topic?.about === "seat"}
      <EmpireHelp seat={topic.seat} />
    {:else if topic?.about === "track"}
      <p>{say("rules-round", { two: play.seats.length === 2 })}</p>
      <ol>
        {#each play.view.track as { seat, selected }, at (at)}
          <li>
            <span><SeatName session={play.session} {seat} />{selected ? say(`action-${selected}`) : ""}</span>
          </li>
        {/each}
      </ol>
    {:else if topic?.about === "endings"}
      <EndingsHelp />
    {:else if topic?.about === "goals"}
      <GoalsHelp />
    {:else if topic}
      <RulesSummary />
    {/if}
  </Dialog>
</div>

<style>
  div {
    display: contents;

    & :global(:where(.body) > :where(p)) {
      margin: 0 0 0.8rem;
    }

    & :global(h3) {
      margin: 1.1rem 0 0.4rem;
      font-size: 1rem;
    }
  }

  ol {
    margin: 0;
    line-height: 2;
  }

  span {
    display: flex;
    justify-content: space-between;
  }
</style>
