<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
</script>

<main><p role="status">{t("lobby-loading")}</p></main>

<style>
  p {
    margin: 35dvh 1rem 0;
    color: var(--text-muted);
    text-align: center;
    /* Late, so that a quick load shows no flash of text. */
    animation: appear var(--slow) 400ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
