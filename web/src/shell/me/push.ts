/** Web push for this browser. */
import { api, Problem } from "../../api/http";
import type { Site } from "../../api/types";
import { language } from "../../shared/i18n.svelte";
import { playerKey } from "../player";
import { recall, remember } from "../storage";

/** Why push cannot be offered here, as the end of a message's key. */
export function obstacle(site: Site): string | null {
  if (!site.push) return "off";
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  return null;
}

/** The id of the address that leads to this browser. */
export const ownAddress = () => recall<string>("push");

export async function subscribe(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Problem(403, "push_denied");
  const { key } = await api.pushKey();
  let subscription: PushSubscriptionJSON;
  try {
    await navigator.serviceWorker.register("/sw.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // An earlier one may be another player's, or be tied to the key of a database that is gone.
    await (await pushManager.getSubscription())?.unsubscribe();
    subscription = (
      await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })
    ).toJSON();
  } catch {
    throw new Problem(424, "push_failed");
  }
  const { endpoint: target = "", keys: { p256dh = "", auth = "" } = {} } = subscription;
  const address = await api.addAddress(playerKey(), {
    service: "push",
    target,
    p256dh,
    auth,
    language: language.current,
  });
  remember("push", address.id);
}

/** The server drops an address as soon as its push service says that the subscription has ended. */
export async function unsubscribe(): Promise<void> {
  if (!ownAddress()) return;
  remember("push", undefined);
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}
