/** tests/games/ti4/test_words.py plays games, and runs this on what the terminal said about them. */
import { expect, it, vi } from "vitest";
import { describe, optionText, promptText } from ".";
import { language, LANGUAGES, type Language } from "../../../shared/i18n.svelte";
import type { GameEvent, Prompt } from "../../../shell/game";
import type { Catalogue } from "../view";

type Told = { text: string } & ({ event: GameEvent } | { prompt: Prompt; option?: string });
type Transcript = { catalogue: Catalogue; names: string[]; seat: number } & Record<Language, Told[]>;

const path: string | undefined = import.meta.env.VITE_TI4_TRANSCRIPT;
// Loading a transcript takes seconds on a busy machine.
vi.setConfig({ testTimeout: 120_000 });

it.runIf(path).each(LANGUAGES)("words played games as the terminal does, in %s", async (tongue) => {
  const transcript: Transcript = (await import(/* @vite-ignore */ `${path}`)).default;
  const { catalogue, names, seat } = transcript;
  const telling = { catalogue, seat, nameOf: (other: number) => names[other] ?? "" };
  const error = vi.spyOn(console, "error");
  language.current = tongue;
  const word = (told: Told) => {
    if ("event" in told) return describe(told.event, telling)?.text ?? "";
    return told.option ? optionText(told.prompt, told.option, telling) : promptText(told.prompt, telling);
  };
  expect(transcript[tongue].map(word)).toEqual(transcript[tongue].map((told) => told.text));
  expect(error).not.toHaveBeenCalled();
});
