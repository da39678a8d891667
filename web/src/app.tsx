import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { findGame, titleOf } from "./games";
import { PlayScreen } from "./play/screen";
import { addressOf, type Route, readRoute } from "./routes";
import { Home } from "./screens/home";
import { OldGame } from "./screens/old-game";
import { Solver } from "./screens/solver";
import { Stats } from "./screens/stats";
import { Worksheets } from "./screens/worksheets";
import { Announcer, Notices } from "./ui/messages";
import { Navigation } from "./ui/navigation";
import { Problem } from "./ui/problem";

export function App() {
  const [{ route, visits }, setPlace] = useState(() => ({ route: readRoute(), visits: 0 }));
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const follow = () => setPlace(({ visits }) => ({ route: readRoute(), visits: visits + 1 }));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    if (visits === 0) return;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [visits]);

  return (
    <div class="shell" data-screen={route.screen === "game" ? "play" : route.screen}>
      <Navigation current={route.screen} />
      <Notices />
      <main key={visits} ref={main} tabIndex={-1}>
        <Screen route={route} />
      </main>
      <Announcer />
    </div>
  );
}

function Screen({ route }: { route: Route }) {
  switch (route.screen) {
    case "home":
      return <Home />;
    case "play":
      return <PlayScreen link={route.link} />;
    case "game":
      return <OldGame number={route.number} />;
    case "solver":
      return <Solver codes={route.codes} />;
    case "stats":
      return <Stats />;
    case "worksheets":
      return <Worksheets />;
    case "problem":
      return (
        <Problem title="This link does not work" reason={route.reason}>
          {route.game && findGame(route.game) && (
            <a class="button" href={addressOf(route.game)}>
              Play {titleOf(route.game)} as usual
            </a>
          )}
        </Problem>
      );
  }
}
