import { backoff, sleep } from "./retry";
import type {
  Address,
  Applied,
  Chat,
  Created,
  Deeds,
  Fork,
  GameEvent,
  GameInfo,
  Hint,
  History,
  Join,
  Joined,
  Log,
  MyTable,
  NewAddress,
  NewTable,
  OrderForm,
  PackChecked,
  Position,
  Rematch,
  Review,
  SetOrder,
  Settings,
  Site,
  Table,
} from "./types";

const TIMEOUT = 15_000;
/** A whole game can take many megabytes. */
const FILE_TIMEOUT = 300_000;
/** A hint can wait its turn on a busy server. */
const HINT_TIMEOUT = 90_000;
/** Too many requests, or a proxy that cannot reach the server. */
const PASSING = [429, 502, 503, 504];

/** A refusal by the server or, with status 0, no answer at all. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    /** The game's own reasons. */
    readonly causes: readonly GameEvent[] = [],
  ) {
    super(`${status} ${code}`);
  }

  get passing(): boolean {
    return this.status === 0 || PASSING.includes(this.status);
  }
}

let skew = 0;

/** The time by the server's clock, which sets the deadlines. */
export const serverNow = (): number => Date.now() + skew;

/** The header has whole seconds and comes late, so only a clock that is plainly wrong is corrected. */
function noteTime(date: string | null): void {
  const gap = Date.parse(date ?? "") - Date.now();
  skew = Math.abs(gap) > 5000 ? gap : 0;
}

interface Extras {
  method?: string;
  passphrase?: string;
  timeout?: number;
}

async function fetchText(path: string, token: string | null, body?: object, extras: Extras = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  if (extras.passphrase) headers.set("Starhall-Passphrase", encodeURIComponent(extras.passphrase));
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/${path}`, {
      method: extras.method ?? (body ? "POST" : "GET"),
      headers,
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(extras.timeout ?? TIMEOUT),
    });
    noteTime(response.headers.get("Date"));
    text = await response.text();
  } catch {
    throw new Problem(0, "offline");
  }
  if (response.ok) return text;
  const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  const { code, causes } = ours ? JSON.parse(text) : { code: "unknown", causes: [] };
  throw new Problem(response.status, code, causes);
}

export async function request<T>(
  path: string,
  token: string | null = null,
  body?: object,
  extras?: Extras,
): Promise<T> {
  return JSON.parse((await fetchText(path, token, body, extras)) || "null");
}

const ADDRESSES = "players/me/addresses";
const at = (id: string) => `tables/${encodeURIComponent(id)}`;

/** Where a game's own components can be downloaded. */
export const packPath = (game: string): string => `/api/games/${encodeURIComponent(game)}/pack`;

export const api = {
  site: () => request<Site>("site"),
  games: () => request<GameInfo[]>("games"),
  gameCatalogue: <T>(game: string) => request<T>(`games/${encodeURIComponent(game)}/catalogue`),
  preview: <T>(game: string, settings: Settings) =>
    request<T>(`games/${encodeURIComponent(game)}/preview`, null, settings),
  oddsMenu: <T>(game: string) => request<T>(`games/${encodeURIComponent(game)}/odds`),
  odds: <T>(game: string, battle: object) =>
    request<T>(`games/${encodeURIComponent(game)}/odds`, null, battle),
  tableOdds: <T>(id: string, token: string | null, question: object) =>
    request<T | null>(`${at(id)}/odds`, token, question),
  checkPack: (pack: string) => request<PackChecked>("packs", null, { pack }),
  create: (table: NewTable, passphrase?: string) => request<Created>("tables", null, table, { passphrase }),
  table: (id: string, token: string) => request<Table>(at(id), token),
  catalogue: (id: string) => request<unknown>(`${at(id)}/catalogue`),
  join: (id: string, join: Join) => request<Joined>(`${at(id)}/join`, null, join),
  move: (id: string, token: string | null, prompt: string, options: readonly string[]) =>
    request<Applied>(`${at(id)}/moves`, token, { prompt, options }),
  undo: (id: string, token: string | null, undo: string) =>
    request<unknown>(`${at(id)}/undo`, token, { undo }),
  orderForms: (id: string, token: string) => request<OrderForm[]>(`${at(id)}/order_forms`, token),
  setOrder: (id: string, token: string, order: SetOrder) => request<null>(`${at(id)}/orders`, token, order),
  rematch: (id: string, token: string) => request<Rematch>(`${at(id)}/rematch`, token, {}),
  act: <Deed extends keyof Deeds>(id: string, token: string | null, deed: Deed, body: Deeds[Deed]) =>
    request<null>(`${at(id)}/${deed}`, token, body),
  reissue: (id: string, token: string | null, seat: number) =>
    request<Joined>(`${at(id)}/reissue`, token, { seat }),
  chat: (id: string, token: string | null, after: number) =>
    request<Chat>(`${at(id)}/chat?after=${after}`, token),
  log: (id: string, token: string | null, after: number, seat: number | null = null) =>
    request<Log>(`${at(id)}/log?after=${after}${seat === null ? "" : `&seat=${seat}`}`, token),
  history: (id: string, token: string | null, seat: number | null = null) =>
    request<History>(`${at(id)}/history${seat === null ? "" : `?seat=${seat}`}`, token),
  position: (id: string, token: string | null, cursor: number, seat: number | null) =>
    request<Position>(`${at(id)}/position?cursor=${cursor}${seat === null ? "" : `&seat=${seat}`}`, token),
  hint: (id: string, token: string | null, prompt: string, language: string) =>
    request<Hint>(`${at(id)}/hint`, token, { prompt, language }, { timeout: HINT_TIMEOUT }),
  /** With `work`, the server goes on to work out the rest. */
  review: (id: string, token: string | null, language: string, work: boolean) =>
    work
      ? request<Review>(`${at(id)}/review`, token, { language })
      : request<Review>(`${at(id)}/review?language=${language}`, token),
  fork: (id: string, token: string | null, fork: Fork, passphrase?: string) =>
    request<Created>(`${at(id)}/fork`, token, fork, { passphrase }),
  /** As text: parsing would round the file's large numbers. */
  exportGame: (id: string, token: string | null) =>
    fetchText(`${at(id)}/export`, token, undefined, { timeout: FILE_TIMEOUT }),
  importGame: (file: Blob, passphrase?: string) =>
    request<Created>("imports", null, file, { passphrase, timeout: FILE_TIMEOUT }),
  myTables: (key: string, skip: number) => request<MyTable[]>(`players/me/tables?skip=${skip}`, key),
  pushKey: () => request<{ key: string }>("site/push_key"),
  addresses: (key: string) => request<Address[]>(ADDRESSES, key),
  addAddress: (key: string, address: NewAddress) => request<Address>(ADDRESSES, key, address),
  testAddress: (key: string, id: string) => request<null>(`${ADDRESSES}/${id}/test`, key, {}),
  removeAddress: (key: string, id: string) =>
    request<null>(`${ADDRESSES}/${id}`, key, undefined, { method: "DELETE" }),
};

/** Repeats a request that is safe to repeat, until the server answers it or the signal aborts. */
export async function insist<T>(
  send: () => Promise<T>,
  signal: AbortSignal,
  onfailure?: (problem: Problem) => void,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Problem && error.passing)) throw error;
      onfailure?.(error);
      await sleep(backoff(failures));
      if (signal.aborted) throw error;
    }
  }
}
