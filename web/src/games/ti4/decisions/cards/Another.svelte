<!-- @component On a phone a chosen card takes the place of its list. This leads back. -->
<script lang="ts">
  import { t } from "../../../../shared/i18n.svelte";
  import Icon from "../../../../shared/Icon.svelte";

  let { onclick }: { onclick: () => void } = $props();
</script>

<button class="button" data-another {onclick} {@attach (node) => node.focus()}>
  <Icon name="chevron-left" />{t("ti4-panel-another")}
</button>
