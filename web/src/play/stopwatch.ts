/** Times play. It runs only while the page is in view, and it is not paused. */
export class Stopwatch {
  isPaused = false;
  #spent = 0;
  #since?: number;

  restart(spent = 0): void {
    this.#spent = spent;
    this.#since = document.hidden || this.isPaused ? undefined : performance.now();
  }

  /** Stops or goes on, to match the page's visibility. */
  follow(): void {
    this.restart(this.read());
  }

  /** Pauses or resumes, from zero. */
  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.restart();
  }

  read(): number {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return this.#spent + Math.round(running);
  }
}
