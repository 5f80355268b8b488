<!-- @component Opens a game's summary of its rules and symbols. -->
<script lang="ts">
  import { t } from "../shared/i18n.svelte";
  import Icon from "../shared/Icon.svelte";

  let { onclick }: { onclick: () => void } = $props();
</script>

<button class="button quiet round" aria-label={t("rules-title")} title={t("rules-title")} {onclick}>
  <Icon name="help" size={22} />
</button>
