<!-- @component The prompt bar, filled from the decision at hand. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shared/i18n.svelte";
  import Asking from "../../../shell/Asking.svelte";
  import { getPlay } from "../play.svelte";

  let { onresults }: { onresults: () => void } = $props();
  const play = getPlay();
  const decision = $derived(play.decision);

  const secondary = $derived.by(() => {
    if (decision?.canPass) return { label: t("rftg-pass"), onclick: () => play.pass() };
    if (decision?.continues)
      return { label: t("rftg-use-all"), onclick: () => (play.usingAllFrom = play.session.log.length) };
    return undefined;
  });

  // "Use all" confirms each suggested power in turn, and stops at anything that would cost cards from the hand.
  $effect(() => {
    if (!decision || play.session.busy || !play.usingAll) return;
    untrack(() => (decision.routine ? play.confirm() : (play.usingAllFrom = null)));
  });
</script>

<Asking
  session={play.session}
  text={decision?.text}
  detail={decision?.detail}
  confirm={{ label: decision?.label, disabled: !decision?.batch, onclick: () => play.confirm() }}
  {secondary}
  onclear={play.picks?.length ? () => (play.picks = null) : undefined}
  {onresults}
/>
