/** The person at this browser. There are no accounts: a secret key stands for them. */
import type { Night } from "../api/types";
import { recall, remember } from "./storage";

export const isKey = (text: string): boolean => /^[\w-]{22,100}$/.test(text);

/** 128 bits. Unlike `randomUUID`, `getRandomValues` needs no secure context. */
export function randomCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Undefined until this browser has needed one. */
export const knownKey = () => recall<string>("player");

export function playerKey(): string {
  const key = knownKey() ?? randomCode();
  remember("player", key);
  return key;
}

export const playerName = (): string => recall<string>("name") ?? "";
export const playerNight = (): Night | null => recall<Night>("night") ?? null;
export const passphrase = () => recall<string>("passphrase");
