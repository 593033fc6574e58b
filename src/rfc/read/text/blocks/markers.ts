/** The bullets and counters that open list items. */
import type { Line } from '../lines';

/** `o  text`, `* text`, `-- text`, `. text`; not `. . .` or the sides of a box, `.  Data  .` */
const BULLET = /^(?:[o*+•·-]|--)(?= +\S)|^\.(?= {1,3}[^\s.])(?!.* \.$)/;
const COUNT = String.raw`(?:\d{1,3}[a-z]?|[A-Za-z]|[ivx]{2,5}|[IVX]{2,4})(?:\.\d{1,2}){0,4}`;
/** `3. text`, `(a) text`, `iv) text`, `(E.2) text`, and the numbered paragraph `2.1 Text` */
const COUNTER = String.raw`^(?:\(?${COUNT}\.?\)|${COUNT}\.|\d{1,2}(?:\.\d{1,2}){1,4}(?= +[A-Z][a-z ]))(?= |$)`;
const MARKER = new RegExp(`^(?:${BULLET.source}|${COUNTER})`);

export function markerOf(line: Line): string | undefined {
  return MARKER.exec(line.text)?.[0];
}

export function isBullet(marker: string): boolean {
  return marker === '.' || !/[\d.)]$/.test(marker);
}
