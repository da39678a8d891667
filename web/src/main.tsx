import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { engine } from "./engine";
import { loadCore } from "./engine/load";
import { currentLanguage, loadFirstLanguage } from "./language";
import { registerServiceWorker } from "./release";
import { isOnDisk } from "./site";
import { upgradeFirstFormat } from "./storage/first-format";
import { forgetOldGames } from "./storage/saved";
import { openStore } from "./storage/store";
import { closeSheetsOnBack } from "./ui/session-history";
import { ignoreStrayTaps } from "./ui/taps";

async function prepareStore(core: Promise<void>): Promise<void> {
  // Opening the store may raise a notice, which needs the catalogue.
  await loadFirstLanguage();
  await openStore();
  await upgradeFirstFormat(core);
  await forgetOldGames();
}

/** The catalogue may be what failed to load, so the page holds this message itself. */
function showFailure(root: HTMLElement, error: unknown): void {
  const page = document.getElementById(`not-started-${currentLanguage()}`) as HTMLTemplateElement;
  root.replaceChildren(page.content);
  const cause = error instanceof Error ? error.message : String(error);
  const reason = root.querySelector("[role=alert]");
  if (isOnDisk) reason?.replaceChildren();
  reason?.prepend(cause.replace(/\.?$/, ". "));
  root.querySelector("button")?.addEventListener("click", () => location.reload());
}

async function start(root: HTMLElement): Promise<void> {
  try {
    // The core takes longest to arrive, so all that can be done without it is done meanwhile.
    const core = loadCore();
    engine.start();
    await Promise.all([core, prepareStore(core)]);
    ignoreStrayTaps();
    closeSheetsOnBack();
    render(<App />, root);
  } catch (error) {
    showFailure(root, error);
  }
  await registerServiceWorker();
}

// In a browser that is too old, the page has put a message in its place.
const root = document.getElementById("app");
if (root) {
  for (const message of document.querySelectorAll("body > [hidden][role=alert]")) message.remove();
  void start(root);
}
