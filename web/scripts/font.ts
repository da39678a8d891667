import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { LANGUAGES, readCatalogue } from "./catalogue.ts";

const range = (from: number, to: number) => String.fromCodePoint(...Array(to).keys()).slice(from);

/** ASCII, the accented letters of names, the signs of sums, and whatever a catalogue has. */
const CHARACTERS = [
  range(0x20, 0x7f),
  range(0xc0, 0x100),
  "−¹²³·–…",
  ...LANGUAGES.map((language) => readCatalogue(language)),
].join("");

const USED = { variationAxes: { wght: { min: 400, max: 800 } }, keepFeatures: ["kern", "tnum"] };

/** Cuts from the typeface the characters, weights and features that the app does not use: a quarter of it. */
export const font: Plugin = {
  name: "font",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, USED);
    }
  },
};
