import { expect, test } from "vitest";
import { isLoopback, outsideOrigin } from "./invite";

test.each(["localhost", "hall.localhost", "127.0.0.1", "127.8.0.1", "[::1]", "0.0.0.0"])(
  "friends cannot open %s",
  (host) => {
    expect(isLoopback(host)).toBe(true);
  },
);

test.each(["192.0.2.7", "hall.example", "localhost.example", "127.0.0.1.example"])(
  "friends may reach %s",
  (host) => {
    expect(isLoopback(host)).toBe(false);
  },
);

test.each([
  ["http://localhost:8000", null, null, "http://localhost:8000"],
  ["http://localhost:8000", null, "http://192.0.2.7:8000", "http://192.0.2.7:8000"],
  ["https://tunnel.example", null, "http://192.0.2.7:8000", "https://tunnel.example"],
  ["http://192.0.2.7:8000", "https://hall.example/", "http://192.0.2.7:8000", "https://hall.example"],
])(
  "a link made at %s, with public address %s and LAN address %s, leads to %s",
  (here, public_url, lan_url, to) => {
    const site = { public_url, lan_url, passphrase: false, push: false, services: [] };
    expect(outsideOrigin(site, new URL(here))).toBe(to);
  },
);
