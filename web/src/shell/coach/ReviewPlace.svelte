<!-- @component The coach's part of the end screen, for a player. -->
<script lang="ts">
  import type { Session } from "../game";
  import Later from "../Later.svelte";
  import { getCoach } from "./seat.svelte";

  let { session }: { session: Session } = $props();
  const coach = getCoach();
</script>

{#if coach && session.seat !== null}
  <Later load={() => import("./Review.svelte")} messages={["shell/coach"]}>
    {#snippet children(Review)}<Review {session} {coach} />{/snippet}
  </Later>
{/if}
