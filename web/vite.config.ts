import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../src/starhall/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
    // The games' messages live beside their rules, where the terminal reads them too.
    fs: { allow: [".", "../src/starhall/games"] },
  },
  test: { include: ["src/**/*.test.ts"] },
});
