<!-- @component All that can be done at a table besides moving. With `start`, only that one thing. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { api } from "../../api/http";
  import type { Table } from "../../api/types";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { Attempt } from "../attempt.svelte";
  import Failure from "../Failure.svelte";
  import { isForTheBox, pageIcon, pagesOf, pageTitle } from "../modules";
  import type { Room } from "../room.svelte";
  import { navigate, replayPath, tablePath } from "../router.svelte";
  import ShareLink from "../table/ShareLink.svelte";
  import { dropTicket } from "../tickets";
  import WithGame from "../WithGame.svelte";
  import ArrangeForm from "./ArrangeForm.svelte";
  import BotForm from "./BotForm.svelte";
  import Deed from "./Deed.svelte";
  import ForkForm from "./ForkForm.svelte";
  import HouseForm from "./HouseForm.svelte";
  import People from "./People.svelte";
  import SeatForm from "./SeatForm.svelte";
  import { iconOf, isGrave, titleOf, topicsAt, type Topic } from "./topics";

  interface Props {
    room: Room;
    table: Table;
    start?: Topic;
    /** The place in the log that a fork or an undo is about, if not the present. */
    cursor?: number;
    onclose: () => void;
  }

  let { room, table, start, cursor, onclose }: Props = $props();

  const attempt = new Attempt();
  let topic = $state(untrack(() => start));
  const alone = $derived(
    table.seats.filter(({ kind }, seat) => kind === "person" && !table.stand_ins[seat]).length < 2,
  );

  // A form starts from a copy, which the host edits. Anyone else only reads it, so theirs must keep up.
  const arranged = $derived(
    table.seat !== table.host && JSON.stringify([table.seats, table.options, table.house_rules, table.coach]),
  );

  // A dialog that is taken out of the page while open gives the focus back to nobody.
  const opener = document.activeElement;
  onDestroy(
    () =>
      opener instanceof HTMLElement &&
      setTimeout(() => document.activeElement === document.body && opener.focus()),
  );

  async function download(): Promise<void> {
    const file = new Blob([await api.exportGame(room.id, room.token)], { type: "application/json" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `${table.game}-${table.id}.starhall.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  const AT_ONCE: Partial<Record<Topic, () => Promise<void>>> = {
    pause: () => room.act("pause", { paused: true }),
    resume: () => room.act("pause", { paused: false }),
    "take-back": () => room.act("stand_in", { bot: null }),
    replay: async () => navigate(replayPath(table.id, table.cursor)),
    export: download,
  };

  async function choose(chosen: Topic): Promise<void> {
    const deed = AT_ONCE[chosen];
    if (!deed) topic = chosen;
    else if (await attempt.run(deed)) onclose();
  }

  async function quit(deed: "leave" | "delete"): Promise<void> {
    const { id } = room;
    await room.act(deed, {});
    dropTicket(id);
    navigate("/");
  }

  const fill = (bot: string) =>
    room.act("lobby", { seats: table.seats.map(({ kind }, seat) => (kind === "open" ? bot : seat)) });
</script>

{#snippet confirm(it: Topic, deed: () => Promise<void>)}
  <Deed label={t(`menu-${it}-do`, { alone })} grave={isGrave(it)} {deed} ondone={onclose} oncancel={onclose}>
    <p>{t(`menu-${it}-text`, { alone, chosen: cursor !== undefined })}</p>
  </Deed>
{/snippet}

<!-- Keys that are pressed here must not reach the table. -->
<div class="menu" role="presentation" onkeydown={(event) => event.stopPropagation()}>
  {#key topic}
    <Dialog --dialog-width="31rem" open title={topic ? titleOf(topic) : t("menu-title")} {onclose}>
      {#if topic === undefined}
        <Failure error={attempt.error} />
        <ul>
          {#each topicsAt(table) as it (it)}
            <li>
              <button class={["button quiet", { grave: isGrave(it) }]} onclick={() => choose(it)}>
                <Icon name={iconOf(it)} />{titleOf(it)}
              </button>
            </li>
          {/each}
          {#each pagesOf(table.game).filter(({ name }) => name !== "guide" && !isForTheBox(name)) as { name, path } (name)}
            <li class="page">
              <a class="button quiet" href={path} target="_blank">
                <Icon name={pageIcon(name)} />{pageTitle(table.game, name)}
              </a>
            </li>
          {/each}
        </ul>
      {:else if topic === "undo"}
        {@render confirm(topic, async () => {
          await room.act("proposals", { kind: "undo", cursor });
          if (cursor !== undefined) navigate(tablePath(room.id));
        })}
      {:else if topic === "abandon"}
        {@render confirm(topic, () => room.act("proposals", { kind: "abandon" }))}
      {:else if topic === "resign"}
        {@render confirm(topic, () => room.act("resign", {}))}
      {:else if topic === "leave"}
        {@render confirm(topic, () => quit("leave"))}
      {:else if topic === "delete"}
        {@render confirm(topic, () => quit("delete"))}
      {:else if topic === "stand-in"}
        <BotForm game={table.game} {topic} deed={(bot) => room.act("stand_in", { bot })} ondone={onclose} />
      {:else if topic === "fill"}
        <BotForm game={table.game} {topic} deed={fill} ondone={onclose} />
      {:else if topic === "fork"}
        <ForkForm {room} {table} {cursor} />
      {:else if topic === "seat"}
        <SeatForm {room} {table} ondone={onclose} />
      {:else if topic === "rules"}
        {#key arranged}<HouseForm {room} {table} ondone={onclose} />{/key}
      {:else if topic === "people"}
        <People {room} {table} ondone={onclose} />
      {:else if topic === "watch"}
        <div class="form-rows">
          <p>{t("menu-watch-text")}</p>
          <ShareLink label={titleOf(topic)} path={tablePath(table.id)} />
        </div>
      {:else if topic === "arrange"}
        {#await room.insist(api.games) then games}
          {const game = games.find(({ id }) => id === table.game)}
          {#if game}<WithGame game={game.id}>
              {#key arranged}<ArrangeForm {room} {table} {game} ondone={onclose} />{/key}
            </WithGame>{/if}
        {:catch error}
          <Failure {error} />
        {/await}
      {/if}
    </Dialog>
  {/key}
</div>

<style>
  .menu {
    display: contents;
  }

  ul {
    margin: 0 -0.6rem;
    padding: 0;
    list-style: none;
  }

  li .button {
    justify-content: start;
    width: 100%;
    padding: 0 0.6rem;
    gap: 0.8rem;
    font-weight: 500;
    text-align: start;
  }

  .grave {
    color: var(--danger);
  }

  p {
    margin: 0;
    color: var(--text-muted);
  }

  /* A wider screen has these in its top bar. */
  @media (min-width: 701px) {
    .page {
      display: none;
    }
  }
</style>
