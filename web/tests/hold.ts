import { expect, type Player } from "./harness";

/**
 * Queues a transaction that keeps all later ones waiting, until it is released or its page goes.
 * `started` waits for the earlier ones to finish.
 */
export async function holdDatabase({ page }: Player) {
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("fourfold:2");
    await new Promise((done) => opening.addEventListener("success", done));
    const store = opening.result.transaction("entries", "readwrite").objectStore("entries");
    const hold = { isStarted: false, isReleased: false };
    const spin = () =>
      store.get("").addEventListener("success", () => {
        hold.isStarted = true;
        if (!hold.isReleased) spin();
      });
    spin();
    return hold;
  });
  return {
    started: () => expect.poll(() => hold.evaluate(({ isStarted }) => isStarted)).toBe(true),
    release: () => hold.evaluate((hold) => Object.assign(hold, { isReleased: true })),
  };
}
