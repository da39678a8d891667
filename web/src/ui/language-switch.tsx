import catalogues from "catalogues";
import { Languages } from "lucide-preact";
import { chooseLanguage, currentLanguage } from "../language";
import { reloadIfOutdated } from "../release";
import { reopen } from "../site";
import { t } from "../words";
import { notify, retract } from "./messages";

/** Opens the screen afresh in another language. If it cannot, it says why, and calls `stay`. */
export async function switchLanguage(language: string, stay: () => void): Promise<void> {
  try {
    await chooseLanguage(language);
    retract("language");
    reopen();
  } catch {
    // A file of the app goes missing when a new release takes its place on the site.
    await reloadIfOutdated();
    notify("language", t("web-fault-unloaded"));
    stay();
  }
}

/** An icon, with the system's own list of choices lying unseen over it. */
export function LanguageSwitch() {
  return (
    <label class="language">
      <Languages size={20} />
      <select
        aria-label={t("web-language")}
        value={currentLanguage()}
        onChange={({ currentTarget: select }) =>
          switchLanguage(select.value, () => {
            select.value = currentLanguage();
          })
        }
      >
        {Object.entries(catalogues).map(([language, { name }]) => (
          <option key={language} value={language} lang={language}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
