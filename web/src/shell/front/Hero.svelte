<script lang="ts">
  import { t } from "../../shared/i18n.svelte";
  import Planet from "../../shared/Planet.svelte";
</script>

<div class="hero">
  <div class="sky">
    <div class="giant"><Planet id="starhall" terrain="gas" hue={222} orbit="rings" /></div>
    <div class="moon"><Planet id="hearth" terrain="desert" orbit="none" /></div>
  </div>
  <h1>{t("front-headline")}<br />{t("front-headline-end")}</h1>
  <p>{t("front-lead")}</p>
</div>

<style>
  .hero {
    position: relative;
    padding: 7rem 0 0;
  }

  h1 {
    width: fit-content;
    background: linear-gradient(100deg, #fff 30%, #9be2ff);
    background-clip: text;
    color: transparent;
    font-size: clamp(1.8rem, 4.2vw, 3.6rem);
    font-stretch: 112%;
    line-height: 1.12;
  }

  p {
    max-width: 36rem;
    margin: 0.9rem 0 0;
    color: var(--text-muted);
    font-size: clamp(1rem, 1.5vw, 1.2rem);
    text-wrap: pretty;
  }

  .sky {
    position: absolute;
    top: -2.25rem;
    right: -2rem;
    z-index: -1;
    width: 12.5rem;
    pointer-events: none;
  }

  .moon {
    position: absolute;
    top: 34%;
    left: -22%;
    width: 13%;
  }

  @media (min-width: 900px) {
    .hero {
      padding: 3.5rem 0 1.5rem;
    }

    p {
      max-width: min(36rem, 52%);
    }

    .sky {
      top: -8rem;
      right: -2rem;
      width: min(38rem, 43vw);
    }

    .moon {
      top: 30%;
      left: 2%;
      width: 9%;
    }
  }
</style>
