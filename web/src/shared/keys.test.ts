/** Every message that the source names exists. i18n.test.ts sees to it that both languages have the same. */
import { expect, it } from "vitest";
import { sources } from "./messages";

const files = import.meta.glob<string>(["../**/*.{ts,svelte}", "!../**/*.{test,d}.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const known = sources("en").flatMap((text) => text.match(/^[a-z][\w-]*(?= *=)/gim) ?? []);

/** The strings that can be the first argument of `t`, as in `t(open ? "a" : "b")`. */
function keysIn(source: string): string[] {
  const firstArguments = source.matchAll(/(?<![\w.])t\(((?:`[^`]*`|\([^()]*\)|[^(),`])*)/g);
  return [...firstArguments].flatMap(([, code = ""]) =>
    [...code.replace(/\$\{[^}]*\}/g, "*").matchAll(/(?:^|[?:])\s*["`]([\w*-]+)["`]/g)].map(
      ([, key = ""]) => key,
    ),
  );
}

/** A `*` stands for the part that a template fills in. */
function exists(key: string): boolean {
  const pattern = new RegExp(`^${key.replaceAll("*", ".*")}$`);
  return key.includes("*") ? known.some((it) => pattern.test(it)) : known.includes(key);
}

it("finds keys in plain calls, choices and templates", () => {
  const source = 't("a", { b: "c" }); t(d("e") === "f" ? "g" : `h-${i ? "j" : "k"}`); list("l")';
  expect(keysIn(source)).toEqual(["a", "g", "h-*"]);
  expect(["dialog-close", "dialog-*", "dialog-shut", "nothing-*"].map(exists)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it("has a message for each key in the source", () => {
  const used = Object.entries(files).flatMap(([path, source]) =>
    keysIn(source).map((key) => ({ path, key })),
  );
  expect(used.length).toBeGreaterThan(500);
  expect(used.filter(({ key }) => !exists(key))).toEqual([]);
});
