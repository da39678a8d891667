/** Builds each language's catalogue for the browser, and fills in the page's static text. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { setCatalogue, t } from "../src/words.ts";

const LOCALES = new URL("../../crates/words/locales/", import.meta.url);
const MODULE = "\0catalogues";

/** The files that only Rust reads, and those that load apart from play. */
const OF_RUST = /^(terminal.*|models|paper)\.ftl$/;
const OF_TEACHING = /^((web-)?(rooms|teach)|worksheet)\.ftl$/;

/** The name of each language's folder. */
export const LANGUAGES = readdirSync(LOCALES).filter((name) => /^[a-z]+$/.test(name));

/** A language's files, or one `part` of them, without comments or needless spaces. */
export function readCatalogue(language: string, part?: "play" | "teach"): string {
  const folder = new URL(`${language}/`, LOCALES);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".ftl") && !OF_RUST.test(name))
    .filter((name) => !part || OF_TEACHING.test(name) === (part === "teach"))
    .sort()
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n")
    .replace(/^#.*\n/gm, "")
    .replace(/\n+(?=\S)/g, "\n")
    .replace(/\{ (\$\w+) \}/g, "{$1}")
    .replace(/^([\w-]+) = ?/gm, "$1=")
    .replace(/^ +(\*?\[[\w-]+\]|\}$) ?/gm, " $1");
}

/** A file for the site, whose name changes with its content. */
export function asset(name: string, extension: string, source: string) {
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
  return { type: "asset" as const, fileName: `assets/${name}-${hash}.${extension}`, source };
}

/** Static hosts compress a .txt file, and would not know a .ftl one. */
export const catalogueAsset = (language: string, part: "play" | "teach") =>
  asset(
    `${part === "teach" ? "teach-" : ""}catalogue-${language}`,
    "txt",
    readCatalogue(language, part),
  );

/** What must be readable before the app runs, or where it cannot. `index.html` has each as `{name}`. */
export function staticText(language: string) {
  setCatalogue(language, readCatalogue(language));
  return {
    language,
    languageName: t("language-name"),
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

const filledIn = (html: string, language: string) =>
  Object.entries(staticText(language)).reduce(
    (html, [name, text]) =>
      html.replaceAll(`{${name}}`, () => escapeHtml(text).replaceAll('"', "&quot;")),
    html,
  );

/** Serves the module `catalogues`, whose addresses are those of assets, or with `inline` data URLs. */
export function catalogue({ inline }: { inline: boolean }): Plugin {
  return {
    name: "catalogue",
    configResolved({ command }) {
      inline ||= command === "serve";
    },
    resolveId: (id) => (`\0${id}` === MODULE ? MODULE : undefined),
    load(id) {
      if (id !== MODULE) return;
      const address = (language: string, part: "play" | "teach") => {
        const file = catalogueAsset(language, part);
        if (inline) return `data:text/plain;base64,${Buffer.from(file.source).toString("base64")}`;
        this.emitFile(file);
        return file.fileName;
      };
      const entry = (it: string) => [
        it,
        {
          name: staticText(it).languageName,
          play: address(it, "play"),
          teach: address(it, "teach"),
        },
      ];
      return `export default ${JSON.stringify(Object.fromEntries(LANGUAGES.map(entry)))}`;
    },
    transformIndexHtml: {
      order: "pre",
      handler(html) {
        const preloads = LANGUAGES.map((it) => [
          it,
          inline ? "" : catalogueAsset(it, "play").fileName,
        ]);
        const inEach = (_: string, part: string) =>
          LANGUAGES.map((it) => filledIn(part, it)).join("");
        return filledIn(html.replace(/<!-- In each language -->(.*)<!-- End -->/s, inEach), "en")
          .replace("PRELOADS", JSON.stringify(Object.fromEntries(preloads)))
          .replace(/^ +(\/\/.*\n)?/gm, "");
      },
    },
  };
}
