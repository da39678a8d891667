/** Builds each language's catalogue for the browser, and fills in the page's static text. */

import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { setCatalogue, t } from "../src/words.ts";

const PREFIX = "catalogue:";

/** The files that load apart from play. */
const OF_TEACHING = /^((web-)?(rooms|teach)|worksheet)\.ftl$/;

/** A language's files, or one `part` of them, without those that only Rust reads, and without comments. */
export function readCatalogue(language: string, part?: "play" | "teach"): string {
  const folder = new URL(`../../crates/words/locales/${language}/`, import.meta.url);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".ftl") && !/^(terminal.*|paper)\.ftl$/.test(name))
    .filter((name) => !part || OF_TEACHING.test(name) === (part === "teach"))
    .sort()
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n")
    .replace(/^#.*\n/gm, "")
    .replace(/\n+(?=\S)/g, "\n");
}

/** What must be readable before the app runs, or where it cannot. `index.html` has each as `{name}`. */
export function staticText() {
  setCatalogue("en", readCatalogue("en"));
  return {
    description: t("web-page-description"),
    noScript: t("web-page-no-script"),
    tooOldTitle: t("web-page-too-old-title"),
    tooOld: t("web-page-too-old"),
    onDiskTitle: t("web-page-on-disk-title"),
    onDisk: t("web-page-on-disk"),
    notStartedTitle: t("web-page-not-started-title"),
    notStarted: t("web-page-not-started"),
    tryAgain: t("web-try-again"),
  };
}

export const escapeHtml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Resolves `catalogue:LANGUAGE`, or `catalogue:LANGUAGE/teach`, to the address of an asset, or with `inline` to a data URL. */
export function catalogue({ inline }: { inline: boolean }): Plugin {
  return {
    name: "catalogue",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const [language = "", teach] = id.slice(PREFIX.length + 1).split("/");
      const source = readCatalogue(language, teach ? "teach" : "play");
      if (inline || this.environment.mode === "dev") {
        return `export default "data:text/plain;base64,${Buffer.from(source).toString("base64")}"`;
      }
      // Static hosts compress a .txt file, and would not know a .ftl one.
      const asset = this.emitFile({
        type: "asset",
        name: `${teach ? "teach-" : ""}catalogue-${language}.txt`,
        source,
      });
      return `export default import.meta.ROLLUP_FILE_URL_${asset}`;
    },
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        Object.entries(staticText()).reduce(
          (html, [name, text]) =>
            html.replaceAll(`{${name}}`, () => escapeHtml(text).replaceAll('"', "&quot;")),
          html,
        ),
    },
  };
}
