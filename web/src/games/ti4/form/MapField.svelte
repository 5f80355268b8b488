<!-- @component The galaxy: the preset, one built together, or a pasted map string, with a preview. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, Problem } from "../../../api/http";
  import { t, type Args } from "../../../shared/i18n.svelte";
  import type { FieldProps } from "../../../shell/game";
  import { explain, optional } from "../../../shell/words";
  import type { Catalogue } from "../view";
  import Choice from "./Choice.svelte";
  import { openBox, type Chart } from "./settings";

  const MODES = ["preset", "build", "string"] as const;
  type Mode = (typeof MODES)[number];
  const PAUSE_IN_TYPING = 300;

  let { value, onchange, seats, options }: FieldProps = $props();
  const id = $props.id();
  const first = untrack(() => String(value ?? "preset"));
  const named = MODES.find((it) => it === first);
  let mode = $state<Mode>(named ?? "string");
  let text = $state(named ? "" : first);
  let field = $state<HTMLTextAreaElement>();
  let catalogue = $state.raw<Catalogue>();
  let chart = $state.raw<Chart | null>(null);
  let problem = $state.raw<Problem | null>(null);

  const map = $derived(mode === "string" ? text : mode);
  const players = $derived(seats.length);
  const causes = $derived(problem?.causes ?? []);
  const mistakes = $derived(causes.flatMap(({ key, args }) => optional(key, args as Args) ?? []));

  $effect(() => field?.setCustomValidity(mistakes.join(" ")));

  $effect(() => {
    const settings = { players, options: { map } };
    let wanted = true;
    async function look(): Promise<void> {
      try {
        catalogue = await openBox();
        const found = settings.options.map.trim() ? await api.preview<Chart>("ti4", settings) : null;
        if (wanted) [chart, problem] = [found, null];
      } catch (failure) {
        if (!(failure instanceof Problem)) throw failure;
        if (wanted) [chart, problem] = [null, failure];
      }
    }
    // A mistake that may just have been mended must not hold the start back.
    untrack(() => field?.setCustomValidity(""));
    const timer = setTimeout(look, mode === "string" ? PAUSE_IN_TYPING : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  function change(nextMode: Mode, nextText: string): void {
    [mode, text] = [nextMode, nextText];
    onchange(map);
  }
</script>

<Choice name="map" values={MODES} value={mode} onchange={(next) => change(next, text)}>
  {#if mode === "string"}
    <textarea
      class="field"
      rows="4"
      required
      spellcheck="false"
      autocomplete="off"
      placeholder="22 44 19 42 24 45 35 23 …"
      aria-label={t("ti4-form-map-string")}
      aria-invalid={mistakes.length > 0}
      aria-describedby={id}
      bind:this={field}
      bind:value={() => text, (next) => change(mode, next)}></textarea>
  {/if}
  <ul {id} aria-live="polite">
    {#each mistakes.length || !problem ? mistakes : [explain(problem)] as mistake, at (at)}
      <li>{mistake}</li>
    {/each}
  </ul>
  {#if catalogue}
    {#await import("./Preview.svelte") then { default: Preview }}
      <Preview
        {catalogue}
        {chart}
        wishes={Array.isArray(options.factions) ? options.factions : null}
        faulty={causes.map(({ args }) => Number(args.position))}
      />
    {/await}
  {/if}
</Choice>

<style>
  textarea {
    padding-block: 0.5rem;
    font-variant-numeric: tabular-nums;
    resize: vertical;

    &[aria-invalid="true"] {
      border-color: var(--danger);
    }
  }

  ul {
    margin: 0;
    padding: 0;
    color: var(--danger);
    font-size: 0.875rem;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
