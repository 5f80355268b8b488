<!-- @component In a first game, explains each phase once, as it first comes up. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import type { Session } from "../game";
  import RuleLink from "../guide/RuleLink.svelte";
  import Tutor from "./Tutor.svelte";
  import { hintsGiven, keepHints } from "./progress";
  import type { Script } from "./script";

  let { session, script }: { session: Session; script: Script } = $props();

  const { id, game } = untrack(() => session.table);
  let given = $state.raw(hintsGiven(id));

  /** The prompt's comes first. One whose phase went by without a prompt waits its turn, the latest first. */
  const topic = $derived.by(() => {
    if (!given || session.result) return undefined;
    const due = [...session.log.map((it) => script.topicOf(it)), script.topics[session.prompt?.kind ?? ""]];
    return due.findLast((it) => it !== undefined && !given?.includes(it));
  });

  function keep(topics: string[] | undefined): void {
    keepHints(id, (given = topics));
  }

  // A hint that stood over a decision has been given, once that decision is made.
  let standing: string | undefined;
  $effect(() => {
    if (!session.busy) standing = session.prompt ? topic : undefined;
    else untrack(() => given && standing && keep([...given, standing]));
  });
</script>

{#if topic}
  <Tutor label={t("tutorial-hint")} text={t(`${game}-first-game-${topic}`)}>
    {#snippet heading()}<h2 data-hint={topic}>{t("tutorial-hint")}</h2>{/snippet}
    <RuleLink round section={topic} />
    <button class="button quiet" onclick={() => keep(undefined)}>{t("tutorial-hints-off")}</button>
    <button class="button" onclick={() => keep([...(given ?? []), topic])}>{t("tutorial-got-it")}</button>
  </Tutor>
{/if}

<style>
  h2 {
    padding-left: 0.25rem;
    color: var(--tutor);
    font-size: 0.95rem;
  }

  .button {
    padding: 0 0.7em;
    font-size: 0.95rem;
  }

  .quiet {
    color: var(--text-muted);
  }
</style>
