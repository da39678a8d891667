import { ChartColumn, LayoutGrid, Printer, Users, WandSparkles } from "lucide-preact";
import type { Route } from "../routes";
import { hasServer } from "../together/api";

const PAGES = [
  { screen: "home", href: "#/", name: "Games", Icon: LayoutGrid },
  ...(hasServer ? [{ screen: "together", href: "#/together", name: "Together", Icon: Users }] : []),
  { screen: "solver", href: "#/solver", name: "Solver", Icon: WandSparkles },
  { screen: "stats", href: "#/stats", name: "Stats", Icon: ChartColumn },
  { screen: "worksheets", href: "#/worksheets", name: "Worksheets", Icon: Printer },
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
      <nav aria-label="Main">
        {PAGES.map(({ screen, href, name, Icon }) => (
          <a key={screen} href={href} aria-current={screen === current ? "page" : undefined}>
            <Icon size={20} />
            {name}
          </a>
        ))}
      </nav>
    </header>
  );
}
