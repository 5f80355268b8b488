<script lang="ts">
  import { onMount } from "svelte";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import { amendTicket, dropTicket, ticketFor } from "../tickets";
  import { listTables, type Listing } from "./listing";
  import TableRow from "./TableRow.svelte";

  const REFRESH = 20_000;
  const FEW = 3;

  let listings = $state.raw<Listing[]>([]);
  let leaving = $state.raw<Listing | null>(null);
  let all = $state(false);

  const mine = $derived(listings.filter(({ state }) => state === "your-turn").length);
  const shown = $derived(all ? listings : listings.slice(0, FEW));

  function show(found: Listing[]): void {
    listings = found.filter(({ ticket }) => ticketFor(ticket.id) && !ticketFor(ticket.id)?.hidden);
  }

  async function refresh(): Promise<void> {
    show(await listTables(listings));
  }

  function remove(): void {
    if (leaving?.state === "gone") dropTicket(leaving.ticket.id);
    else if (leaving) amendTicket(leaving.ticket.id, { hidden: true });
    leaving = null;
    show(listings);
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{mine ? t("title-your-turn", { title: "Starhall" }) : "Starhall"}</title></svelte:head>
<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

{#if listings.length}
  <section aria-labelledby="my-tables">
    <header>
      <h2 id="my-tables">{t("mine-title")}</h2>
      {#if listings.length > FEW}
        <button class="button quiet" aria-expanded={all} onclick={() => (all = !all)}>
          {all ? t("mine-fewer") : t("mine-all", { count: listings.length })}
        </button>
      {/if}
    </header>
    <ul>
      {#each shown as listing (listing.ticket.id)}
        <TableRow {listing} onremove={() => (leaving = listing)} />
      {/each}
    </ul>
  </section>
{/if}

<Dialog
  --dialog-width="28rem"
  open={leaving !== null}
  title={t("mine-remove-title")}
  onclose={() => (leaving = null)}
>
  <p>
    {t(leaving?.state === "over" || leaving?.state === "gone" ? "mine-remove-ended" : "mine-remove-text")}
  </p>
  <div class="answers">
    <button class="button" onclick={() => (leaving = null)}>{t("mine-keep")}</button>
    <button class="button danger" onclick={remove}>{t("mine-remove-confirm")}</button>
  </div>
</Dialog>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  header .button {
    color: var(--accent);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: 0.6rem 1.25rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  p {
    margin: 0 0 1.25rem;
    color: var(--text-muted);
  }

  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
</style>
