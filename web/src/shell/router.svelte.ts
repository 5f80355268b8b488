export interface TableRoute {
  page: "table";
  id: string;
  invite: string | null;
  /** Of a seat that has been reissued. */
  token: string | null;
  /** The cursor at which the replay opens, and the seat as which it looks. */
  at: number | null;
  seat: number | null;
}

export type Route =
  | { page: "front" }
  | { page: "me"; key: string | null }
  | TableRoute
  | { page: "game"; game: string; name: string; rest: string[] };

/** A chat program can take the full stop after a link for a part of it. */
export function partOf(address: string, name: string): string | null {
  return new RegExp(`[?&#]${name}=([\\w~-]*)`).exec(address)?.[1] ?? null;
}

function countIn(address: string, name: string): number | null {
  const digits = partOf(address, name) ?? "";
  return /^\d{1,9}$/.test(digits) ? Number(digits) : null;
}

function read(): Route {
  const path = typeof location === "undefined" ? "/" : location.pathname;
  const [first, game, name = "", ...rest] = path.split("/").filter(Boolean);
  if (first === "g" && game) return { page: "game", game, name, rest };
  if (first === "me") return { page: "me", key: partOf(location.hash, "key") };
  const id = /^\/t\/([^/]+)/.exec(path)?.[1];
  if (id === undefined) return { page: "front" };
  // Secrets go in the fragment, which no server or proxy is sent.
  const { search, hash } = location;
  const [invite, token] = [partOf(search, "invite"), partOf(hash, "token")];
  return { page: "table", id, invite, token, at: countIn(search, "at"), seat: countIn(search, "seat") };
}

let route = $state.raw(read());

export const router = {
  get route(): Route {
    return route;
  },
  /** Follows the address bar. */
  sync(): void {
    route = read();
  },
};

export const tablePath = (id: string) => `/t/${id}`;
export const replayPath = (id: string, cursor: number, seat: number | null = null) =>
  `/t/${id}?at=${cursor}${seat === null ? "" : `&seat=${seat}`}`;
export const gamePagePath = (game: string, name: string, ...rest: string[]) =>
  ["/g", game, name, ...rest].join("/");

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  router.sync();
  scrollTo(0, 0);
}

/** No new tab or window was asked for. */
export const isPlainClick = (event: MouseEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

/** A link's click handler: changes page without a reload, unless a new tab was asked for. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  navigate(event.currentTarget.href);
}
