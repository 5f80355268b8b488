import { FluentResource } from "@fluent/bundle";
import { afterEach, expect, it, vi } from "vitest";
import { language, LANGUAGES, list, t, type Language } from "./i18n.svelte";
import { bundles, sources } from "./messages";

const keys = (tongue: Language) =>
  sources(tongue).flatMap((text) => text.match(/^[a-z][\w-]*(?= *=)/gim) ?? []);

afterEach(() => vi.restoreAllMocks());

it("has the same keys in English and Polish", () => {
  expect(keys("en")).toContain("dialog-close");
  expect(keys("pl").sort()).toEqual(keys("en").sort());
});

// Fluent skips a message that it cannot parse, without a word.
it.each(LANGUAGES)("parses every message in %s, and defines none twice", (tongue) => {
  expect(keys(tongue).filter((key) => !bundles[tongue].hasMessage(key))).toEqual([]);
  expect(keys(tongue).filter((key, index, all) => all.indexOf(key) !== index)).toEqual([]);
});

it("follows a change of language", () => {
  language.current = "pl";
  expect([t("dialog-close"), list(["Ola", "Jan", "Ewa"])]).toEqual(["Zamknij", "Ola, Jan i Ewa"]);
  language.current = "en";
  expect([t("dialog-close"), list(["Ola", "Jan"])]).toEqual(["Close", "Ola and Jan"]);
});

it("reports a missing key", () => {
  const error = vi.spyOn(console, "error").mockImplementation(() => undefined);
  t("no-such-key");
  expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("no-such-key"));
});

it("reports a missing argument", () => {
  const error = vi.spyOn(console, "error").mockImplementation(() => undefined);
  language.current = "en";
  bundles.en.addResource(new FluentResource("greeting-under-test = Hello, { $name }"));
  t("greeting-under-test");
  expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("$name"));
});
