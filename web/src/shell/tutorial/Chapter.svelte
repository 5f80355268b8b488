<!-- @component One chapter: the game's own table, under the tutor. -->
<script lang="ts">
  import { tick, untrack, type Component } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../../shared/i18n.svelte";
  import Icon from "../../shared/Icon.svelte";
  import type { Session } from "../game";
  import GuideDialog from "../guide/GuideDialog.svelte";
  import RuleLink from "../guide/RuleLink.svelte";
  import { follow, gamePagePath, navigate } from "../router.svelte";
  import Announcer from "../table/Announcer.svelte";
  import Toast from "../table/Toast.svelte";
  import { explain } from "../words";
  import Tutor from "./Tutor.svelte";
  import type { Course, Lesson } from "./lesson.svelte";
  import Pointer from "./Pointer.svelte";
  import { bringIntoSight, type Target } from "./pointing";
  import { finish } from "./progress";

  interface Props {
    course: Course;
    chapter: string;
    lesson: Lesson;
    Table: Component<{ session: Session }>;
  }

  let { course, chapter, lesson, Table }: Props = $props();
  const { game, script } = $derived(course);

  const chapters = $derived(Object.keys(script.chapters));
  const following = $derived(chapters[chapters.indexOf(chapter) + 1]);
  const session = $derived(lesson.session);
  const moving = $derived(!session || session.busy || session.behind);

  /** The next step speaks of what a move did, so it waits until that has been shown. */
  let shown = $state(untrack(() => lesson.at));
  $effect.pre(() => {
    if (!moving) shown = lesson.at;
  });
  const step = $derived(lesson.stepAt(shown));
  const last = $derived(shown === lesson.names.length - 1);

  const narrow = new MediaQuery("width < 500px");
  const onwardLabel = $derived(
    last && !following ? "finish" : last && !narrow.current ? "next-chapter" : "next",
  );

  let target = $state.raw<Target>();
  let onward = $state<HTMLElement>();
  let byKeyboard = false;

  // After the table has turned to its own idea of the right tab.
  $effect(() => {
    void session;
    const opening = step;
    const frame = requestAnimationFrame(() => bringIntoSight(opening));
    return () => cancelAnimationFrame(frame);
  });

  // The prompt bar moves the focus too, so this comes later.
  $effect(() => {
    const wanted = step.press || target?.closest("dialog") ? target : onward;
    if (!byKeyboard || moving) return;
    const timer = setTimeout(() => wanted?.focus());
    return () => clearTimeout(timer);
  });

  async function show(): Promise<void> {
    bringIntoSight(step);
    await tick();
    target?.focus();
  }

  function next(): void {
    if (!last) return lesson.next();
    finish(game, chapter);
    navigate(gamePagePath(game, "tutorial", ...(following ? [following] : [])));
  }

  function onkeydown({ key }: KeyboardEvent): void {
    byKeyboard = true;
    if (key === "Escape" && !document.querySelector("dialog[open]")) session?.skip();
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeyboard = false)} />

<main data-step="{chapter}-{lesson.names[shown]}" data-moving={moving || undefined}>
  <Tutor
    label={t("page-tutorial")}
    text={t(`${game}-tutorial-${chapter}-${lesson.names[shown]}`)}
    note={lesson.slip ? t(`tutorial-${lesson.slip}`) : undefined}
  >
    {#snippet heading()}
      <a
        class="button quiet round"
        href={gamePagePath(game, "tutorial")}
        aria-label={t("tutorial-chapters")}
        title={t("tutorial-chapters")}
        onclick={follow}
      >
        <Icon name="menu" />
      </a>
      <div>
        <h2>{chapters.indexOf(chapter) + 1}. {t(`${game}-tutorial-${chapter}`)}</h2>
        <small>{t("tutorial-step", { step: shown + 1, steps: lesson.names.length })}</small>
      </div>
    {/snippet}
    <RuleLink round section={lesson.ruleAt(shown)} />
    {#if !moving && lesson.canGoBack}
      <button
        class="button quiet round"
        aria-label={t("tutorial-back")}
        title={t("tutorial-back")}
        onclick={() => lesson.back()}
      >
        <Icon name="chevron-left" />
      </button>
    {/if}
    {#if step.press}
      <button class="button" disabled={moving} onclick={show}><Icon name="eye" />{t("tutorial-show")}</button>
    {:else}
      <button class="button primary" data-next bind:this={onward} disabled={moving} onclick={next}>
        {t(`tutorial-${onwardLabel}`)}
      </button>
    {/if}
  </Tutor>
  {#if session}
    {#key session}
      <Table {session} />
      <Announcer {session} />
    {/key}
  {/if}
  {#if !moving}<Pointer {step} bind:target />{/if}
</main>
{#if session}<GuideDialog {session} />{/if}
{#if session?.failure}
  <Toast text={explain(session.failure)} onclose={() => session && (session.failure = null)} />
{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
  }

  /* A lesson is not stored, so there is no replay to link to. */
  main :global(.end footer a) {
    display: none;
  }

  h2 {
    font-size: 0.95rem;
    line-height: 1.1;
  }

  small {
    color: var(--text-muted);
  }

  .primary {
    min-width: 6rem;
    padding: 0 0.7em;
    background: var(--tutor);
  }
</style>
