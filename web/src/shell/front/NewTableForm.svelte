<script lang="ts">
  import { untrack } from "svelte";
  import type { GameInfo } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { times } from "../../shared/random";
  import SeatMark from "../../shared/SeatMark.svelte";
  import Failure from "../Failure.svelte";
  import NameField from "../NameField.svelte";
  import PassphraseField from "../PassphraseField.svelte";
  import Segments from "../Segments.svelte";
  import { recall, remember } from "../storage";
  import { host } from "../tickets";
  import { HERE, OPEN, openDraft, questionsOf, saveDraft, tableOf, type Question } from "./draft";
  import Questions from "./Questions.svelte";

  let { game }: { game: GameInfo } = $props();

  let draft = $state(untrack(() => openDraft(game)));
  let name = $state(recall<string>("name") ?? "");
  const guests = $state(recall<string[]>("guests") ?? []);
  let busy = $state(false);
  let error = $state.raw<unknown>(null);

  const counts = $derived(times(game.max_players - game.min_players + 1, (i) => game.min_players + i));
  const options = $derived(questionsOf(game, draft));
  const rare = ({ name }: Question) => name === "max_rounds";
  const withSeats = (it: Question) => "own" in it && it.own.withSeats;
  const table = $derived(tableOf(game, draft, name.trim()));

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    saveDraft(game, $state.snapshot(draft));
    remember("name", name.trim());
    remember("guests", $state.snapshot(guests));
    try {
      await host(table, [null, ...Array.from(guests, (it) => it?.trim() || null)]);
    } catch (failure) {
      error = failure;
      busy = false;
    }
  }
</script>

{#snippet fields(questions: Question[])}
  <Questions game={game.id} {questions} seats={table.seats} bind:draft />
{/snippet}

<form onsubmit={start}>
  <div class="column">
    <NameField bind:value={name} />
    <Segments label={t("form-players")} values={counts} bind:value={draft.players} />
    <fieldset>
      <legend>{t("form-rivals")}</legend>
      {#each { length: draft.players - 1 }, index (index)}
        <div class="seat">
          <SeatMark seat={index + 1} />
          <select
            class="field"
            aria-label={t("form-seat", { number: index + 2 })}
            bind:value={draft.others[index]}
          >
            {#each game.bots as level (level)}<option value={level}>{t("form-bot", { level })}</option>{/each}
            <option value={OPEN}>{t("form-open")}</option>
            <option value={HERE}>{t("form-here")}</option>
          </select>
          <span class="arrow"><Icon name="chevron-down" size="1em" /></span>
        </div>
        {#if draft.others[index] === HERE}
          <input
            class="field guest"
            maxlength="24"
            aria-label={t("form-guest", { number: index + 2 })}
            placeholder={t("form-guest", { number: index + 2 })}
            bind:value={guests[index]}
          />
        {/if}
      {/each}
    </fieldset>
    {@render fields(options.filter(withSeats))}
  </div>
  <div class="column">
    {@render fields(options.filter((it) => !rare(it) && !withSeats(it)))}
    {#if options.some(rare)}
      <details oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
        <summary>{t("form-more")}</summary>
        {@render fields(options.filter(rare))}
      </details>
    {/if}
    <PassphraseField />
  </div>
  <footer>
    <Failure {error} />
    <button class="button primary" disabled={busy}>
      {#if table.seats.includes(OPEN)}
        <Icon name="link" />{t("form-invite")}
      {:else}
        <Icon name="play" size="1em" />{t("form-start")}
      {/if}
    </button>
  </footer>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 1.1rem 2.25rem;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 1rem;
  }

  fieldset {
    display: grid;
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 600;
  }

  .seat {
    position: relative;
    display: flex;
    gap: 0.7rem;
    align-items: center;
  }

  select {
    flex: 1;
    min-width: 0;
    padding-right: 2.25rem;
    cursor: pointer;
    appearance: none;
  }

  .guest {
    min-width: 0;
    margin-left: 1.8rem;
  }

  .arrow {
    position: absolute;
    right: 0.8rem;
    pointer-events: none;
  }

  summary {
    color: var(--text-muted);
    line-height: var(--target);
    cursor: pointer;
  }

  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.6rem 1rem;
    margin: 0 -1.25rem -1.25rem;
    padding: 0.75rem 1.25rem max(0.75rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .primary {
    min-width: 14rem;
    margin-left: auto;
  }

  @media (max-width: 600px) {
    .primary {
      flex: 1;
    }
  }
</style>
