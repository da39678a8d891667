/** A pupil's screens for homework that needs no server. */

import { ArrowRight, Send } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsync } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { formatMoment } from "../format";
import { isOnDisk, reopen } from "../site";
import { noteAssignment } from "../storage/assignment";
import * as store from "../storage/store";
import { PlayerScreen } from "../together/player";
import { useRoom } from "../together/room";
import { Busy } from "../ui/busy";
import { ConfirmButton } from "../ui/confirm";
import { Dialog } from "../ui/dialog";
import { ErrorPage } from "../ui/error-page";
import { FormError, RadioGroup, TextField } from "../ui/fields";
import { Qr } from "../ui/qr";
import { Row } from "../ui/row";
import { popSheet, remember } from "../ui/session-history";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { HomeworkBrief } from "../wasm/teach";
import { list, t } from "../words";
import { allHomework, type Begun, begin, HomeworkRoom, startOfKeys } from "./homework-room";
import { CodeToSend, linkTo, TextArea } from "./parts";

const HOME = "#/homework";

/** Shows a name's homework, or with none asks who is there. The tab's history holds which. */
async function openAs(key?: string): Promise<void> {
  await popSheet();
  remember({ homework: key });
  reopen();
}

/** Takes a code, and lists what has been begun on this device. */
export function HomeworkPage() {
  useTitle(t("web-homework-title"));
  const [text, setText] = useState("");
  const [removals, setRemovals] = useState(0);
  const begun = useAsync(removals, allHomework).value ?? [];
  const { fault, submit } = useSubmit(async () => {
    location.assign(`#/${(await teachQueue.run("readHomework", [text])).code}`);
  });
  const remove = async ({ key, code }: Begun) => {
    noteAssignment(`#/${code}`, false);
    await store.remove(key);
    setRemovals(removals + 1);
  };
  return (
    <div class="page teach narrow">
      <h1>{t("web-homework-title")}</h1>
      <form>
        <TextArea label={t("web-homework-code")} rows={3} value={text} onChange={setText} />
        {fault && <FormError fault={fault} />}
        <GuardedButton type="submit" class="button primary" onPress={submit}>
          {t("web-homework-open")}
        </GuardedButton>
      </form>
      <ul class="rows">
        {begun.map((it) => (
          <Row
            key={it.key}
            href={`#/${it.code}`}
            title={it.title}
            facts={[it.name, t("web-homework-state", { finished: it.finished })]}
          >
            <ConfirmButton question={t("web-homework-remove-confirm")} onSure={() => remove(it)}>
              {t("web-manage-remove")}
            </ConfirmButton>
          </Row>
        ))}
      </ul>
    </div>
  );
}

export function HomeworkScreen({ text }: { text: string }) {
  const { value, error } = useAsync(text, async () => {
    const brief = await teachQueue.run("readHomework", [text]);
    return {
      brief,
      begun: (await allHomework()).filter(({ key }) => key.startsWith(startOfKeys(brief))),
    };
  });
  if (error) return <ErrorPage title={t("web-link-broken")} reason={error.message} />;
  if (!value) return <Busy>{t("web-loading")}</Busy>;
  const mine = value.begun.find(({ key }) => key === history.state?.homework);
  return mine ? <Playing brief={value.brief} begun={mine} /> : <Welcome {...value} />;
}

function Welcome({ brief, begun }: { brief: HomeworkBrief; begun: Begun[] }) {
  const { set, due_ms } = brief;
  useTitle(set.title);
  const [name, setName] = useState("");
  const { fault, submit } = useSubmit(async () => openAs(await begin(brief, name)));
  const facts = [
    t("web-homework-title"),
    t("web-teach-puzzles", { puzzles: set.puzzles.length }),
    due_ms && t("web-room-due", { when: formatMoment(due_ms) }),
  ];
  return (
    <div class="page joining welcome">
      <h1>
        <bdi>{set.title}</bdi>
      </h1>
      <p class="lead">{list("web-list-facts", facts.filter(Boolean))}</p>
      <form>
        {begun.map(({ key, name }) => (
          <button key={key} type="button" class="button seat" onClick={() => openAs(key)}>
            <span>{t("web-join-carry-on", { name: <bdi>{name}</bdi>, refused: false })}</span>
            <ArrowRight size={20} />
          </button>
        ))}
        {begun.length > 0 && <p class="small">{t("web-join-or-new")}</p>}
        <TextField label={t("web-join-name")} value={name} onChange={setName} />
        {fault && <FormError fault={fault} />}
        <GuardedButton type="submit" class="button primary" onPress={submit}>
          {t("web-projector-start")}
        </GuardedButton>
      </form>
      <p class="small">{t("web-homework-about")}</p>
    </div>
  );
}

function Playing({ brief, begun }: { brief: HomeworkBrief; begun: Begun }) {
  const room = useRoom(() => new HomeworkRoom(begun, brief));
  const [isHandingIn, setHandingIn] = useState(false);
  const { snapshot, failure } = room;
  if (failure) return <ErrorPage title={t("web-room-unplayable")} reason={failure.message} />;
  if (!snapshot) return <Busy>{t("web-loading")}</Busy>;
  const someoneElse = (
    <GuardedButton class="button" onPress={openAs}>
      {t("web-homework-someone-else")}
    </GuardedButton>
  );
  const early = (
    <button
      type="button"
      class="icon-button"
      aria-label={t("web-homework-hand-in-early")}
      onClick={() => setHandingIn(true)}
    >
      <Send size={20} />
    </button>
  );
  return (
    <>
      <PlayerScreen
        room={room}
        snapshot={snapshot}
        home={HOME}
        otherSeat={someoneElse}
        tool={snapshot.play && early}
        ending={t("web-homework-finished")}
      >
        <HandIn room={room} />
        {someoneElse}
      </PlayerScreen>
      {isHandingIn && (
        <Dialog title={t("web-homework-hand-in-early")} onClose={() => setHandingIn(false)}>
          <p class="small">{t("web-homework-early-about")}</p>
          <HandIn room={room} />
        </Dialog>
      )}
    </>
  );
}

function HandIn({ room }: { room: HomeworkRoom }) {
  const { value, error } = useAsync(room.snapshot, () => room.handIn());
  const [part, setPart] = useState("0");
  if (!value) return error ? <FormError fault={error} /> : <Busy>{t("web-loading")}</Busy>;
  const { whole, parts } = value;
  return (
    <div class="hand-in together">
      <CodeToSend label={t("web-homework-send", { code: isOnDisk })} text={linkTo(whole)} />
      {parts.length > 1 ? (
        <RadioGroup
          label={t("web-homework-show-parts")}
          options={parts.map((_, at) => [`${at}`, `${at + 1}`])}
          value={part}
          onChange={setPart}
        />
      ) : (
        <p class="small">{t("web-homework-show")}</p>
      )}
      <Qr text={linkTo(parts[Number(part)] ?? whole)} />
    </div>
  );
}
