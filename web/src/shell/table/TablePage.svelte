<!-- @component A table's address: finds this browser's seats, and keeps them connected. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { shrug } from "../attempt.svelte";
  import { navigate, tablePath, type TableRoute } from "../router.svelte";
  import { attach, ticketFor } from "../tickets";
  import { recover, tokensAt } from "./arrival";
  import AtTable from "./AtTable.svelte";
  import Loading from "./Loading.svelte";
  import TopBar from "./TopBar.svelte";
  import { Visit } from "./visit.svelte";

  let props: { address: TableRoute } = $props();
  const address = untrack(() => props.address);
  const { id, token } = address;

  let visit = $state.raw<Visit>();
  const seated = $derived(typeof visit?.first.table?.seat === "number");
  const refused = $derived(visit?.first.state === "bad-token");
  const colours = $derived(visit?.first.table?.colours.join() ?? "");
  const leaving = new AbortController();

  onMount(() => {
    void tokensAt(id, token, leaving.signal).then((tokens) => {
      if (leaving.signal.aborted) return;
      if (token) history.replaceState(null, "", tablePath(id));
      visit = new Visit(id, tokens, address.seat);
    });
    return () => {
      leaving.abort();
      visit?.close();
    };
  });

  $effect(() => {
    const ticket = ticketFor(id);
    if (seated && ticket && !ticket.player) attach(ticket).catch(shrug);
  });

  $effect(() => {
    if (!refused) return;
    void recover(id).then(
      (found) => found && !leaving.signal.aborted && navigate(location.href, { replace: true }),
    );
  });

  $effect(() => {
    const { style } = document.documentElement;
    const chosen = colours ? colours.split(",") : [];
    chosen.forEach((colour, seat) => style.setProperty(`--seat-${seat}`, `var(--colour-${colour})`));
    return () => chosen.forEach((_, seat) => style.removeProperty(`--seat-${seat}`));
  });
</script>

<svelte:window ononline={() => visit?.reconnect()} />
<svelte:document onvisibilitychange={() => document.hidden || visit?.reconnect()} />

{#if visit}
  <AtTable {visit} {address} />
{:else}
  <TopBar />
  <Loading />
{/if}
