/** Words that lead to a text's own names without meaning the same: "ticket" to NewSessionTicket, "ping" to control frames. */
import { stem, stems } from '../../language/terms';
import { groupBy } from '../../support/collections';

/** By the stems of some words, with spaces between: those of the names that they lead to. */
export type Related = Map<string, string[]>;

/** Where "HostName" or "RSV1" goes on to its next part. */
const SEAM = /[a-z][A-Z]|[A-Za-z]{2}\d/;
const NAME = /[A-Za-z][a-z]{0,20}[A-Z\d][A-Za-z\d]{1,30}/g;
const PART = /[A-Z]?[a-z]{2,}|[A-Z]{2,30}(?![a-z])/g;
/** Longer titles are no names of things. */
const LONGEST_MEMBER = 2;
const LONGEST_CLASS = 3;

export function relatedIn(
  texts: string[],
  sections: { section: { title: string }; outerTitles: string[] }[],
): Related {
  const names = new Set(
    texts
      .filter((text) => SEAM.test(text))
      .join(' ')
      .match(NAME),
  );
  const parts = [...names]
    .filter((name) => SEAM.test(name))
    .flatMap((name) =>
      (name.match(PART) ?? []).map((part) => ({
        from: stem(part.toLowerCase()),
        to: stem(name.toLowerCase()),
      })),
    );
  const classes = sections.flatMap(({ section: { title }, outerTitles }) => {
    const around = outerTitles.at(-1) ?? '';
    if (!around.endsWith('s')) return [];
    const [member, to] = [stems(title), stems(around)];
    return member.length <= LONGEST_MEMBER && to.length <= LONGEST_CLASS
      ? { from: member.join(' '), to: to.join(' ') }
      : [];
  });
  const groups = groupBy([...parts, ...classes], ({ from }) => from);
  return new Map([...groups].map(([from, links]) => [from, links.map(({ to }) => to)]));
}
