<script lang="ts">
  import { language, list, t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Planet from "../../shared/Planet.svelte";
  import { seatNames } from "../names";
  import { follow, tablePath } from "../router.svelte";
  import { gameTitle } from "../words";
  import type { Listing } from "./listing";

  let { listing, onremove }: { listing: Listing; onremove: () => void } = $props();

  const id = $props.id();
  const { ticket, seats, mine, won, round, at, state } = $derived(listing);
  const rivals = $derived(
    seatNames(seats).filter(
      (_, seat) => (mine.length > 1 || seat !== mine[0]) && seats[seat]?.kind !== "open",
    ),
  );
  const when = $derived(
    new Intl.DateTimeFormat(language.current, {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    }).format(at),
  );
</script>

<li class="panel {state}">
  <a {id} href={tablePath(ticket.id)} onclick={follow}>
    <Planet id={ticket.id} orbit="none" size={52} />
    <span class="words">
      <strong>{gameTitle(ticket.game)}</strong>
      <small>{list(rivals)}</small>
      <small>
        <span class="state">{t(won ? "mine-won" : `mine-${state}`)}</span>
        {#if round && state !== "over"}· {t("log-round", { round })}{/if} · {when}
      </small>
    </span>
  </a>
  <button
    class="button quiet round"
    aria-label={t("mine-remove")}
    aria-describedby={id}
    title={t("mine-remove")}
    onclick={onremove}
  >
    <Icon name="close" size="1em" />
  </button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: 0.3rem;
  }

  li:hover {
    background: var(--surface-raised);
  }

  a {
    display: flex;
    flex: 1;
    gap: 0.7rem;
    align-items: center;
    min-width: 0;
    padding: 0.65rem 0 0.65rem 0.7rem;
    border-radius: var(--radius-large);
    color: inherit;
    text-decoration: none;
  }

  .words {
    display: grid;
    line-height: 1.35;
  }

  strong,
  .state {
    font-weight: 600;
  }

  small {
    color: var(--text-muted);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }

  .your-turn {
    border-color: var(--gold);
  }

  .your-turn .state {
    color: var(--gold);
  }
</style>
