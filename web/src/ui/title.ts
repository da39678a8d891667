import { useEffect } from "preact/hooks";
import { t } from "../words";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = t("web-window-title", { title });
  }, [title]);
}
