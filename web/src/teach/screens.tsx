/** The way in to all that loads apart. */

import "../together/together.css";
import "./teach.css";
import type { ApartRoute } from "../routes";
import { Together } from "../together/page";
import { LocalScreen, RoomScreen } from "../together/screens";
import { ErrorPage } from "../ui/error-page";
import { t } from "../words";
import { ClassPage } from "./class-page";
import { HandIns } from "./hand-ins";
import { Teach } from "./home";
import { HomeworkPage, HomeworkScreen } from "./homework";
import { AssignmentPage, RoomResults } from "./markbook-page";
import { SetPage } from "./set-page";
import { Worksheets } from "./worksheets";

export function Screen({ route }: { route: ApartRoute }) {
  switch (route.screen) {
    case "together":
      return <Together />;
    case "room":
    case "host": {
      const role = route.screen === "host" ? "host" : "player";
      return <RoomScreen code={route.code} role={role} given={route.token} />;
    }
    case "results":
      return <RoomResults code={route.code} />;
    case "duel":
    case "starter":
      return <LocalScreen kind={route.screen} link={route.link} />;
    case "worksheets":
      return <Worksheets />;
    case "homework":
      return route.text ? <HomeworkScreen text={route.text} /> : <HomeworkPage />;
    case "hand-in":
      return <HandIns given={route.text} />;
    case "teach":
      return <TeachPage path={route.path} />;
  }
}

function TeachPage({ path: [first, id = "", part] }: { path: string[] }) {
  if (!first) return <Teach />;
  if (first === "hand-ins") return <HandIns />;
  if (first === "sets") return <SetPage id={id} use={part} />;
  if (first !== "classes") {
    return <ErrorPage title={t("web-link-broken")} reason={t("web-link-no-page")} />;
  }
  return /^\d+$/.test(part ?? "") ? (
    <AssignmentPage classId={Number(id)} id={Number(part)} />
  ) : (
    <ClassPage id={Number(id)} tab={part} />
  );
}
