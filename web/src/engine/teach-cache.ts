/** The files that load apart from play, and where the service worker looks for them. */
export const TEACH_FILES = /\/assets\/teach[^/]*$/;
export const TEACH_CACHE = "fourfold-worksheets";

/** The service worker caches what passes through it, but a first visit comes before it does. */
export async function keepOffline(urls: string[]): Promise<void> {
  try {
    const cache = await caches.open(TEACH_CACHE);
    for (const url of urls) {
      if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
    }
  } catch {
    // Plain HTTP and a copy on a disk have no caches, and a disk may be full.
  }
}
