<!-- @component One player's score in its parts. It is open while `seat` is not null. -->
<script lang="ts">
  import type { Component } from "svelte";
  import Dialog from "../shared/Dialog.svelte";
  import { t } from "../shared/i18n.svelte";
  import type { Session } from "./game";

  interface Props {
    session: Pick<Session, "nameOf">;
    seat: number | null;
    Breakdown: Component<{ seats: number[] }>;
  }

  let { session, seat = $bindable(), Breakdown }: Props = $props();
</script>

<Dialog
  --dialog-width="28rem"
  open={seat !== null}
  title={t("score-title", { name: session.nameOf(seat ?? 0) })}
  onclose={() => (seat = null)}
>
  <Breakdown seats={[seat ?? 0]} />
</Dialog>
