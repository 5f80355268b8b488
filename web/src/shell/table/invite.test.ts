import { expect, test } from "vitest";
import { isLoopback } from "./invite";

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
