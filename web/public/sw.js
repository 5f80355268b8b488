/* global clients */
// Shows notices, and a page of its own when the server is out of reach. It caches nothing, so an upgrade of the
// server reaches every page at once, and no seat's secrets stay behind.

const OFFLINE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#070b18">
<title>Starhall</title>
<style>
  body { max-width: 26rem; margin: 12vh auto; padding: 0 1.5rem; background: #070b18; color: #e8edff;
    font: 1.05rem/1.45 system-ui, sans-serif; }
  h1 { color: #ffd166; }
  h2 { margin: 2.5rem 0 0; font-size: 1.25rem; }
  a { display: inline-block; padding: 0.7rem 1.2rem; border-radius: 10px; background: #6fd3ff; color: #070b18;
    font-weight: 600; text-decoration: none; }
</style>
<main>
  <h1>Starhall</h1>
  <section lang="pl">
    <h2>Brak połączenia z serwerem</h2>
    <p>Sprawdź sieć i to, czy serwer jest włączony. Twoje gry są na nim zapisane.</p>
    <a href="">Spróbuj ponownie</a>
  </section>
  <section>
    <h2>The server is out of reach</h2>
    <p>Check your connection, and that the server is running. Your games are stored on it.</p>
    <a href="">Try again</a>
  </section>
</main>`;
const OFFLINE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
};

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || new URL(request.url).pathname.startsWith("/api/")) return;
  event.respondWith(fetch(request).catch(() => new Response(OFFLINE, { headers: OFFLINE_HEADERS })));
});

self.addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      tag,
      renotify: true,
      icon: "/icon-192.png",
      data: path,
    }),
  );
});

async function show(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : clients.openWindow(path));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
