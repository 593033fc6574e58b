/** What following a grammar needs of a document. It is small, so the document itself need not stay in memory. */
import type { Document } from '../document/document';
import type { Erratum } from '../document/erratum';
import type { Grammar } from '../document/grammar';
import { type Anchored, documentId, type DocumentId } from '../document/id';
import { sectionName } from '../document/sections';
import { indexTags, type Tags } from '../references/citations';
import { CORE_RULES } from './extract/core';

export interface GrammarSource {
  id: DocumentId;
  grammar: Grammar;
  sections: (Anchored & { name: string })[];
  tags: Tags;
  /** The RFCs among its references that are not marked as informative. */
  normative: number[];
  updates: number[];
  obsoletes: number[];
  /** The verified ones. */
  errata: Erratum[];
}

/** BCP 14, which nearly every RFC cites, has no grammar. */
const OF_KEYWORDS = /\bkey words\b/i;

export function sourceOf(
  { id, grammar, sections, references }: Pick<Document, 'id' | 'grammar' | 'sections' | 'references'>,
  { updates = [], obsoletes = [] }: Partial<Pick<GrammarSource, 'updates' | 'obsoletes'>> = {},
  errata: Erratum[] = [],
): GrammarSource {
  const hasRules = grammar.definitions.length > 0;
  return {
    id,
    grammar,
    sections: hasRules
      ? sections.map((section) => ({
          name: sectionName(section),
          number: section.number,
          fragment: section.fragment,
        }))
      : [],
    tags: indexTags(references),
    normative: references.flatMap(({ kind, rfcNumber, title }) =>
      kind === 'informative' || OF_KEYWORDS.test(title) ? [] : (rfcNumber ?? []),
    ),
    updates,
    obsoletes,
    errata: hasRules ? errata.filter(({ status }) => status === 'verified') : [],
  };
}

export const CORE: GrammarSource = {
  id: documentId(5234),
  grammar: {
    definitions: [...CORE_RULES].map(([name, elements]) => ({
      name,
      text: `${name} = ${elements}`,
      sectionIndex: 0,
    })),
    citedWith: [],
    citedForSyntax: [],
  },
  sections: [{ name: 'B.1', number: 'B.1' }],
  tags: new Map(),
  normative: [],
  updates: [],
  obsoletes: [],
  errata: [],
};
