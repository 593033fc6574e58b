/** What changed from a document to those that replace it. */
import { comparisonOf } from './stored-comparisons';
import type { LoadedDocument, Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import { type MaybeWarning, type Warning, warning, warnings } from '../../platform/warnings';
import type { RuleChange, Comparison } from '../../rfc/compare/compare';
import { type ProseChange, quoteProse, type StoredProseChange } from '../../rfc/compare/prose-changes';
import { type Document } from '../../rfc/document/document';
import { revisionBefore } from '../../rfc/document/draft';
import { type DocumentId, documentId, type DocumentName, labelOf, listRfcs } from '../../rfc/document/id';
import type { OpenDocument } from '../../kit/open-document';
import { type SectionName, sectionScope } from '../../kit/sections';

/** All of them are in memory at once. */
export const MAX_SUCCESSORS = 12;
/** As JSON. The largest RFC has 3.7 million characters. */
const MAX_SUCCESSORS_SIZE = 5_000_000;

export interface Compared extends Pick<Comparison, 'sections' | 'clearMoves' | 'changes'> {
  to: DocumentName[];
  /** Only for a section. */
  prose?: ProseChange[];
  warnings: Warning[];
}

export async function compare(
  library: Library,
  old: OpenDocument,
  { to = [], section }: { to?: DocumentId[]; section?: SectionName },
): Promise<Compared> {
  const inScope = sectionScope(old.document, section);
  const successorsOf = old.document.id.draft ? successorOfDraft : currentSuccessors;
  const names = to.length > 0 ? [...new Set(to.map(({ name }) => name))] : successorsOf(old);
  const from = await library.get(old.document.id);
  const successors: LoadedDocument[] = [];
  // One at a time, so that too many large RFCs are refused before they fill the isolate.
  for (const id of names.map(documentId)) {
    successors.push(await (to.length > 0 ? library.get(id) : library.getDependency(id)));
    if (successors.length > 1 && successors.reduce((sum, { size }) => sum + size, 0) > MAX_SUCCESSORS_SIZE) {
      const text = `${names.map((name) => labelOf(name)).join(', ')} are too large to compare at once.`;
      throw new Refusal('bad_argument', text, { advice: 'Send fewer in "to".' });
    }
  }
  const documents = successors.map(({ document }) => document);
  const whole = await comparisonOf(library, from, successors);
  const changes = whole.changes.filter(({ origins }) => section === undefined || origins.some(inScope));
  const isShown = ({ before, after }: StoredProseChange): unknown =>
    before ? inScope(before[0]) : after && whole.origins[after[0]]?.some(inScope);
  return {
    to: documents.map(({ id }) => id.name),
    sections: whole.sections.filter((_, index) => inScope(index)),
    clearMoves: whole.clearMoves,
    changes,
    prose:
      section === undefined
        ? undefined
        : quoteProse(whole.sentences.filter(isShown), from.document, documents),
    warnings: caveats(old, documents, changes),
  };
}

function currentSuccessors({ document: { id }, facts }: OpenDocument): number[] {
  const { current = [], entry, gaps } = facts;
  if (current.length > 0 && current.length <= MAX_SUCCESSORS) return current;
  const advice = `Send "to" with the RFCs to compare it with, at most ${MAX_SUCCESSORS}.`;
  if (current.length > 0) {
    throw new Refusal('bad_argument', `${id.label} is replaced by ${listRfcs(current)}.`, { advice });
  }
  if (!entry || entry.obsoletedBy.length > 0) {
    const sentences = [`The successors of ${id.label} are not known.`, ...gaps.map(({ text }) => text)];
    throw new Refusal('not_yet_known', sentences.join(' '), { advice });
  }
  const updates = entry.updatedBy.length > 0 ? ` (it is updated by ${entry.updatedBy.join(', ')})` : '';
  throw new Refusal('bad_argument', `No RFC replaces ${id.label}${updates}.`, { advice });
}

/** An old revision is followed by the last; the last by the RFC that it became, or the draft that replaced it. */
function successorOfDraft({ document: { id }, standing }: OpenDocument): DocumentName[] {
  const { latestRevision, becameRfc, replacedBy, revises = [] } = standing;
  const successor = latestRevision === id.name ? (becameRfc ?? replacedBy) : latestRevision;
  if (successor) return [successor];
  const earlier = [...revises, (id.draft && revisionBefore(id.draft)) ?? []].flat().join(' or ');
  throw new Refusal('bad_argument', `Nothing follows ${id.label}: it is the last revision.`, {
    advice: `To see what it changes, send it as "to", and as "from" ${earlier || 'the RFC that it revises'}.`,
  });
}

function caveats({ document, standing }: OpenDocument, to: Document[], changes: RuleChange[]): Warning[] {
  const naming = (documents: Document[], code: Warning['code'], text: string): MaybeWarning =>
    documents.length > 0 && warning(code, `${text}: ${documents.map(({ id }) => id.label).join(', ')}.`);
  const others = to.filter(({ id }) => id.name !== document.id.name);
  const drafts = document.id.draft ? [] : others.filter(({ id }) => id.draft);
  const fromText = document.format === 'xml' ? others.filter(({ format }) => format === 'text') : [];
  const lowerCase = [document, ...others].filter(({ hasKeywords }) => !hasKeywords);
  const { obsoletedBy = [] } = standing;
  const leftOut = obsoletedBy.filter((rfc) => !to.some(({ id }) => id.rfc === rfc));
  return warnings(
    naming(drafts, 'work_in_progress', 'An Internet-Draft is work in progress, and no standard'),
    naming(fromText, 'read_from_text', 'Read from plain text, which is less exact'),
    naming(lowerCase, 'inferred_rules', 'Without upper-case keywords, so compared by inferred rules'),
    leftOut.length > 0 &&
      leftOut.length < obsoletedBy.length &&
      warning(
        'other_successors',
        `It is also obsoleted by ${listRfcs(leftOut)}, which this comparison leaves out.`,
      ),
    changes.some(({ kind }) => kind === 'removed') &&
      warning(
        'paired_by_wording',
        '"removed" means that no requirement is worded like it: it may live on as plain prose or in other words. "similar" is a lead: read it, since it may be another rule.',
      ),
    changes.some(({ kind }) => kind === 'added') &&
      warning('paired_by_wording', '"added" includes rules taken over from other RFCs.'),
  );
}
