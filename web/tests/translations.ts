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

export function translations(language: string) {
  const [english, own] = [entries("en"), entries(language)];
  return (text: string, isPart: boolean): RegExp => {
    const words = (reading: string) => reading.replaceAll(GAP, "").replaceAll("\\s*", " ").replaceAll("\\", "");
    // How well a reading fits is how much of the text it spells out.
    const fit = (reading: string) => {
      if (isPart && words(reading).includes(text)) return text.length;
      return new RegExp(`^${reading}$`).test(text) ? words(reading).length : 0;
    };
    const best = Math.max(1, ...[...english.values()].flat().map(fit));
    const fits = (reading: string) => fit(reading) === best;
    const found = [...english].flatMap(([id, all]) => {
      const others = own.get(id) ?? [];
      const chosen = (_: string, at: number) => fits(all[at] ?? "");
      // Variants keep their order, unless the languages need different ones.
      return others.length === all.length ? others.filter(chosen) : all.some(fits) ? others : [];
    });
    // A number or a name is the same in every language.
    const kept = (text.match(/\d+|[^\0-\u024f’]+/g) ?? []).map((it) => `(?=.*${it})`).join("");
    const [start, end] = isPart ? [GAP, ""] : ["", "$"];
    return new RegExp(`^${kept}${start}(${found.join("|") || escaped(text)})${end}`, "s");
  };
}
