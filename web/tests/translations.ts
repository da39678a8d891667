/** Finds what an English text has become in another language, with no knowledge of its id. */

import { Message, type Pattern, parse, SelectExpression, TextElement } from "@fluent/syntax";
import { readCatalogue } from "../scripts/catalogue";

const GAP = ".*";
const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");

/** Each way that a pattern can read, as a regular expression. */
const readings = ({ elements }: Pattern): string[] =>
  elements.reduce(
    (heads, element) => {
      const tails =
        element instanceof TextElement
          ? [escaped(element.value).replace(/\s+/g, "\\s*")]
          : element.expression instanceof SelectExpression
            ? element.expression.variants.flatMap(({ value }) => readings(value))
            : [GAP];
      return heads.flatMap((head) => tails.map((tail) => head + tail));
    },
    [""],
  );

function entries(language: string): Map<string, string[]> {
  const messages = parse(readCatalogue(language), {}).body.filter((it) => it instanceof Message);
  return new Map(messages.map(({ id, value }) => [id.name, value ? readings(value) : []]));
}

/** The words of a reading, without its gaps. */
const wordsOf = (reading: string) =>
  reading.replaceAll(GAP, "").replaceAll("\\s*", " ").replaceAll("\\", "").trim();

/** How much of a text a reading spells out, if it fits at all. One with no gap wins a tie. */
function fit(reading: string, text: string, isPart: boolean): number {
  if (isPart && wordsOf(reading).includes(text)) return text.length;
  if (!new RegExp(`^${reading}$`).test(text)) return 0;
  return wordsOf(reading).length + Number(!reading.includes(GAP));
}

export function translations(language: string) {
  const [english, own] = [entries("en"), entries(language)];
  return (text: string, isPart: boolean): RegExp | string => {
    const everyReading = [...english.values()].flat();
    const best = Math.max(...everyReading.map((reading) => fit(reading, text, isPart)));
    if (best === 0) return text;
    const fits = (reading = "") => fit(reading, text, isPart) === best;
    const found = [...english].flatMap(([id, all]) => {
      const others = own.get(id) ?? [];
      // Variants keep their order, unless the languages need different ones.
      if (others.length === all.length) return others.filter((_, at) => fits(all[at]));
      return all.some(fits) ? others : [];
    });
    // A number that fills a gap is the same in every language.
    const numbers = (text.match(/\d+/g) ?? []).filter(
      (it) => !everyReading.find(fits)?.includes(it),
    );
    const kept = numbers.map((number) => `(?=.*${number})`).join("");
    // A clause may have been made a sentence, with a capital.
    return new RegExp(`^${kept}${isPart ? GAP : ""}(${found.join("|")})${isPart ? "" : "$"}`, "si");
  };
}
