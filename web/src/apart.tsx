/** The screens that one player has no need of: teaching, homework and rooms. They load when asked for. */

import { useAsync } from "./engine";
import { keepOffline, TEACH_FILES } from "./engine/caches";
import { UNLOADED } from "./engine/serve";
import { hasTeachingWords, loadTeachingWords } from "./language";
import { reloadIfOutdated } from "./release";
import type { ApartRoute } from "./routes";
import { Busy } from "./ui/busy";
import { ErrorPage } from "./ui/error-page";
import { t } from "./words";

/** Those of about four releases. */
const KEPT_FILES = 24;

let loaded: typeof import("./teach/screens") | undefined;

async function load(): Promise<void> {
  try {
    [loaded] = await Promise.all([import("./teach/screens"), loadTeachingWords()]);
  } catch {
    // A file of the app goes missing when a new release takes its place on the site.
    await reloadIfOutdated();
    throw UNLOADED;
  }
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  void keepOffline(
    fetched.filter((url) => TEACH_FILES.test(url)),
    KEPT_FILES,
  );
}

export function Apart({ route }: { route: ApartRoute }) {
  const { error } = useAsync(0, loaded && hasTeachingWords() ? undefined : load);
  if (loaded && hasTeachingWords()) return <loaded.Screen route={route} />;
  if (!error) return <Busy>{t("web-loading")}</Busy>;
  // A browser never asks again for a module that failed to arrive, until the page is reloaded.
  return (
    <ErrorPage title={t("web-not-loaded")} reason={error.message}>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("web-try-again")}
      </button>
    </ErrorPage>
  );
}
