import { useOpenAssignment } from "../storage/assignment";
import { ErrorPage } from "../ui/error-page";
import { useTitle } from "../ui/title";
import { t } from "../words";
import { CodeSolver } from "./solver-codes";
import { NumberSolver } from "./solver-numbers";

export function Solver({ codes }: { codes: boolean }) {
  useTitle(t("web-solver-title"));
  const assignment = useOpenAssignment();
  if (assignment) {
    return (
      <ErrorPage title={t("web-solver-away-title")} reason={t("web-solver-away")}>
        <a class="button" href={assignment}>
          {t("web-assignment-resume")}
        </a>
      </ErrorPage>
    );
  }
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
