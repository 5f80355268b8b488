<!-- @component Who plays which faction: dealt, chosen at the table, or set here for each seat. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { language, t } from "../../../shared/i18n.svelte";
  import Icon from "../../../shared/Icon.svelte";
  import SeatMark from "../../../shared/SeatMark.svelte";
  import Failure from "../../../shell/Failure.svelte";
  import type { FieldProps } from "../../../shell/game";
  import type { Catalogue } from "../view";
  import { factionName, factionTitle } from "../words";
  import Choice from "./Choice.svelte";
  import { allowedWishes, CHOOSE, isFirstGame, openBox, RANDOM } from "./settings";

  const MODES = ["dealt", "chosen", "set"] as const;
  type Mode = (typeof MODES)[number];

  let { value, onchange, seats, options }: FieldProps = $props();
  const wishes = $derived((value ?? []) as string[]);
  let mode = $state<Mode>(
    untrack(() => (!wishes.length ? "dealt" : wishes.every((it) => it === CHOOSE) ? "chosen" : "set")),
  );
  let catalogue = $state.raw<Catalogue>();
  let error = $state.raw<unknown>(null);
  const known = $derived(
    Object.values(catalogue?.factions ?? {})
      .filter((it) => it.first_game || !isFirstGame(options.first_game))
      .map((it) => it.id)
      .toSorted((a, b) => factionName(a).localeCompare(factionName(b), language.current)),
  );

  $effect(() => {
    if (mode !== "set") return;
    error = null;
    openBox().then(
      (box) => (catalogue = box),
      (failure) => (error = failure),
    );
  });

  $effect(() => {
    const allowed = allowedWishes(wishes, known);
    if (catalogue && allowed.join() !== wishes.join()) onchange(allowed);
  });

  function switchTo(next: Mode): void {
    mode = next;
    onchange(next === "dealt" ? undefined : seats.map(() => (next === "chosen" ? CHOOSE : RANDOM)));
  }
</script>

<Choice name="factions" values={MODES} value={mode} onchange={switchTo}>
  {#if mode === "set"}
    {#each wishes as wish, seat (seat)}
      <div class="seat">
        <SeatMark {seat} />
        <select
          class="field"
          aria-label={t("ti4-form-faction-of", { number: seat + 1 })}
          disabled={!catalogue}
          bind:value={() => wish, (next) => onchange(wishes.with(seat, next))}
        >
          <option value={RANDOM}>{t("ti4-form-random")}</option>
          <option value={CHOOSE}>{t("ti4-form-choose")}</option>
          {#each known as faction (faction)}
            <option value={faction} disabled={faction !== wish && wishes.includes(faction)}>
              {factionTitle(faction)}
            </option>
          {/each}
        </select>
        <Icon name="chevron-down" size="1em" />
      </div>
    {/each}
    <Failure {error} />
  {/if}
</Choice>

<style>
  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7rem;
    align-items: center;

    > :global(:last-child) {
      grid-area: 1 / 2;
      justify-self: end;
      margin-right: 0.8rem;
      pointer-events: none;
    }
  }

  select {
    grid-area: 1 / 2;
    padding-right: 2.25rem;
    cursor: pointer;
    appearance: none;
  }
</style>
