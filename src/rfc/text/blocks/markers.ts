/** The bullets and counters that open list items. */
import type { Line } from '../lines';

/** `o  text`, `* text`, `-- text` */
const BULLET = /^(?:[o*+•·-]|--)(?= +\S)/;
/** `3. text`, `3.1. text`, `(a) text`, `iv) text`, `B.  text` */
const COUNTER =
  /^(?:\(?(?:\d{1,3}[a-z]?|[A-Za-z]|[ivx]{2,5}|[IVX]{2,4})\.?\)|(?:\d{1,3}(?:\.\d{1,2}){0,4}[a-z]?|[A-Za-z]|[ivx]{2,5}|[IVX]{2,4})\.)(?= |$)/;

export function markerOf(line: Line): string | undefined {
  return (BULLET.exec(line.text) ?? COUNTER.exec(line.text))?.[0];
}

export function isBullet(marker: string): boolean {
  return !/[.)]$/.test(marker);
}
