<!-- @component A table that still has open seats, with the link that fills them. -->
<script lang="ts">
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { Attempt } from "../attempt.svelte";
  import { rulesInBrief } from "../company/house";
  import Menu from "../company/Menu.svelte";
  import { iconOf, titleOf, type Topic } from "../company/topics";
  import Failure from "../Failure.svelte";
  import type { Room } from "../room.svelte";
  import { tablePath } from "../router.svelte";
  import Porch from "./Porch.svelte";
  import SeatList from "./SeatList.svelte";
  import ShareLink from "./ShareLink.svelte";

  let { room, table }: { room: Room; table: Table } = $props();

  const attempt = new Attempt();
  const count = $derived(table.seats.filter(({ kind }) => kind === "open").length);
  const hosting = $derived(table.seat !== null && table.seat === table.host);
  const topics = $derived<Topic[]>(
    table.seat === null ? [] : ["seat", "arrange", "rules", hosting ? "fill" : "leave"],
  );
  let topic = $state<Topic | null>(null);
</script>

<Porch
  --porch-width={table.invite ? "54rem" : undefined}
  game={table.game}
  title={t("lobby-title", { count })}
  text={t(table.invite ? "lobby-text" : "lobby-watching")}
>
  <div class="columns">
    <div class="form-rows">
      <SeatList {table}>
        {#snippet actions(seat)}
          {#if table.seat !== null && table.seats[seat]?.kind === "open"}
            <button
              class="button quiet sit"
              aria-label={t("lobby-sit-label", { number: seat + 1 })}
              onclick={() => attempt.run(() => room.act("seat", { seat }))}
            >
              {t("lobby-sit")}
            </button>
          {/if}
        {/snippet}
      </SeatList>
      <Failure error={attempt.error} />
      <p class="form-help">{rulesInBrief(table)}</p>
    </div>
    {#if table.invite}<ShareLink
        label={t("lobby-link")}
        path="{tablePath(table.id)}?invite={table.invite}"
      />{/if}
  </div>
  <div class="topics">
    {#each topics as it (it)}
      <button class="button" onclick={() => (topic = it)}><Icon name={iconOf(it)} />{titleOf(it)}</button>
    {/each}
  </div>
</Porch>
{#if topic}<Menu {room} {table} start={topic} onclose={() => (topic = null)} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1.1rem 2rem;
    align-items: start;
  }

  .sit {
    margin-right: -0.9rem;
    color: var(--accent);
  }

  .topics {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;

    .button {
      flex: 1 1 11.5rem;
      white-space: nowrap;
    }
  }
</style>
