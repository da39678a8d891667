/** The service worker, which keeps one release of the app for use offline. */

import { hasUnsaved } from "./storage/store";

/** Installing takes the network and the processor, so the first puzzle goes first. */
const INSTALL_DELAY_MS = 1000;

/** Whether another tab has activated a newer service worker. */
let outdated = false;

export async function registerServiceWorker(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    let serving = workers.controller;
    workers.addEventListener("controllerchange", () => {
      outdated = serving !== null;
      serving = workers.controller;
    });
    if (!serving) await new Promise((resolve) => setTimeout(resolve, INSTALL_DELAY_MS));
    await workers.register("./sw.js");
  } catch {
    // Plain HTTP and some private windows have no service workers. The app then works online only.
  }
}

/** Reloads into a newer release, if there is one and nothing would be lost. Otherwise it returns. */
export async function reloadIfOutdated(): Promise<void> {
  if (hasUnsaved() || !(outdated || (await activateNewer().catch(() => false)))) return;
  location.reload();
  await new Promise(() => {});
}

async function activateNewer(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.active) return false;
  await registration.update();
  const newer = registration.installing ?? registration.waiting;
  if (!newer) return false;
  return new Promise((resolve) => {
    const follow = () => {
      if (newer.state === "installed") newer.postMessage({ type: "SKIP_WAITING" });
      if (newer.state === "activated") resolve(true);
      if (newer.state === "redundant") resolve(false);
    };
    newer.addEventListener("statechange", follow);
    follow();
  });
}
