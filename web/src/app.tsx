import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Apart } from "./apart";
import { findGame, titleOf } from "./games";
import { takeLanguageFromAddress } from "./language";
import { PlayScreen } from "./play/screen";
import { addressOf, type Route, readRoute } from "./routes";
import { Calendar } from "./screens/calendar";
import { Home } from "./screens/home";
import { OldGame } from "./screens/old-game";
import { Solver } from "./screens/solver";
import { Stats } from "./screens/stats";
import { ErrorPage } from "./ui/error-page";
import { switchLanguage } from "./ui/language-switch";
import { Announcer, Notices } from "./ui/messages";
import { Navigation } from "./ui/navigation";
import { t } from "./words";

/** Screens that borrow another screen's layout. */
const FRAMES: Partial<Record<Route["screen"], string>> = {
  game: "play",
  room: "play",
  duel: "play",
  host: "projector",
  starter: "projector",
};

function frameOf(route: Route): string {
  if (route.screen === "teach" && route.path[2] === "show") return "projector";
  if (route.screen === "homework" && route.text) return "play";
  return FRAMES[route.screen] ?? route.screen;
}

export function App() {
  const [{ route, visits }, setPlace] = useState(() => ({ route: readRoute(), visits: 0 }));
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const follow = () => {
      const language = takeLanguageFromAddress();
      if (language) void switchLanguage(language, follow);
      else setPlace(({ visits }) => ({ route: readRoute(), visits: visits + 1 }));
    };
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
    <div class="shell" data-screen={frameOf(route)}>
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
    case "dailies":
      return <Calendar />;
    case "stats":
      return <Stats />;
    case "problem":
      return (
        <ErrorPage title={t("web-link-broken")} reason={route.reason}>
          {route.game && findGame(route.game) && (
            <a class="button" href={addressOf(route.game)}>
              {t("web-link-play-as-usual", { game: titleOf(route.game) })}
            </a>
          )}
        </ErrorPage>
      );
    default:
      return <Apart route={route} />;
  }
}
