import type { Site } from "../../api/types";

/** Whether an address with this host name leads, on any other device, to that device itself. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/** The address that another device should open. This page's own has proved to work, unless it is a loopback. */
export function outsideOrigin(site: Site | undefined, here: Pick<URL, "origin" | "hostname">): string {
  const lan = isLoopback(here.hostname) ? site?.lan_url : null;
  return (site?.public_url ?? lan ?? here.origin).replace(/\/$/, "");
}

/** Copies a field's text, and leaves it selected in case that fails. */
export async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard object, and the old command is the only way.
    return document.execCommand("copy");
  }
}
