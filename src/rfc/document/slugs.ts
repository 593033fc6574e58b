/** The "#name-…" anchors of the published HTML, which are made of the titles of sections, figures and tables. */
import { letters } from '../language/wording';
import { derived } from '../support/derived';
import type { ParsedRfc } from './model';
import { unitsOf } from './units';

/** An anchor is cut here, or as much later as makes it unique; a title that is used again gets "-2". */
const LENGTH = { usual: 32, longest: 40 };

const slugsOf = derived(({ sections }: ParsedRfc) => {
  const slugs = new Map<string, { title: string; index: number }>();
  for (const [index, section] of sections.entries()) {
    for (const { text } of unitsOf(section).filter(({ kind }) => kind === 'title' || kind === 'caption')) {
      const title = text.replace(/^(?:Figure|Table) \d+: /, '');
      const whole = `name-${title.toLowerCase().replace(/[^\w\s/|@=-]/g, '')}`.replace(/[-_\s/|@=]+/g, '-');
      let length = LENGTH.usual;
      while (slugs.has(whole.slice(0, length)) && length < LENGTH.longest) length++;
      let slug = whole.slice(0, length);
      for (let count = 2; slugs.has(slug); count++) slug = `${whole.slice(0, length)}-${count}`;
      slugs.set(slug, { title: letters(title), index });
    }
  }
  return slugs;
});

/** The sections that "name-storing-responses-to-authen" leads to. One typed by hand may be cut elsewhere. */
export function sectionsAtSlug(document: ParsedRfc, anchor: string): number[] {
  if (!anchor.startsWith('name-')) return [];
  const slugs = slugsOf(document);
  const exact = slugs.get(anchor);
  if (exact) return [exact.index];
  const words = letters(anchor.slice('name-'.length).replace(/-\d{1,2}$/, ''));
  const isCut = anchor.length >= LENGTH.usual;
  const alike = [...slugs.values()].filter(
    ({ title }) => title === words || (isCut && title.startsWith(words)),
  );
  return [...new Set(alike.map(({ index }) => index))];
}
