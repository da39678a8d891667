import { ChartColumn, GraduationCap, LayoutGrid, Users, WandSparkles } from "lucide-preact";
import type { Route } from "../routes";
import { hasServer } from "../site";
import { useOpenAssignment } from "../storage/assignment";
import { t } from "../words";
import { LanguageSwitch } from "./language-switch";

const pages = () => [
  { screen: "home", href: "#/", name: t("web-nav-games"), Icon: LayoutGrid },
  ...(hasServer
    ? [{ screen: "together", href: "#/together", name: t("web-nav-together"), Icon: Users }]
    : []),
  { screen: "solver", href: "#/solver", name: t("web-nav-solver"), Icon: WandSparkles },
  { screen: "stats", href: "#/stats", name: t("web-nav-stats"), Icon: ChartColumn },
  { screen: "teach", href: "#/teach", name: t("web-nav-teach"), Icon: GraduationCap },
];

const IN_TEACH = ["worksheets", "results", "hand-in"];

/** The page's own icon, which the app in one file holds inside it. */
const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

export function Navigation({ current }: { current: Route["screen"] }) {
  const isAssigned = useOpenAssignment() !== undefined;
  const shown = pages().filter(({ screen }) => screen !== "solver" || !isAssigned);
  const here = IN_TEACH.includes(current) ? "teach" : current;
  return (
    <header class="masthead">
      <a class="brand" href="#/">
        <img src={icon} alt="" width={30} height={30} />
        Fourfold
      </a>
      <nav aria-label={t("web-nav")}>
        {shown.map(({ screen, href, name, Icon }) => (
          <a key={screen} href={href} aria-current={screen === here ? "page" : undefined}>
            <Icon size={20} />
            {name}
          </a>
        ))}
      </nav>
      <LanguageSwitch />
    </header>
  );
}
