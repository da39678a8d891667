import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** Every character up to the last of the mathematical signs. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

const USED = { variationAxes: { wght: { min: 400, max: 800 } }, keepFeatures: ["kern", "tnum"] };

/** Cuts from the typeface the weights and the features that no style uses, which are a sixth of it. */
export const font: Plugin = {
  name: "font",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, USED);
    }
  },
};
