/** The files that load on demand, and where the service worker looks for them. */

export const LANGUAGE_FILES = /\/assets\/catalogue-[^/]*$/;
export const LANGUAGE_CACHE = "fourfold-languages";
export const TEACH_FILES = /\/assets\/teach[^/]*$/;
export const TEACH_CACHE = "fourfold-worksheets";

/**
 * The service worker caches what passes through it, but a first visit comes before it does. Any
 * other file that is not among the `newest` in the cache is an old release's, and is dropped.
 */
export async function keepOffline(urls: string[], newest = Infinity): Promise<void> {
  try {
    const cache = await caches.open(TEACH_CACHE);
    for (const url of urls) {
      if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
    }
    for (const old of (await cache.keys()).slice(0, -newest)) {
      if (!urls.includes(old.url)) await cache.delete(old);
    }
  } catch {
    // Plain HTTP and a copy on a disk have no caches, and a disk may be full.
  }
}

/** The same for a catalogue that has just been fetched. `scripts/keep-languages.ts` drops old ones. */
export async function keepLanguage(url: string, catalogue: string): Promise<void> {
  try {
    await (await caches.open(LANGUAGE_CACHE)).put(url, new Response(catalogue));
  } catch {
    // As above.
  }
}
