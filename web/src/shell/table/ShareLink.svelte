<!-- @component A link for another device, to copy or to scan. -->
<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { SiteInfo } from "../site.svelte";
  import { copy, isLoopback, outsideOrigin } from "./invite";

  let { label, path }: { label: string; path: string } = $props();

  const id = $props.id();
  const site = new SiteInfo();
  const link = $derived(outsideOrigin(site.current, location) + path);
  const code = $derived(encode(link, { border: 4 }));
  const dots = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
  let field = $state<HTMLInputElement>();
  let copied = $state<boolean>();
</script>

{#if site.settled}
  {const local = $derived(isLoopback(new URL(link).hostname))}
  <div class="share">
    <div class="text">
      <label for={id}>{label}</label>
      <div class="link">
        <input {id} class="field" readonly value={link} bind:this={field} onfocus={() => field?.select()} />
        <button class="button primary" onclick={async () => (copied = field && (await copy(field)))}>
          <Icon name={copied ? "check" : "copy"} />{t("lobby-copy")}
        </button>
      </div>
      <p role="status" class={{ copied }}>
        {#if copied !== undefined}{t(copied ? "lobby-copied" : "lobby-copy-failed")}{/if}
      </p>
    </div>
    {#if local}
      <aside>
        <Icon name="warning" />
        <div>
          <strong>{t("lobby-loopback")}</strong>
          {t("lobby-loopback-help")}
          <code>starhall serve --host 0.0.0.0</code>
        </div>
      </aside>
    {:else}
      <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t("lobby-qr")}>
        <path d={dots} />
      </svg>
    {/if}
  </div>
{/if}

<style>
  .share {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  label {
    font-weight: 600;
  }

  .link {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.35rem;
  }

  input {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }

  p {
    min-height: 1.45em;
    margin: 0.15rem 0;
    font-size: 0.9rem;
  }

  .copied {
    color: var(--success);
  }

  /* Dark on light whatever the theme, as many scanners read nothing else. */
  svg {
    justify-self: center;
    width: 11rem;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    shape-rendering: crispedges;
    forced-color-adjust: none;
  }

  aside {
    display: flex;
    gap: 0.7rem;
    padding: 0.8rem;
    border-radius: var(--radius);
    background: rgb(255 209 102 / 0.1);
    color: var(--gold);
    font-size: 0.9rem;
  }

  aside div {
    color: var(--text);
  }

  code {
    display: block;
    margin-top: 0.4rem;
    color: var(--gold);
    user-select: all;
  }
</style>
