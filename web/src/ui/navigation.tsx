import { ChartColumn, LayoutGrid, Printer, Users, WandSparkles } from "lucide-preact";
import type { Route } from "../routes";
import { hasServer } from "../together/api";
import { t } from "../words";

const pages = () => [
  { screen: "home", href: "#/", name: t("web-nav-games"), Icon: LayoutGrid },
  ...(hasServer
    ? [{ screen: "together", href: "#/together", name: t("web-nav-together"), Icon: Users }]
    : []),
  { screen: "solver", href: "#/solver", name: t("web-nav-solver"), Icon: WandSparkles },
  { screen: "stats", href: "#/stats", name: t("web-nav-stats"), Icon: ChartColumn },
  { screen: "worksheets", href: "#/worksheets", name: t("web-nav-worksheets"), Icon: Printer },
];

/** The page's own icon, which the app in one file holds inside it. */
const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

export function Navigation({ current }: { current: Route["screen"] }) {
  return (
    <header class="masthead">
      <a class="brand" href="#/">
        <img src={icon} alt="" width={30} height={30} />
        Fourfold
      </a>
      <nav aria-label={t("web-nav")}>
        {pages().map(({ screen, href, name, Icon }) => (
          <a key={screen} href={href} aria-current={screen === current ? "page" : undefined}>
            <Icon size={20} />
            {name}
          </a>
        ))}
      </nav>
    </header>
  );
}
