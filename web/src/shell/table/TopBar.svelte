<!-- @component The way home, the game's name and the settings. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "../../shared/Dialog.svelte";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import LanguageChoice from "../LanguageChoice.svelte";
  import { isForTheBox, pagesOf } from "../modules";
  import PageLink from "../PageLink.svelte";
  import { follow } from "../router.svelte";
  import Segments from "../Segments.svelte";
  import { settings, SPEEDS } from "../settings.svelte";
  import { sound, wakeSounds } from "../sounds";

  interface Props {
    title?: string;
    game?: string;
    watching?: boolean;
    /** A table's own buttons. On a phone they take the place of its game's pages, which its menu lists. */
    children?: Snippet;
  }

  let { title, game = "", watching = false, children }: Props = $props();
  let open = $state(false);

  function setSounds(on: boolean): void {
    settings.sounds = on;
    wakeSounds();
    sound("turn");
  }
</script>

<header>
  <a class="button quiet round" href="/" aria-label={t("bar-home")} title={t("bar-home")} onclick={follow}>
    <Icon name="home" />
  </a>
  <h1><span>{title ?? "Starhall"}</span></h1>
  {#if watching}<span class="watching"><Icon name="eye" /><span>{t("bar-watching")}</span></span>{/if}
  {#each pagesOf(game).filter((it) => !isForTheBox(it.name)) as { name } (name)}
    <span class={["page", { spare: children && name !== "guide" }]}><PageLink {game} {name} /></span>
  {/each}
  {@render children?.()}
  <button
    class="button quiet round"
    aria-label={t("settings-title")}
    title={t("settings-title")}
    onclick={() => (open = true)}
  >
    <Icon name="settings" />
  </button>
</header>

<Dialog --dialog-width="28rem" {open} title={t("settings-title")} onclose={() => (open = false)}>
  <div class="settings">
    <LanguageChoice />
    <div>
      <Segments
        label={t("settings-speed")}
        values={SPEEDS}
        textOf={(it) => t(`settings-speed-${it}`)}
        bind:value={settings.speed}
      />
      {#if settings.reducedMotion}
        <p>{t("settings-reduced-motion")}</p>
      {:else}
        <p>{t("settings-speed-help")} <span class="key">{t("settings-speed-key")}</span></p>
      {/if}
    </div>
    <div>
      <Segments
        label={t("settings-sounds")}
        values={[false, true]}
        textOf={(it) => t(it ? "settings-sounds-on" : "settings-sounds-off")}
        bind:value={() => settings.sounds, setSounds}
      />
      <p>{t("settings-sounds-help")}</p>
    </div>
    <a class="button" href="/me" onclick={follow}><Icon name="person" />{t("me-title")}</a>
  </div>
</Dialog>

<style>
  header {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    height: var(--top-bar);
    padding: 0 0.4rem;
    background: rgb(7 11 24 / 0.6);
    box-shadow: inset 0 -1px var(--line);
  }

  .button {
    outline-offset: -3px;
  }

  h1 {
    flex: 1;
    overflow: hidden;
    font-size: 1rem;
    font-stretch: 112%;
    letter-spacing: 0.03em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .watching {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }

  .settings {
    display: grid;
    gap: 1.1rem;
  }

  .watching,
  p {
    color: var(--text-muted);
    font-size: 0.9rem;
  }

  p {
    margin: 0.5rem 0 0;
  }

  .page {
    display: contents;
  }

  @media (max-width: 700px) {
    header {
      gap: 0;
      padding: 0;
    }

    h1 {
      container: title / inline-size;
    }

    .spare {
      display: none;
    }

    .watching {
      margin-right: 0.3rem;
    }

    header:has(:global([role="timer"])) .watching span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* Among a phone's buttons the title narrows and takes two lines, and in the end gives way to the clock. */
  @container title (width < 11rem) {
    h1 span {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
      font-size: clamp(0.75rem, 14cqi, 0.95rem);
      font-stretch: 80%;
      letter-spacing: 0;
      white-space: normal;
      text-wrap: balance;
    }
  }

  @container title (width < 4.5rem) {
    h1 span {
      opacity: 0;
    }
  }

  @media (pointer: coarse) {
    .key {
      display: none;
    }
  }
</style>
