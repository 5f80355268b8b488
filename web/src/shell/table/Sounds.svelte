<!-- @component The sounds of a game under way. They follow the log, which grows under reduced motion too. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameModule, Session } from "../game";
  import { sound } from "../sounds";

  /** A prompt that comes sooner after the last belongs to the same turn. */
  const SAME_TURN_MS = 2000;

  let { session, game }: { session: Session; game: GameModule } = $props();

  const asked = $derived(session.prompt !== null);
  const over = $derived(session.result !== null);
  const overOnArrival = untrack(() => over);
  let heard = untrack(() => session.log.length);
  let askedUntil = performance.now();

  $effect(() => {
    const keys = session.log.slice(heard).map(({ key }) => key);
    heard = session.log.length;
    const name = (["dice", "piece"] as const).find((it) =>
      game.sounds?.[it]?.some((key) => keys.includes(key)),
    );
    if (name) untrack(() => sound(name));
  });
  $effect(() => {
    if (!asked) return;
    if (performance.now() - askedUntil > SAME_TURN_MS) untrack(() => sound("turn"));
    return () => (askedUntil = performance.now());
  });
  $effect(() => {
    if (over && !overOnArrival) untrack(() => sound("end"));
  });
</script>
