/** Across a class's assignments: each pupil's trend, and the facts that are missed. */

import { useState } from "preact/hooks";
import { teachQueue } from "../engine/teach-queue";
import { formatPercent } from "../format";
import { printedStep, signOf } from "../notation";
import { Select } from "../ui/fields";
import { unseen } from "../ui/markup";
import type { ClassView, FactTally } from "../wasm/teach";
import { compareNames, list, t } from "../words";
import { saveOf, useClasses } from "./classes";
import { SetMissed } from "./markbook-page";

const TREND_LENGTH = 20;
const FACTS_LISTED = 12;

/** The numbers along each side of a heat map. */
const SIDE = Array.from({ length: 12 }, (_, at) => at + 1);

export function Progress({ view }: { view: ClassView }) {
  const { summary, pupils } = view;
  const [chosen, choose] = useState("");
  const pupil = pupils.find(({ id }) => `${id}` === chosen);
  const facts = useClasses(pupil?.id, async () =>
    teachQueue.run("facts", [await saveOf(summary.id), pupil?.id]),
  );
  const options = pupils
    .map(({ id, name }) => [`${id}`, name] as const)
    .sort((a, b) => compareNames(a[1], b[1]));
  return (
    <div class="columns">
      <Trends view={view} />
      <section class="card fold" aria-labelledby="facts" aria-busy={facts.busy}>
        <h2 id="facts">{t("web-progress-facts")}</h2>
        <Select
          label={t("web-progress-whose")}
          options={[["", t("web-progress-class")], ...options]}
          value={chosen}
          onChange={choose}
        />
        {facts.value && <Facts facts={facts.value} />}
        <SetMissed classId={summary.id} pupil={pupil?.id} of={pupil?.name ?? summary.name} />
      </section>
    </div>
  );
}

function Trends({ view: { pupils, assignments } }: { view: ClassView }) {
  const recent = assignments.slice(-TREND_LENGTH);
  const rows = pupils.map(({ id, name }, at) => ({
    id,
    name,
    scores: recent.map(({ scores }) => scores[at] ?? null),
  }));
  const inWords = (score: number | null) =>
    score === null ? t("markbook-mark", { mark: "not_handed_in" }) : formatPercent(score);
  return (
    <table class="trends">
      <caption class="small">{t("web-progress-about", { count: TREND_LENGTH })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("web-markbook-pupil")}</th>
          <th scope="col">{t("web-progress-trend")}</th>
          <th scope="col">{t("web-progress-latest")}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .sort((a, b) => compareNames(a.name, b.name))
          .map(({ id, name, scores }) => {
            const latest = scores.findLast((score) => score !== null);
            return (
              <tr key={id}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>
                  <span
                    class="trend"
                    role="img"
                    aria-label={list("list-commas", scores.map(inWords)) || inWords(null)}
                  >
                    {scores.map((score, at) => (
                      <i
                        key={at}
                        data-missing={score === null}
                        style={{ "--share": score ?? 0 }}
                        title={list("web-list-facts", [recent[at]?.title, inWords(score)])}
                      />
                    ))}
                  </span>
                </td>
                <td>{latest === undefined ? "–" : formatPercent(latest)}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}

function Facts({ facts }: { facts: FactTally[] }) {
  if (facts.length === 0) return <p>{t("web-progress-no-facts")}</p>;
  const missed = facts.filter(({ missed }) => missed > 0).slice(0, FACTS_LISTED);
  const tallies = new Map(facts.map((tally) => [tally.fact, tally]));
  return (
    <>
      <HeatMap operator="*" tallies={tallies} />
      <HeatMap operator="+" tallies={tallies} />
      <p class="small">{t("web-progress-heat-about")}</p>
      <ul class="missed-facts">
        {missed.map(({ fact, missed, asked }) => (
          <li key={fact}>
            <strong>{printedStep(fact)}</strong>{" "}
            <span class="small">{t("web-progress-missed", { missed, asked })}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function HeatMap({ operator, tallies }: { operator: string; tallies: Map<string, FactTally> }) {
  const tallyOf = (a: number, b: number) =>
    tallies.get(`${Math.min(a, b)} ${operator} ${Math.max(a, b)}`);
  if (!SIDE.some((a) => SIDE.some((b) => tallyOf(a, b)))) return null;
  const cell = (tally: FactTally | undefined, key: number) => {
    if (!tally) return <td key={key} />;
    const { missed, asked } = tally;
    const words = t("web-progress-missed", { missed, asked });
    return (
      <td key={key} data-missed={missed > 0} style={{ "--share": missed / asked }} title={words}>
        <span aria-hidden="true">{missed || "·"}</span>
        {unseen(words)}
      </td>
    );
  };
  return (
    <table
      class="heat"
      aria-label={t("web-progress-heat", { operator: operator === "*" ? "times" : "plus" })}
    >
      <thead>
        <tr>
          <th scope="col">{signOf(operator)}</th>
          {SIDE.map((b) => (
            <th key={b} scope="col">
              {b}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDE.map((a) => (
          <tr key={a}>
            <th scope="row">{a}</th>
            {SIDE.map((b) => cell(tallyOf(a, b), b))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
