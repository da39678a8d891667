/** Where hand-ins are gathered: from a link, a camera, or any text that holds some. */

import { Camera } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import QrScanner from "qr-scanner";
import { teachQueue } from "../engine/teach-queue";
import { reasonOf } from "../fault";
import { GuardedButton } from "../ui/taps";
import { say, t } from "../words";
import { ExportReminder, Strangers } from "./class-notices";
import { allClasses, changeClass, useClasses, viewOf } from "./classes";
import { classAddress, Heading, TEACH, TextArea } from "./parts";

interface Line {
  text: string;
  isFault: boolean;
}

/** Gives each hand-in in some text to the class that has its assignment. */
async function gather(text: string) {
  const [found, classes] = await Promise.all([teachQueue.run("findHandIns", [text]), allClasses()]);
  const classOf = (id: number | null) =>
    classes.find(({ assignments }) => assignments.some(([it]) => it === id));
  const strays = found.filter(({ assignment }) => !classOf(assignment));
  const lines: Line[] = strays.map(({ otherwise }) => ({ text: say(otherwise), isFault: true }));
  const owners = new Map<number, number>();
  for (const { assignment } of found) {
    const owner = classOf(assignment);
    if (owner && assignment !== null) owners.set(assignment, owner.id);
  }
  for (const classId of new Set(owners.values())) {
    const news = await changeClass(classId, { hand_ins: text });
    lines.push(...news.map((line) => ({ text: say(line), isFault: line.id.includes("damaged") })));
  }
  if (found.length === 0) throw new Error(t("web-hand-ins-none"));
  return { lines, owners };
}

/** `given` came in the address. */
export function HandIns({ given }: { given?: string }) {
  const [text, setText] = useState("");
  const [lines, setLines] = useState<Line[]>([]);
  const [owners, setOwners] = useState(new Map<number, number>());
  const [pending, setPending] = useState(given ? 1 : 0);
  const [isScanning, setScanning] = useState(false);
  /** It tells whether there was nothing wrong. */
  const take = async (text: string) => {
    const taken = await gather(text).catch((error) => ({
      lines: [{ text: reasonOf(error), isFault: true }],
      owners: [],
    }));
    setLines((before) => [...taken.lines, ...before]);
    setOwners((before) => new Map([...before, ...taken.owners]));
    setPending((count) => count - 1);
    return !taken.lines.some(({ isFault }) => isFault);
  };
  const start = (text: string) => {
    setPending((count) => count + 1);
    return take(text);
  };
  useEffect(() => void (given && take(given)), []);
  return (
    <div class="page teach" data-game="bulls">
      <Heading back={TEACH} title={t("web-hand-ins-title")} />
      <div class="columns hand-ins" data-given={given !== undefined}>
        <form>
          <TextArea
            label={t("web-hand-ins-paste")}
            rows={5}
            placeholder={t("web-hand-ins-placeholder")}
            value={text}
            onChange={setText}
          />
          <div class="buttons">
            <GuardedButton
              type="submit"
              class="button primary"
              onPress={async () => text && (await start(text)) && setText("")}
            >
              {t("web-hand-ins-gather")}
            </GuardedButton>
            <GuardedButton class="button" onPress={() => setScanning(!isScanning)}>
              <Camera size={20} />
              {isScanning ? t("web-hand-ins-stop") : t("web-hand-ins-scan")}
            </GuardedButton>
          </div>
          {isScanning && <Scanner onCode={start} />}
        </form>
        <div class="together" aria-busy={pending > 0}>
          <div role="log">
            <ul class="receipts">
              {lines.map(({ text, isFault }, at) => (
                <li key={lines.length - at} class={isFault ? "error" : undefined}>
                  {text}
                </li>
              ))}
            </ul>
          </div>
          {[...new Set(owners.values())].map((id) => (
            <Gathered key={id} id={id} assignments={[...owners.keys()]} />
          ))}
        </div>
      </div>
    </div>
  );
}

/** A class that has had some hand-ins, with the way to their markbooks. */
function Gathered({ id, assignments }: { id: number; assignments: number[] }) {
  const view = useClasses(id, () => viewOf(id)).value;
  if (!view) return null;
  return (
    <>
      {view.assignments
        .filter(({ id }) => assignments.includes(id))
        .map(({ id: assignment, title }) => (
          <a key={assignment} class="resume" href={classAddress(id, assignment)}>
            {t("web-hand-ins-markbook", { title, name: view.summary.name })}
          </a>
        ))}
      <Strangers view={view} />
      <ExportReminder summary={view.summary} />
    </>
  );
}

/** A code stays in view for many frames. It is taken again only after it has been away this long. */
const AWAY_MS = 5000;

function Scanner({ onCode }: { onCode: (text: string) => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!video.current) return;
    const seenAt = new Map<string, number>();
    const onScan = ({ data }: QrScanner.ScanResult) => {
      if (data && Date.now() - (seenAt.get(data) ?? 0) > AWAY_MS) onCode(data);
      seenAt.set(data, Date.now());
    };
    const scanner = new QrScanner(video.current, onScan, {
      maxScansPerSecond: 8,
      // By default it shrinks the middle of the picture, which blurs a code as fine as a hand-in.
      calculateScanRegion: ({ videoWidth: width, videoHeight: height }) => ({
        x: 0,
        y: 0,
        width,
        height,
      }),
    });
    scanner.start().catch(() => setFailed(true));
    return () => scanner.destroy();
  }, []);
  return (
    <div>
      <p class={hasFailed ? "error" : "small"} role="status">
        {hasFailed ? t("web-hand-ins-no-camera") : t("web-hand-ins-hold")}
      </p>
      <video
        ref={video}
        class="camera"
        hidden={hasFailed}
        muted
        aria-label={t("web-hand-ins-camera")}
      />
    </div>
  );
}
