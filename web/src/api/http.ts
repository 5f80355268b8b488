import { backoff, sleep } from "./retry";
import type {
  Applied,
  Created,
  GameEvent,
  GameInfo,
  Joined,
  NewTable,
  OrderForm,
  PackChecked,
  Rematch,
  SetOrder,
  Settings,
  Table,
} from "./types";

const TIMEOUT = 15_000;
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

async function request<T>(path: string, token: string | null = null, body?: object): Promise<T> {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT),
    });
    text = await response.text();
  } catch {
    throw new Problem(0, "offline");
  }
  if (response.ok) return JSON.parse(text || "null");
  const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  const { code, causes } = ours ? JSON.parse(text) : { code: "unknown", causes: [] };
  throw new Problem(response.status, code, causes);
}

const at = (id: string) => `tables/${encodeURIComponent(id)}`;

/** Where a game's own components can be downloaded. */
export const packPath = (game: string): string => `/api/games/${encodeURIComponent(game)}/pack`;

export const api = {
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
  create: (table: NewTable) => request<Created>("tables", null, table),
  table: (id: string, token: string) => request<Table>(at(id), token),
  catalogue: (id: string) => request<unknown>(`${at(id)}/catalogue`),
  join: (id: string, invite: string, name: string) =>
    request<Joined>(`${at(id)}/join`, null, { invite, name }),
  move: (id: string, token: string | null, prompt: string, options: readonly string[]) =>
    request<Applied>(`${at(id)}/moves`, token, { prompt, options }),
  undo: (id: string, token: string | null, undo: string) =>
    request<unknown>(`${at(id)}/undo`, token, { undo }),
  orderForms: (id: string, token: string) => request<OrderForm[]>(`${at(id)}/order_forms`, token),
  setOrder: (id: string, token: string, order: SetOrder) => request<null>(`${at(id)}/orders`, token, order),
  rematch: (id: string, token: string) => request<Rematch>(`${at(id)}/rematch`, token, {}),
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
