import { reloadIfOutdated } from "../release";
import { type Jobs, type Reply, type Request, UNLOADED } from "./serve";

/** Who hears of a job before it ends. */
interface Listeners<Value> {
  onProgress?: (share: number) => void;
  /** Gets a part of the answer, which the next draft or the answer itself replaces. */
  onDraft?: (draft: Value) => void;
}

interface PendingJob extends Listeners<never> {
  request: Request;
  resolve: (value: never) => void;
  reject: (reason: unknown) => void;
}

/**
 * Runs jobs in a worker, one at a time. WebAssembly cannot be interrupted, so to cancel the
 * running job is to end the worker. The jobs behind it go to a new one.
 */
export class Queue<J extends Jobs> {
  #spawn: () => Worker;
  #worker?: Worker;
  /** A queue, whose first job is the one that is running. */
  #waiting: PendingJob[] = [];

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  run<Name extends keyof J & string>(
    name: Name,
    args: Parameters<J[Name]>,
    signal?: AbortSignal,
    listeners?: Listeners<ReturnType<J[Name]>>,
  ): Promise<ReturnType<J[Name]>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { request: { name, args }, resolve, reject, ...listeners };
      signal?.addEventListener("abort", () => this.#cancel(job, signal.reason), { once: true });
      if (this.#waiting.push(job) === 1) this.#sendFirst();
    });
  }

  #cancel(job: PendingJob, reason: unknown): void {
    job.reject(reason);
    if (job === this.#waiting[0]) {
      this.#settle({ error: { kind: "cancelled" }, fatal: true });
    } else {
      this.#waiting = this.#waiting.filter((other) => other !== job);
    }
  }

  /** Starts the worker, unless it is running. A job does so too, but must then wait for it. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = this.#spawn();
    const hear = (news: number | string | Reply) => {
      if (worker !== this.#worker) return;
      if (typeof news === "number") this.#waiting[0]?.onProgress?.(news);
      else if (typeof news === "string") this.#waiting[0]?.onDraft?.(JSON.parse(news) as never);
      else this.#settle(news);
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ error: UNLOADED, fatal: true });
    this.#worker = worker;
    return worker;
  }

  #sendFirst(): void {
    const [job] = this.#waiting;
    if (job) this.start().postMessage(job.request);
  }

  #settle(reply: Reply): void {
    const job = this.#waiting.shift();
    if ("value" in reply) {
      job?.resolve(reply.value as never);
    } else {
      // A file of the app goes missing when a new release takes its place on the site.
      const reload = reply.error.kind === UNLOADED.kind ? reloadIfOutdated() : Promise.resolve();
      void reload.then(() => job?.reject(reply.error));
      if (reply.fatal) {
        this.#worker?.terminate();
        this.#worker = undefined;
      }
    }
    this.#sendFirst();
  }
}
