/** RFC numbers, as people and settings write them. */

export const HIGHEST_RFC_NUMBER = 99999;

// "9293", "RFC 9293", "rfc0793", "RFC-9293", "[RFC9293]", "rfc9293.txt"
const NAME = /^\[?(?:rfc[\s_-]{0,3}#?)?(\d{1,9})(?:\]|\.(?:txt|xml|html?|pdf))?$/i;
// "https://www.rfc-editor.org/rfc/rfc9293.html#section-3", "datatracker.ietf.org/doc/html/rfc9293"
const ADDRESS =
  /^(?:https?:\/\/)?(?:\w{1,20}\.)?(?:rfc-editor|ietf)\.org\/(?:[a-z-]{1,20}\/){0,3}rfc(\d{1,9})(?:\.[a-z]{2,4}){0,2}\/?(?:[?#].*)?$/i;

export function isRfcNumber(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= HIGHEST_RFC_NUMBER;
}

export function readRfcNumber(written: string): number | undefined {
  const trimmed = written.trim();
  const number = Number((NAME.exec(trimmed) ?? ADDRESS.exec(trimmed))?.[1]);
  return isRfcNumber(number) ? number : undefined;
}

/** "9110" or "9110-9114", digits only; undefined for anything else. */
export function readRfcRange(written: string): number[] | undefined {
  const ends = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(written);
  const [first, last] = [Number(ends?.[1]), Number(ends?.[2] ?? ends?.[1])];
  if (!isRfcNumber(first) || !isRfcNumber(last) || last < first) return undefined;
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
