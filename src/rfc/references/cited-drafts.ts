/** The Internet-Drafts among a document's references, read from the entries as they are printed. */
import { allBlocks, passages } from '../document/blocks';
import { readDraftName } from '../document/draft';
import type { ParsedRfc, Reference } from '../document/model';
import { derived } from '../support/derived';

/** `Work in Progress, Internet-Draft, draft-ietf-quic-http-34, 2 February 2021`; a line may have ended at a hyphen. */
const IN_ENTRY = /\bdraft(?:- ?[a-z\d]+(?:\.\d+)?){2,30}/;

export const citedDrafts = derived(({ sections, references }: ParsedRfc): Map<Reference, string> => {
  const others = references.filter(({ rfcNumber }) => !rfcNumber);
  const tags = new Set(others.map(({ anchor, citedAs }) => citedAs ?? anchor));
  const named = new Map<string, string | undefined>();
  for (const block of tags.size > 0 ? allBlocks(sections.flatMap(({ blocks }) => blocks)) : []) {
    for (const { term = '', blocks } of block.type === 'list' ? block.items : []) {
      const tag = /^\[([^\]]+)\]/.exec(term)?.[1];
      if (tag && tags.has(tag))
        named.set(tag, IN_ENTRY.exec([...passages(blocks)].join(' '))?.[0].replaceAll(' ', ''));
    }
  }
  return new Map(
    others.flatMap((reference) => {
      // Older RFCs name a draft in its tag alone: [I-D.ietf-tls-tls13].
      const draft = readDraftName(named.get(reference.citedAs ?? reference.anchor) ?? reference.anchor);
      return draft ? [[reference, draft]] : [];
    }),
  );
});
