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
      Fourfold is free software, and holds the work of others.
      <a class="button" href="licenses.txt" onClick={save}>
        Licences
      </a>
    </p>
  );
}
