import type { FluentVariable } from "@fluent/bundle";
import { bundles, fetchSets, hasSets, LANGUAGES, type Language } from "./messages";
import { isReason, noteReason } from "./reasons";

export { LANGUAGES, type Language };
export type Args = Record<string, FluentVariable | boolean | null>;

const STORAGE_KEY = "starhall.language";

function stored(): string | null {
  try {
    return window.localStorage.getItem(STORAGE_KEY);
  } catch {
    return null; // Storage may be blocked.
  }
}

function store(value: Language): void {
  try {
    window.localStorage.setItem(STORAGE_KEY, value);
  } catch {
    // Storage may be blocked; the choice then lasts until the page closes.
  }
}

function preferred(): Language {
  if (typeof window === "undefined") return "en";
  const wishes = [stored(), ...navigator.languages].map((tag) => tag?.split("-")[0]);
  return wishes.map((wish) => LANGUAGES.find((known) => known === wish)).find(Boolean) ?? "en";
}

function declare(value: Language): Language {
  if (typeof document !== "undefined") document.documentElement.lang = value;
  return value;
}

let chosen = declare(preferred());
let current = $state(chosen);
const wanted: string[] = [];

/** Fetches what is missing in the chosen language, which may change meanwhile, and only then turns to it. */
async function catchUp(): Promise<void> {
  while (!hasSets(wanted, chosen)) await fetchSets(wanted, chosen);
  current = declare(chosen);
}

/** Fetches sets of messages (see messages.ts), and from then on keeps them in step with the language. */
export async function loadMessages(...sets: string[]): Promise<void> {
  wanted.push(...sets.filter((set) => !wanted.includes(set)));
  // Markup may call this, and must not change state while it is being drawn.
  await Promise.resolve();
  await catchUp();
}

/** Read or assign `language.current`. It changes once the messages in use have come in the new language. */
export const language = {
  get current(): Language {
    return current;
  },
  set current(value: Language) {
    chosen = value;
    store(value);
    catchUp().catch(() => (chosen = current));
  },
};

/** Fluent has no null or boolean, so they travel as "none", "yes" and "no". The terminal does the same. */
function variable(value: Args[string]): FluentVariable {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value ?? "none";
}

/** The message in the current language. Markup that calls it follows a change of language. */
export function t(key: string, args: Args = {}): string {
  const bundle = bundles[current];
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) {
    console.error(`No ${current} message: ${key}`);
    return key;
  }
  const errors: Error[] = [];
  const variables = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, variable(value)]));
  const text = bundle.formatPattern(pattern, variables, errors);
  for (const error of errors) console.error(`In ${current} message ${key}: ${error.message}`);
  if (isReason(key)) noteReason(key, text);
  return text;
}

/** "A, B and C" in the current language. */
export function list(items: Iterable<string>): string {
  return new Intl.ListFormat(current, { type: "conjunction" }).format(items);
}
