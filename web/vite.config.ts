import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

/** One request for each set of messages in a language, and not one for each file. */
function messageChunk(id: string): string | null {
  const [, folder, language, file] = /\/src\/((?:(?!\/src\/).)+)\/locales\/(\w+)\/(\w+)\.ftl/.exec(id) ?? [];
  if (!folder || folder === "shared" || file === "front") return null;
  return `messages-${folder.replace(/^starhall\/(games\/)?/, "").replaceAll("/", "-")}-${language}`;
}

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../src/starhall/server/static",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: messageChunk }] } } },
  },
  server: {
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
    // The games' messages live beside their rules, where the terminal reads them too.
    fs: { allow: [".", "../src/starhall/games"] },
  },
  test: { include: ["src/**/*.test.ts"], setupFiles: ["src/testing.ts"] },
});
