export type Route =
  | { page: "front" }
  | { page: "table"; id: string; invite: string | null }
  | { page: "game"; game: string; name: string; rest: string[] };

function read(): Route {
  const path = typeof location === "undefined" ? "/" : location.pathname;
  const [first, game, name = "", ...rest] = path.split("/").filter(Boolean);
  if (first === "g" && game) return { page: "game", game, name, rest };
  const id = /^\/t\/([^/]+)/.exec(path)?.[1];
  if (id === undefined) return { page: "front" };
  // A chat program can take the full stop after a link for a part of it.
  return { page: "table", id, invite: /[?&]invite=([\w-]*)/.exec(location.search)?.[1] ?? null };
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
