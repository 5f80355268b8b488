<!-- @component One of some options, chosen on the map, on the cards or from a list. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Emblem from "../../art/Emblem.svelte";
  import UnitIcon from "../../art/UnitIcon.svelte";
  import { playerAt, systemOf } from "../../view";
  import type { DecisionProps } from "../decision";
  import { ask } from "./asking";
  import { choiceOf, choicesAt, type Choice } from "./choices";

  /** Beyond so many, the list waits for a place on the map. */
  const LONGEST_LIST = 12;

  interface Props extends DecisionProps {
    options?: readonly string[];
    /** The list names only the places. */
    short?: boolean;
  }

  let { play, prompt, options = prompt.options, short = false }: Props = $props();
  const question = $derived(ask(play, prompt));
  const choices = $derived(options.filter((it) => it.includes(":")).map(choiceOf));
  const areas = $derived([...new Set(choices.flatMap(({ area }) => area ?? []))]);
  let own = $state<string>();
  const chosen = $derived(choices.length === 1 ? choices[0] : choices.find(({ option }) => option === own));
  const listed = $derived(
    choices.length <= LONGEST_LIST ? choices : choices.filter(({ area }) => !area || area === chosen?.area),
  );

  /** Each press takes the next of the choices that lie there. */
  function cycle(among: Choice[]): void {
    own = among[(among.findIndex((it) => it.option === chosen?.option) + 1) % among.length]?.option;
  }

  $effect(() => {
    const refusal = prompt.options.find((it) => !it.includes(":"));
    const from = prompt.kind === "retreat" ? String(prompt.context.system) : null;
    play.bar = {
      text: question.text,
      detail: chosen ? question.words(chosen.option) : areas.length ? t("ti4-board-on-the-map") : undefined,
      confirm: chosen && question.button(chosen.option, t("prompt-confirm")),
      secondary: refusal ? question.button(refusal) : undefined,
      onclear: own ? () => (own = undefined) : undefined,
    };
    play.picks = {
      glowing: areas,
      allowed: areas.map((area) => systemOf(play.catalogue, area)),
      chosen: chosen?.area ? [chosen.area] : [],
      routes: from && chosen?.area ? [[from, chosen.area]] : [],
      onpick: (area) => cycle(choicesAt(play.catalogue, choices, area)),
    };
    play.cards = {
      glowing: choices.flatMap(({ card }) => card ?? []),
      chosen: chosen?.card ? [chosen.card] : [],
      onpick: (id) => cycle(choices.filter(({ card }) => card === id)),
    };
  });
</script>

{#if choices.length > 1 && listed.length}
  <div class="choices">
    {#each listed as { option, area, piece, seat } (option)}
      <button
        class="button"
        data-option={option}
        aria-pressed={option === chosen?.option}
        onclick={() => (own = option)}
      >
        {#if piece && !short}
          <UnitIcon {piece} seat={seat ?? play.seat} />
        {:else if seat !== undefined}
          <Emblem faction={playerAt(play.view, seat).faction} {seat} />
        {/if}
        {short && area ? play.name(area) : question.words(option)}
      </button>
    {/each}
  </div>
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  button {
    flex: 1 1 auto;
    padding: 0.2em 0.7em;
    font-size: 0.92rem;
  }
</style>
