<!-- @component A move, its chance of winning and the reason. `other` is what it is compared with. -->
<script lang="ts">
  import type { Advice } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import type { Session } from "../game";
  import { named, percent, reason } from "./words";

  interface Props {
    session: Session;
    move: Advice;
    other?: Advice;
    label: string;
    /** Adds what its card or piece does. */
    noted?: boolean;
    /** Leaves out how it goes on. */
    brief?: boolean;
  }

  let { session, move, other, label, noted = false, brief = false }: Props = $props();
  const why = $derived(reason(session.table.game, move, other));
</script>

<span class="move">
  <span class="label">{label}</span>
  <strong>{named(move.name, session)}</strong>
  {#if move.chance !== null}
    <span class="chance">{percent(move.chance)}<small>{t("coach-to-win")}</small></span>
  {/if}
  {#if why}
    <span class="line why">{named(why, session)}</span>
  {:else if move.chance !== null}
    <span class="line why">{t("coach-later")}</span>
  {/if}
  {#if move.then.length && !brief}
    <span class="line">{t("coach-then", { steps: named(move.then.join(" · "), session) })}</span>
  {/if}
  {#if move.note && (noted || !why)}<span class="line">{named(move.note, session)}</span>{/if}
</span>

<style>
  .move {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.1rem 0.7rem;
    align-content: start;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .label,
  .line,
  small {
    color: var(--text-muted);
    font-size: 0.85rem;
  }

  strong {
    grid-column: 1;
    font-weight: 600;
  }

  .chance {
    display: grid;
    grid-area: 1 / 2 / 3;
    align-content: start;
    font-size: 1.25rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: right;
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .line {
    grid-column: 1 / -1;
  }

  .why {
    color: var(--text);
    font-size: 0.92rem;
  }
</style>
