<!-- @component A lobby's seats and the game's options, which only the host can change. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Problem } from "../../api/http";
  import type { GameInfo, Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { HERE, OPEN, optionsOf, questionsOf, type Draft } from "../front/draft";
  import Questions from "../front/Questions.svelte";
  import { moduleOf } from "../modules";
  import { seatNames } from "../names";
  import type { Room } from "../room.svelte";
  import Select from "../Select.svelte";
  import Deed from "./Deed.svelte";

  interface Props {
    room: Room;
    table: Table;
    game: GameInfo;
    ondone: () => void;
  }

  /** `holder` is the seat of the person who was in this place, and `taker` that again, a bot or `OPEN`. */
  interface Place {
    holder: number | null;
    taker: number | string;
  }

  let { room, table, game, ondone }: Props = $props();

  const before = untrack(() => table);
  const names = seatNames(before.seats);
  const places = $state(
    before.seats.map(({ kind, bot }, seat): Place => {
      return kind === "person" ? { holder: seat, taker: seat } : { holder: null, taker: bot ?? OPEN };
    }),
  );
  let draft = $state<Draft>({ players: places.length, others: [], options: structuredClone(before.options) });

  const seats = $derived(places.map(({ taker }) => (typeof taker === "number" ? HERE : taker)));
  const questions = $derived(questionsOf(game, draft));
  const locked = $derived(table.seat !== null && table.seat === table.host ? undefined : t("menu-host-only"));

  function takers({ holder }: Place): Place["taker"][] {
    if (holder === null) return [OPEN, ...game.bots];
    return holder === before.host ? [holder] : [holder, OPEN, ...game.bots];
  }

  function wordOf(taker: Place["taker"]): string {
    if (typeof taker === "number") return names[taker] ?? "";
    return taker === OPEN ? t("seat-open") : t("form-bot", { level: taker });
  }

  function splice(at: number, removed: number, ...added: Place[]): void {
    places.splice(at, removed, ...added);
    draft.players = places.length;
  }

  async function deed(): Promise<void> {
    // Whoever sat down meanwhile would lose the seat unawares.
    const people = ({ seats }: Table) => seats.map(({ kind }) => kind === "person").join();
    if (people(table) !== people(before)) throw new Problem(409, "seats_changed");
    const asked = [...game.options.map(({ name }) => name), ...Object.keys(moduleOf(game.id)?.fields ?? {})];
    const unasked = Object.entries(before.options).filter(([name]) => !asked.includes(name));
    const options = { ...Object.fromEntries(unasked), ...optionsOf(game, draft) };
    await room.act("lobby", { seats: places.map(({ taker }) => taker), options });
  }
</script>

<Deed label={t(seats.includes(OPEN) ? "menu-save" : "form-start")} {deed} {ondone} {locked}>
  <ol aria-label={t("form-seats")}>
    {#each places as place, at (place)}
      {const number = $derived(at + 1)}
      {const above = $derived(places[at - 1])}
      <li>
        <Select
          bare
          label={t("form-seat", { number })}
          values={takers(place)}
          textOf={wordOf}
          bind:value={place.taker}
        />
        {#if !locked}
          <button
            class="button quiet round"
            type="button"
            aria-label={t("lobby-move-up", { number })}
            disabled={!above}
            onclick={() => above && splice(at - 1, 2, place, above)}
          >
            <Icon name="chevron-up" />
          </button>
          <button
            class="button quiet round"
            type="button"
            aria-label={t("lobby-remove-seat", { number })}
            disabled={places.length <= game.min_players || place.holder === before.host}
            onclick={() => splice(at, 1)}
          >
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if !locked && places.length < game.max_players}
    <button
      class="button"
      type="button"
      onclick={() => splice(places.length, 0, { holder: null, taker: OPEN })}
    >
      <Icon name="plus" />{t("lobby-add-seat")}
    </button>
  {/if}
  <Questions game={game.id} {questions} {seats} hasPack={Boolean(before.options.pack)} bind:draft />
</Deed>

<style>
  ol {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.2rem;
  }
</style>
