import { t } from "../words";
import { download } from "./download";

/** A site has them as a file beside it, and the app in one file has them inside. */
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
