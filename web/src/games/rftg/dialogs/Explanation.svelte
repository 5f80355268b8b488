<!-- @component A phase, an action card, the VP pool or a seat's figures in words, since a finger cannot hover. -->
<script lang="ts">
  import Dialog from "../../../shared/Dialog.svelte";
  import { t } from "../../../shared/i18n.svelte";
  import { describeStop } from "../board/strip";
  import { ACTION_PHASES, NUMERALS } from "../cards/phases";
  import { getPlay, type Topic } from "../play.svelte";
  import { CHIPS_PER_PLAYER, playerAt } from "../view";

  const play = getPlay();
  const bonus = (action: string) => t("rftg-action-bonus", { bonus: t(`rftg-action-${action}-bonus`) });

  function explain(topic: Topic): { title: string; lines: string[] } {
    const { view, session } = play;
    switch (topic.about) {
      case "phase": {
        const { phase } = topic.stop;
        const bonuses = Object.entries(ACTION_PHASES)
          .filter(([, it]) => it === phase)
          .map(([it]) => (it === phase ? bonus(it) : `${t(`rftg-action-${it}`)}. ${bonus(it)}`));
        return {
          title: `${NUMERALS[phase]} · ${t(`rftg-phase-${phase}`)}`,
          lines: [t(`rftg-rules-${phase}`), ...bonuses, describeStop(topic.stop, session.nameOf)],
        };
      }
      case "action": {
        const { action } = topic;
        return {
          title: t(`rftg-action-${action}`),
          lines: [t(`rftg-rules-${ACTION_PHASES[action]}`), bonus(action), t("rftg-action-hint")],
        };
      }
      case "seat": {
        const { tableau, hand_size, chips, military, special_military } = playerAt(view, topic.seat);
        return {
          title: session.nameOf(topic.seat),
          lines: [
            t("rftg-tableau-size", { count: tableau.length }),
            `${t("rftg-stat-hand", { count: hand_size })}.`,
            `${t("rftg-stat-chips", { count: chips })}.`,
            `${t("rftg-stat-military", { count: military })}.`,
            ...Object.entries(special_military).map(
              ([against, count]) => `${t("rftg-stat-special", { against, count })}.`,
            ),
          ],
        };
      }
      case "pool": {
        const total = CHIPS_PER_PLAYER * view.players.length;
        return {
          title: t("rftg-pool-title"),
          lines: [t("rftg-pool", { count: Math.max(0, view.pool), total })],
        };
      }
    }
  }

  const page = $derived(play.topic && explain(play.topic));
</script>

<Dialog --dialog-width="28rem" open={!!page} title={page?.title ?? ""} onclose={() => (play.topic = null)}>
  {#each page?.lines.filter(Boolean) ?? [] as line (line)}<p>{line}</p>{/each}
</Dialog>

<style>
  p {
    margin: 0;
  }

  p + p {
    margin-top: 0.5rem;
    color: var(--text-muted);
  }
</style>
