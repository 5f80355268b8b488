/** An installed Starhall has no address bar to explain a lost connection, so its worker shows a page for that. */
export function prepareInstalling(): void {
  if (!("serviceWorker" in navigator)) return;
  // Where the worker is refused, only that page is lost.
  const register = () => navigator.serviceWorker.register("/sw.js").catch(() => undefined);
  if (matchMedia("(display-mode: standalone)").matches) void register();
  else addEventListener("appinstalled", register);
}
