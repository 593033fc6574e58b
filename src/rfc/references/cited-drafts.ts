/** The Internet-Drafts among a document's references, read from the entries as they are printed. */
import { readDraftName } from '../document/draft';
import type { ParsedRfc, Reference } from '../document/model';
import { textOf, unitsOf } from '../document/units';
import { derived } from '../support/derived';

/** `Work in Progress, Internet-Draft, draft-ietf-quic-http-34, 2 February 2021`; a line may have ended at a hyphen. */
const IN_ENTRY = /\bdraft(?:- ?[a-z\d]+(?:\.\d+)?){2,30}/;

export const citedDrafts = derived(({ sections, references }: ParsedRfc): Map<Reference, string> => {
  const others = references.filter(({ rfcNumber }) => !rfcNumber);
  const named = new Map<string, string | undefined>();
  const units = others.length > 0 ? sections.flatMap(unitsOf) : [];
  for (const [at, { kind, text, depth }] of units.entries()) {
    const tag = kind === 'term' && /^\[([^\]]+)\]/.exec(text)?.[1];
    if (!tag) continue;
    let end = at + 1;
    while ((units[end]?.depth ?? 0) > depth) end++;
    named.set(tag, IN_ENTRY.exec(textOf(units.slice(at + 1, end)))?.[0].replaceAll(' ', ''));
  }
  return new Map(
    others.flatMap((reference) => {
      // Older RFCs name a draft in its tag alone: [I-D.ietf-tls-tls13].
      const draft = readDraftName(named.get(reference.citedAs ?? reference.anchor) ?? reference.anchor);
      return draft ? [[reference, draft]] : [];
    }),
  );
});
