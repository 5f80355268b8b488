<!-- @component The house rules, which only the host can change. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../../api/types";
  import { t } from "../../shared/i18n.svelte";
  import type { Room } from "../room.svelte";
  import Segments from "../Segments.svelte";
  import Select from "../Select.svelte";
  import Deed from "./Deed.svelte";
  import { DAY, HOUR, MINUTE, spanInWords } from "./house";

  const SPANS = {
    clock: [30, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 8 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY],
    reminder: [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 8 * HOUR, DAY, 3 * DAY],
    pass_delay: [3, 10, 30, 5 * MINUTE, HOUR, 8 * HOUR],
  };
  const TIMED = ["clock", "reminder", "pass_delay"] as const;

  let { room, table, ondone }: { room: Room; table: Table; ondone: () => void } = $props();

  const before = untrack(() => table.house_rules);
  const rules = $state({ ...before, clock: before.clock ?? 0, reminder: before.reminder ?? 0 });
  // Left alone, it stays the default, which follows who sits at the table.
  const coached = untrack(() => table.coach);
  let coach = $state(coached);
  // A program may have set a time that the list lacks.
  const choices = (rule: keyof typeof SPANS) =>
    [...new Set([0, before[rule] ?? 0, ...SPANS[rule]])].sort((a, b) => a - b);
  const deed = () =>
    room.act("house_rules", {
      ...rules,
      coach: coach === coached ? before.coach : coach,
      clock: rules.clock || null,
      reminder: rules.reminder || null,
    });
  const locked = $derived(table.seat !== null && table.seat === table.host ? undefined : t("menu-host-only"));
</script>

<Deed label={t("menu-save")} {deed} {ondone} {locked}>
  <Segments
    label={t("house-spectators")}
    values={[true, false]}
    textOf={(allowed) => t("house-spectators-choice", { allowed })}
    bind:value={rules.spectators}
  />
  <Segments
    label={t("house-coach")}
    values={[true, false]}
    textOf={(allowed) => t("house-coach-choice", { allowed })}
    bind:value={coach}
  />
  {#each TIMED as rule (rule)}
    <Select
      label={t(`house-${rule}`)}
      help={t(`house-${rule}-help`)}
      values={choices(rule)}
      textOf={(seconds) => (seconds ? spanInWords(seconds) : t("house-off"))}
      bind:value={rules[rule]}
    />
  {/each}
</Deed>
