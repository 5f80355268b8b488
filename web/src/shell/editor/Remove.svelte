<!-- @component Takes a value out of the draft, and leaves the focus in the group that held it. -->
<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { getDesk } from "./desk.svelte";
  import type { Path } from "./editor";

  let { path, label }: { path: Path; label: string } = $props();
  const desk = getDesk();
  const text = $derived(t("editor-remove", { what: label }));

  function remove({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest("[data-removable]")?.parentElement?.closest<HTMLElement>("[tabindex]")?.focus();
    desk.set(path, undefined);
  }
</script>

<button class="button quiet round" aria-label={text} title={text} onclick={remove}>
  <Icon name="close" size="1em" />
</button>
