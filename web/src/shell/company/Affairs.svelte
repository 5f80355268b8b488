<!-- @component What needs a player's attention besides the game: a pause, a stand-in, a vote, passing the device. -->
<script lang="ts">
  import type { Proposal } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { Attempt } from "../attempt.svelte";
  import Failure from "../Failure.svelte";
  import { seatNames } from "../names";
  import type { Room } from "../room.svelte";
  import { follow, replayPath } from "../router.svelte";
  import type { Visit } from "../table/visit.svelte";
  import { progressOf, requestOf } from "./proposals";

  let { visit, room }: { visit: Visit; room: Room } = $props();

  const attempt = new Attempt();
  const table = $derived(room.table?.status === "playing" ? room.table : null);
  const seat = $derived(table?.seat ?? null);
  const resigned = $derived(seat !== null && table?.resigned.includes(seat));
  const names = $derived(seatNames(table?.seats ?? []));
  const nameOf = (it: number | null | undefined) => names[it ?? 0] ?? "";
  const reading = $derived({ names, reader: visit.shared ? null : seat });

  /** People who share a device can talk, so any of them votes on whichever screen is up. */
  const voterOf = ({ awaited }: Proposal) =>
    [room, ...visit.rooms].find((it) => awaited.some((one) => one === it.table?.seat));

  const vote = (voter: Room, { id }: Proposal, agree: boolean) =>
    attempt.run(() => voter.act("votes", { proposal: id, agree }));
</script>

<section aria-label={t("affairs-label")} aria-live="polite">
  {#if table && visit.shared}
    <div class="plain">
      <Icon name="eye" />
      <p>{t("curtain-whose", { name: nameOf(seat) })}</p>
      <button class="button quiet" onclick={() => visit.show(null)}>{t("curtain-drop")}</button>
    </div>
  {/if}
  {#if table?.paused}
    <div>
      <Icon name="pause" />
      <p>{t("prompt-paused")}</p>
      {#if seat !== null && !resigned}
        <button
          class="button primary"
          onclick={() => attempt.run(() => room.act("pause", { paused: false }))}
        >
          {t("menu-resume")}
        </button>
      {/if}
    </div>
  {/if}
  {#if seat !== null && table?.stand_ins[seat]}
    <div>
      <Icon name="bot" />
      <p>{t(resigned ? "affairs-resigned" : "affairs-stand-in")}</p>
      {#if !resigned}
        <button class="button primary" onclick={() => attempt.run(() => room.act("stand_in", { bot: null }))}>
          {t("menu-take-back")}
        </button>
      {/if}
    </div>
  {/if}
  {#each table?.proposals ?? [] as proposal (proposal.id)}
    {const voter = $derived(voterOf(proposal))}
    <div class="proposal">
      <Icon name="people" />
      <p>
        {requestOf(proposal, reading, room.events)}
        {#if proposal.cursor !== null}
          <a href={replayPath(room.id, proposal.cursor)} onclick={follow}>{t("proposal-look")}</a>
        {/if}
      </p>
      <small>{progressOf(proposal, reading)}</small>
      {#if voter}
        {const suffix = $derived(visit.shared ? ` (${nameOf(voter.table?.seat)})` : "")}
        <span>
          <button class="button" onclick={() => vote(voter, proposal, false)}>{t("proposal-object")}</button>
          <button class="button primary" onclick={() => vote(voter, proposal, true)}>
            {t("proposal-agree")}{suffix}
          </button>
        </span>
      {:else if proposal.by === seat && !resigned}
        <button class="button" onclick={() => vote(room, proposal, false)}>{t("proposal-withdraw")}</button>
      {/if}
    </div>
  {/each}
  {#if attempt.error}
    <div>
      <Failure error={attempt.error} />
      <button
        class="button quiet round"
        aria-label={t("dialog-close")}
        onclick={() => (attempt.error = null)}
      >
        <Icon name="close" />
      </button>
    </div>
  {/if}
</section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.7rem;
    align-items: center;
    justify-content: center;
    min-height: var(--target);
    padding: 0.25rem 0.6rem;
    border-bottom: 1px solid rgb(255 209 102 / 0.5);
    background: #292a33;
    color: var(--gold);
  }

  .plain {
    padding-block: 0;
    border-color: var(--line);
    background: var(--surface);
    color: var(--text-muted);

    .button {
      padding: 0 0.5rem;
      color: var(--accent);
    }
  }

  p {
    margin: 0;
    color: var(--text);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .proposal {
    display: grid;
    grid-template: "icon request answer" "icon progress answer" / auto minmax(0, auto) auto;
    row-gap: 0;

    > :global(svg) {
      grid-area: icon;
    }

    p {
      grid-area: request;
    }

    > :is(span, button) {
      grid-area: answer;
    }
  }

  a {
    white-space: nowrap;
  }

  small {
    grid-area: progress;
    color: var(--text-muted);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  span {
    display: flex;
    gap: 0.5rem;
  }

  @media (max-width: 700px) {
    div {
      font-size: 0.9rem;
    }

    p {
      flex: 1 1 9rem;
    }

    /* Beside two buttons, the small print would run to three lines and crowd out the table. */
    .proposal {
      grid-template: "request answer" "progress progress" / minmax(0, 1fr) fit-content(60%);
      gap: 0.15rem 0.5rem;

      > :global(svg) {
        display: none;
      }

      .button {
        padding-inline: 0.7rem;
      }
    }
  }
</style>
