<!-- @component A form that makes one request, and stays with the reason if it fails. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../shared/i18n.svelte";
  import { Attempt } from "../attempt.svelte";
  import Failure from "../Failure.svelte";

  interface Props {
    label: string;
    deed: () => Promise<unknown>;
    ondone?: () => void;
    oncancel?: () => void;
    /** It cannot be taken back. */
    grave?: boolean;
    /** The fields can only be read, for this reason. */
    locked?: string;
    children: Snippet;
  }

  let { label, deed, ondone, oncancel, grave = false, locked, children }: Props = $props();
  const attempt = new Attempt();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const done = ondone;
    if (await attempt.run(deed)) done?.();
  }
</script>

<form class="form-rows" {onsubmit}>
  {#if locked}<p class="form-help">{locked}</p>{/if}
  <fieldset class="form-rows" disabled={locked !== undefined}>{@render children()}</fieldset>
  <Failure error={attempt.error} />
  {#if !locked}
    <div class="form-buttons">
      {#if oncancel}<button class="button" type="button" onclick={oncancel}>{t("menu-cancel")}</button>{/if}
      <button class={["button", grave ? "danger" : "primary"]} disabled={attempt.busy}>{label}</button>
    </div>
  {/if}
</form>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
