import { SECOND } from '../platform/time';

const BAR_WIDTH = 30;
/** A log file gets a line now and then; a terminal gets one line, redrawn. */
const INTERVAL = process.stderr.isTTY ? SECOND / 10 : 10 * SECOND;

export class ProgressBar {
  #drawnAt = 0;

  constructor(private readonly total: number) {}

  draw(done: number, detail: () => string): void {
    if (done < this.total && Date.now() - this.#drawnAt < INTERVAL) return;
    this.#drawnAt = Date.now();
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / this.total)).padEnd(BAR_WIDTH, '-');
    const line = `[${bar}] ${done}/${this.total}  ${detail()}`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}${done === this.total ? '\n' : ''}` : `${line}\n`);
  }
}
