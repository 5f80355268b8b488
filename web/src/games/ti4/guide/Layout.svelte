<!-- @component The booklet's galaxy for so many players, with the tiles' numbers. -->
<script lang="ts">
  import { api } from "../../../api/http";
  import { t } from "../../../shared/i18n.svelte";
  import Preview from "../form/Preview.svelte";
  import type { Chart } from "../form/settings";
  import type { Catalogue } from "../view";

  let { catalogue, players }: { catalogue: Catalogue; players: number } = $props();
</script>

<h2>{t("ti4-guide-galaxy")}</h2>
{#await api.preview<Chart>("ti4", { players, options: { map: "preset" } }) then chart}
  <Preview {catalogue} {chart} wishes={[]} faulty={[]} />
{:catch}
  <p role="alert">{t("problem-offline")}</p>
{/await}
