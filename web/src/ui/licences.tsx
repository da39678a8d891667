import { t } from "../words";
import { download } from "./download";

/** Links to the licences: a file beside the site, or an element inside the single-file app. */
export function Licences() {
  const inside = document.getElementById("licences")?.textContent;
  const save = (event: Event) => {
    if (!inside) return;
    event.preventDefault();
    download("licenses.txt", "text/plain", inside);
  };
  return (
    <p class="reminder small">
      {t("web-stats-free-software")}
      <a class="button" href="licenses.txt" onClick={save}>
        {t("web-stats-licences")}
      </a>
    </p>
  );
}
