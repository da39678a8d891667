/** Times play. It runs only while the page is in view. */
export class Stopwatch {
  #spent = 0;
  #since?: number;

  restart(): void {
    this.#spent = 0;
    this.#since = document.hidden ? undefined : performance.now();
  }

  /** Pauses or resumes, to match the page's visibility. */
  follow(): void {
    const spent = this.read();
    this.restart();
    this.#spent = spent;
  }

  read(): number {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return this.#spent + Math.round(running);
  }
}
