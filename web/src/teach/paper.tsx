/** A page that makes a PDF: its options, its button, and its first page. */

import { Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAsync } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { useForm } from "../storage/form";
import { Busy } from "../ui/busy";
import { download } from "../ui/download";
import { Checkbox, FormError, RadioGroup, TextField } from "../ui/fields";
import { GuardedButton } from "../ui/taps";
import type { Order, PuzzleSet } from "../wasm/teach";
import { language, t } from "../words";
import { withHanFont } from "./han-font";
import { fileName, Heading } from "./parts";
import { gameOfSet, titleOfSet } from "./sets";
import {
  applies,
  BLANK,
  choices,
  LABELS,
  orderOf,
  type TextFieldName,
  WorksheetForm,
} from "./worksheet-form";
import { Preview } from "./worksheet-preview";

const nameOf = ({ set, title, game, seed }: Order) =>
  fileName(set ? title || game : `${game} ${seed}`, "pdf");

export function PaperPage(props: {
  back: string;
  heading: string;
  order: Order;
  onMade?: () => void;
  children: ComponentChildren;
}) {
  const { order } = props;
  // The order is kept in the history state, in case a new release forces a reload.
  const [asked, setAsked] = useState<Order | undefined>(history.state?.order);
  const [share, setShare] = useState(0);
  const { value, error, busy } = useAsync(
    asked,
    asked &&
      ((signal) =>
        withHanFont(() =>
          teachQueue.run("worksheet", [language(), asked], signal, { onProgress: setShare }),
        )),
  );
  useEffect(() => history.replaceState(busy ? { order: asked } : null, ""), [asked, busy]);
  useEffect(() => {
    if (!asked || !value) return;
    download(nameOf(asked), "application/pdf", new Uint8Array(value));
    props.onMade?.();
  }, [value]);
  const ask = () => {
    if (busy) return;
    setShare(0);
    setAsked({ ...order });
  };
  return (
    <div class="page" data-game={order.game}>
      <Heading back={props.back} title={props.heading} />
      <div class="columns">
        <form onInput={() => error && setAsked(undefined)}>
          {props.children}
          <GuardedButton type="submit" class="button primary" onPress={ask}>
            <Download size={20} />
            {t("web-sheet-download")}
          </GuardedButton>
          <div role="status">
            {busy && (
              <Busy share={share} onCancel={() => setAsked(undefined)}>
                {t("web-sheet-busy")}
              </Busy>
            )}
            {error && (
              <FormError fault={error} field={LABELS[error.setting as TextFieldName]?.()} />
            )}
            {asked && value && <p>{t("web-sheet-made", { file: nameOf(asked) })}</p>}
          </div>
        </form>
        <section class="card fold" aria-labelledby="sheet">
          <h2 id="sheet">{t("web-sheet-preview")}</h2>
          <p>{order.deck ? t("web-sheet-about-deck") : t("web-sheet-about")}</p>
          <Preview order={order} />
        </section>
      </div>
    </div>
  );
}

interface FormProps {
  form: WorksheetForm;
  change: (changes: Partial<WorksheetForm>) => void;
}

export const KindChoice = ({ form, change }: FormProps) =>
  applies(form.game, "cards") && (
    <RadioGroup
      label={t("web-sheet-kind")}
      options={choices().kind}
      value={form.kind}
      onChange={(kind) => change({ kind })}
    />
  );

export const PaperChoice = ({ form, change }: FormProps) => (
  <RadioGroup
    label={t("web-sheet-paper")}
    options={choices().paper}
    value={form.paper}
    onChange={(paper) => change({ paper })}
  />
);

export const SheetOptions = ({ form, change }: FormProps) => (
  <>
    <Checkbox
      label={t("web-sheet-show-levels")}
      on={form.showLevels}
      onChange={(showLevels) => change({ showLevels })}
    />
    <Checkbox
      label={t("web-sheet-two-sides")}
      on={form.twoSides}
      onChange={(twoSides) => change({ twoSides })}
    />
  </>
);

/** A set on paper. It shares its options with the worksheets that are dealt. */
export function PrintSet({ set, back }: { set: PuzzleSet; back: string }) {
  const [kept, change] = useForm("worksheet", WorksheetForm, BLANK);
  const [title, setTitle] = useState(set.title);
  const { paper, kind, showLevels, twoSides } = kept;
  const form = {
    ...BLANK,
    paper,
    kind,
    showLevels,
    twoSides,
    title,
    game: gameOfSet(set) as WorksheetForm["game"],
  };
  const order = { ...orderOf(form, ""), set };
  return (
    <PaperPage
      back={back}
      heading={t("web-launch-title", { use: "print", title: titleOfSet(set) })}
      order={order}
    >
      <KindChoice form={form} change={change} />
      {!order.deck && (
        <TextField label={LABELS.title()} setting="title" value={title} onChange={setTitle} />
      )}
      <PaperChoice form={form} change={change} />
      {!order.deck && <SheetOptions form={form} change={change} />}
    </PaperPage>
  );
}
