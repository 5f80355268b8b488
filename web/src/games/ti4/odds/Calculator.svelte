<!-- @component The calculator: two sides, and the odds between them. Its address holds the battle. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../../../api/http";
  import { list, t } from "../../../shared/i18n.svelte";
  import Failure from "../../../shell/Failure.svelte";
  import Segments from "../../../shell/Segments.svelte";
  import Chart from "./Chart.svelte";
  import { Latest } from "./latest.svelte";
  import { address, emptyParty, fromAddress, inForce, PLACES, request, type Box } from "./matchup";
  import { decimal, percent, ROLES, type Answer } from "./records";
  import SideForm from "./SideForm.svelte";
  import Split from "./Split.svelte";
  import Survivors from "./Survivors.svelte";

  const EXAMPLE =
    "attacker=dreadnought.2-fighter.2-infantry.4&defender=carrier.1-cruiser.2-fighter.4-infantry.3";
  const OUTCOMES = ["attacker", "draw", "defender"] as const;
  /** Browsers refuse a page that rewrites its address too often. */
  const PAUSE = 400;

  let { box }: { box: Box } = $props();
  let matchup = $state.raw(untrack(() => fromAddress(box, location.search || EXAMPLE)));
  const odds = new Latest(
    () => request(box, matchup),
    (battle) => api.odds<Answer>("ti4", battle),
  );
  const { answer } = $derived(odds);
  const estimated = $derived(
    box.menu.extras.filter(
      (it) => !it.exact && ROLES.some((role) => inForce(box, matchup, role).uses[it.id]),
    ),
  );

  $effect(() => {
    const path = address(matchup);
    const timer = setTimeout(() => history.replaceState(null, "", path), PAUSE);
    return () => clearTimeout(timer);
  });
</script>

<main>
  <div class="controls">
    <Segments
      bare
      label={t("ti4-odds-place-label")}
      values={PLACES}
      textOf={(it) => t(`ti4-odds-place-${it}`)}
      bind:value={() => matchup.place, (place) => (matchup = { ...matchup, place })}
    />
    <button
      class="button"
      onclick={() => (matchup = { ...matchup, attacker: matchup.defender, defender: matchup.attacker })}
    >
      {t("ti4-odds-swap")}
    </button>
    <button
      class="button"
      onclick={() => (matchup = { ...matchup, attacker: emptyParty(), defender: emptyParty() })}
    >
      {t("ti4-odds-clear")}
    </button>
  </div>

  <div
    class={["headline panel", { stale: odds.pending }]}
    aria-live="polite"
    aria-busy={odds.pending}
    data-odds
  >
    {#if answer}
      <Split
        large
        digits={answer.samples ? 0 : 1}
        shares={OUTCOMES.map((outcome) => ({
          outcome,
          label: t(`ti4-odds-outcome-${outcome}`),
          chance: answer[outcome],
          color: `var(--${outcome})`,
        }))}
      />
      {#if odds.pending}<span class="working">{t("ti4-odds-working")}</span>{/if}
    {:else if odds.problem}
      <Failure error={odds.problem} />
      {#if !odds.problem.causes.length}
        <button class="button" onclick={odds.retry}>{t("ti4-odds-retry")}</button>
      {/if}
    {:else}
      <p>{t(odds.pending ? "ti4-odds-working" : "ti4-odds-add-units")}</p>
    {/if}
  </div>

  {#each ROLES as role (role)}
    <div style:grid-area={role}>
      <SideForm {box} {matchup} {role} onchange={(party) => (matchup = { ...matchup, [role]: party })} />
    </div>
  {/each}

  <div class={["details panel", { stale: odds.pending }]}>
    {#if answer}
      <Chart {answer} />
      <Survivors {box} {matchup} {answer} />
      <p data-method>
        {#if answer.samples}
          {t("ti4-odds-sampled", {
            samples: answer.samples,
            error: decimal(100 * answer.error, 1),
            names: list(estimated.map((it) => t(`ti4-name-${it.id}`))),
          })}
        {:else}
          {t("ti4-odds-exact")}
        {/if}
        {#if matchup.place === "ground"}{t("ti4-odds-ground-draw")}{/if}
        {#if answer.stalemate}{t("ti4-odds-stalemate", { chance: percent(answer.stalemate, 1) })}{/if}
      </p>
    {/if}
    <details>
      <summary>{t("ti4-odds-policy")}</summary>
      <p>{t("ti4-odds-policy-text")}</p>
    </details>
  </div>
</main>

<style>
  main {
    --attacker: var(--seat-1);
    --defender: var(--seat-0);
    --draw: var(--text-muted);

    display: grid;
    grid-template:
      "attacker controls defender" auto
      "attacker headline defender" auto
      "attacker details defender" 1fr / minmax(20rem, 25rem) minmax(0, 1fr) minmax(20rem, 25rem);
    gap: 0.7rem 1rem;
    align-items: start;
    max-width: 92rem;
    margin: 0 auto;
    padding: 1rem;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    grid-area: controls;
    gap: 0.5rem;

    :global(fieldset) {
      flex: 100 1 16rem;
    }

    button {
      flex: 1 1 auto;
    }
  }

  .headline {
    position: relative;
    display: grid;
    grid-area: headline;
    gap: 0.4rem;
    align-content: center;
    min-height: 6.6rem;
    padding: 0.8rem 1rem;
    background: var(--surface);
  }

  .details {
    display: grid;
    grid-area: details;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    padding: 0.8rem 1rem 0.3rem;
  }

  /* Most answers come before it shows. */
  .stale > :global(:not(.working)) {
    opacity: 0.35;
    transition: opacity var(--quick) 400ms;
  }

  .working {
    position: absolute;
    place-self: center;
    padding: 0.2rem 0.8rem;
    border-radius: 1rem;
    background: var(--surface-high);
    animation: late 500ms step-end;
  }

  @keyframes late {
    from {
      visibility: hidden;
    }
  }

  p {
    margin: 0;
    color: var(--text-muted);
    font-size: 0.9rem;
    line-height: 1.3;
  }

  .headline p {
    text-align: center;
  }

  details {
    margin-top: -0.6rem;

    p {
      margin-bottom: 0.6rem;
    }
  }

  summary {
    padding: 0.7rem 0;
    font-size: 0.95rem;
    font-weight: 600;
    cursor: pointer;
  }

  @media (width < 1150px) {
    main {
      grid-template: "controls controls" "headline headline" "attacker defender" "details details" / 1fr 1fr;
    }

    .headline {
      position: sticky;
      top: 0.3rem;
      z-index: 1;
      min-height: 5.4rem;
      padding: 0.55rem 0.8rem;
      box-shadow: var(--shadow);
    }
  }

  @media (width < 720px) {
    main {
      grid-template: "controls" "headline" "attacker" "defender" "details" / minmax(0, 1fr);
      padding: 0.6rem;
    }
  }
</style>
