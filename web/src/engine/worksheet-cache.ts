/** Where the service worker looks for the files that only worksheets and rooms on one device need. */
export const WORKSHEET_CACHE = "fourfold-worksheets";

/** The service worker caches what passes through it, but a first visit comes before it does. */
export async function keepOffline(urls: string[]): Promise<void> {
  try {
    const cache = await caches.open(WORKSHEET_CACHE);
    for (const url of urls) {
      if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
    }
  } catch {
    // Plain HTTP and a copy on a disk have no caches, and a disk may be full.
  }
}
