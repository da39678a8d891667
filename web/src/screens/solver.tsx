import { useTitle } from "../ui/title";
import { t } from "../words";
import { CodeSolver } from "./solver-codes";
import { NumberSolver } from "./solver-numbers";

export function Solver({ codes }: { codes: boolean }) {
  useTitle(t("web-solver-title"));
  return (
    <div class="page">
      <div class="page-header">
        <h1>{t("web-solver-title")}</h1>
        <nav class="segments" aria-label={t("web-solver-kind")}>
          <a href="#/solver" aria-current={!codes}>
            {t("web-solver-tab-numbers")}
          </a>
          <a href="#/solver/codes" aria-current={codes}>
            {t("web-solver-tab-codes")}
          </a>
        </nav>
      </div>
      {codes ? <CodeSolver /> : <NumberSolver />}
    </div>
  );
}
