/** Whether an address with this host name leads, on any other device, to that device itself. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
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
