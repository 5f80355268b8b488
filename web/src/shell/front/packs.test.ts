import { expect, it } from "vitest";
import { MOST_BYTES, readPack, refused } from "./packs";

const TEXT = "name: Żółć\r\n";
const units = (text: string) => [...text].map((letter) => letter.charCodeAt(0));
const little = (text: string) => units(text).flatMap((unit) => [unit & 255, unit >> 8]);
const big = (text: string) => units(text).flatMap((unit) => [unit >> 8, unit & 255]);
const utf8 = (text: string) => [...new TextEncoder().encode(text)];
const file = (bytes: number[]) => new Blob([new Uint8Array(bytes)]);
const mistakeIn = async (blob: Blob) =>
  refused(await readPack(blob).catch((error) => error)).mistakes[0]?.key;

it.each([utf8, little, big])("reads the same text after any byte order mark (%#)", async (encode) => {
  expect(await readPack(file(encode(`\ufeff${TEXT}`)))).toBe(TEXT);
});

it("refuses a code page, rather than garble its letters", async () => {
  expect(await mistakeIn(file([0x61, 0x3a, 0x20, 0xaf, 0xf3, 0xb3]))).toBe("pack-encoding");
});

it("refuses a file of over a megabyte", async () => {
  expect(await mistakeIn(new Blob(["#".repeat(MOST_BYTES + 1)]))).toBe("pack-too-large");
});
