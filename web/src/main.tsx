import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { loadCore } from "./engine/load";
import { keepOffline } from "./release";
import { isOnDisk } from "./site";
import { upgradeFirstFormat } from "./storage/first-format";
import { forgetOldGames } from "./storage/saved";
import { openStore } from "./storage/store";
import { reasonOf } from "./text";
import { Problem } from "./ui/problem";
import { ignoreStrayTaps } from "./ui/taps";

async function start(root: HTMLElement): Promise<void> {
  try {
    await Promise.all([loadCore(), openStore()]);
    await upgradeFirstFormat();
    await forgetOldGames();
    ignoreStrayTaps();
    render(<App />, root);
  } catch (error) {
    const reason = `${reasonOf(error)}${isOnDisk ? "" : " It needs a connection for the first visit."}`;
    render(
      <main>
        <Problem fatal title="Fourfold could not start" reason={reason} />
      </main>,
      root,
    );
  }
  await keepOffline();
}

// In a browser that is too old, the page has put a message in its place.
const root = document.getElementById("app");
if (root) {
  for (const message of document.querySelectorAll("body > [hidden][role=alert]")) message.remove();
  void start(root);
}
