// Asks the browser to keep the page, and what it stores, and says what it has answered.

import { dismiss, notify } from "./notices";
import { lasting } from "./storage";
import { say, sayIn } from "./words";

let asked = false;

export function connectKeeping(): void {
  lasting.onRefusal = (refused) => {
    if (refused) notify("storage", () => say("no-storage"));
    else dismiss("storage");
  };
  navigator.storage?.persisted?.().then(showPersistence, console.warn);
}

/** Not until there is something to lose, as some browsers put the question to the visitor. */
export function askToKeep(): void {
  if (!asked) navigator.storage?.persist?.().then(showPersistence, console.warn);
  asked = true;
}

function showPersistence(granted: boolean): void {
  sayIn("persistence", granted ? "storage-lasts" : "storage-may-go");
}

export async function keepOffline(): Promise<void> {
  sayIn("offline", "offline-saving");
  const ready = await installWorker().catch(console.warn);
  sayIn("offline", ready ? "offline-ready" : "offline-none");
}

/** Say whether the newest version is kept. */
async function installWorker(): Promise<boolean> {
  const registration = await navigator.serviceWorker?.register("offline.js");
  if (!registration) return false;
  if (!registration.installing) await registration.update().catch(() => {}); // as when offline
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated";
}
