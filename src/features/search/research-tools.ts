/** /mcp/research: `search` and `fetch`, as ChatGPT's deep research needs them. Each section is a document with an id. */
import { z } from 'zod';
import type { Library } from '../../store/library/library';
import { Refusal, refusalOf } from '../../platform/errors';
import { oneLine } from '../../rfc/document/blocks';
import { erratumUrl } from '../../rfc/document/erratum';
import { type DocumentId, documentId, listRfcs, readDocumentId } from '../../rfc/document/id';
import type { Section } from '../../rfc/document/model';
import { splitReference } from '../../rfc/document/reference';
import { kebabCase } from '../../rfc/document/sections';
import { shorten } from '../../rfc/support/shorten';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { named, text } from '../../kit/tools/arguments';
import { MAX_ITEM_CHARACTERS } from '../../kit/tools/paging';
import { NOTES, notes } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';
import { searchWithDrafts } from './drafts';
import { type SectionText, sectionText } from '../outline/section-text';

const SEARCH_HIT = z.object({ id: z.string(), title: z.string(), url: z.string(), text: z.string() });

const PASSAGE = SEARCH_HIT.extend({
  metadata: z.record(z.string(), z.string()).describe('next is the id of the rest of a long section'),
});

interface PassageId {
  document: DocumentId;
  section?: string;
  /** From 1. */
  part: number;
}

const MAX_CHANGES = 8;
const MAX_CHANGE_CHARACTERS = 500;
const MAX_TITLE_CHARACTERS = 300;
/** "rfc9110", "rfc9110/15.5.5", "rfc793/glossary", "draft-ietf-oauth-v2-1-13/4~2" */
const OWN_ID = /^(rfc\d+|draft-[^/~\s]+)(?:\/([^~]+))?(?:~([1-9]\d{0,3}))?$/i;

/** Also an address or a reference, since a client may send the url that it was given. */
function readPassageId(written: string): PassageId | undefined {
  const [, name, section, part = 1] = OWN_ID.exec(written) ?? [];
  const reference = name ? { document: name, section } : splitReference(written);
  const document = readDocumentId(reference?.document ?? written);
  return document && { document, section: reference?.section, part: Number(part) };
}

function idOf({ slug }: DocumentId, section?: string, part = 1): string {
  const place = section && (/^[A-Z\d][\d.]*$/.test(section) ? section : kebabCase(section) || section);
  return `${slug}${place ? `/${place}` : ''}${part > 1 ? `~${part}` : ''}`;
}

function titleOf({ label }: DocumentId, title: string, section?: Pick<Section, 'number' | 'title'>): string {
  const place = section && `, ${section.number ? `Section ${section.number}: ` : ''}${section.title}`;
  return shorten(`${label} (${title})${place ?? ''}`, MAX_TITLE_CHARACTERS);
}

const search = defineTool({
  name: 'search',
  title: 'Search RFCs',
  description:
    'Finds the sections of RFCs that answer a question. Name the protocol; "quoted phrases" and references such as RFC 9110 Section 15.5.5 work too. With the word "draft" it also finds Internet-Drafts by title.',
  input: z.strictObject({ query: text(500) }),
  output: z.object({ results: z.array(SEARCH_HIT), ...NOTES }),

  async run({ query }, { library }) {
    const includeDrafts = /\bdrafts?\b/i.test(query) || undefined;
    const { results, warnings } = await searchWithDrafts(library, { query, includeDrafts });
    const hits = results.map(({ rfc, title, obsoletedBy, section, sectionTitle = '', snippet, url }) => {
      const id = documentId(rfc);
      const place = section
        ? { number: section === sectionTitle ? undefined : section, title: sectionTitle }
        : undefined;
      const replaced = obsoletedBy ? ` [obsoleted by ${listRfcs(obsoletedBy)}]` : '';
      return { id: idOf(id, section), title: titleOf(id, title, place) + replaced, url, text: snippet };
    });
    const distinct = [...new Map(hits.map((hit) => [hit.id, hit])).values()];
    return { results: distinct, ...notes(warnings.map((each) => ({ ...each, advice: undefined }))) };
  },
});

const fetch = defineTool({
  name: 'fetch',
  title: 'Fetch a section',
  description:
    'Gives the exact text of a section, with its errata, what later RFCs change in it, and whether its RFC is obsolete. The id of a whole document gives its abstract and the ids of its sections.',
  input: z.strictObject({
    id: named(readPassageId, 'Send an id that search gave, such as "rfc9110/15.5.5", or "rfc9110".'),
  }),
  output: PASSAGE,

  run: ({ id }, { library }) =>
    fetchPassage(library, id).catch((error: unknown) => {
      throw error instanceof Refusal ? refusalOf({ ...error.failure, advice: undefined }) : error;
    }),
});

/** Their warnings and refusals have no advice, since that names tools which this server lacks. */
export const RESEARCH_TOOLS = [search, fetch];

async function fetchPassage(library: Library, asked: PassageId): Promise<z.infer<typeof PASSAGE>> {
  const open = await openDocument(library, asked.document, { needs: asked.section ? 'updaters' : 'catalog' });
  const { id } = open.document;
  const own =
    asked.section === undefined ? undefined : sectionText(open, asked.section, true, MAX_ITEM_CHARACTERS);
  const name = own && (own.section.number ?? own.section.title);
  const parts = inParts(own?.pieces ?? outlineOf(open));
  const body = parts[asked.part - 1];
  if (body === undefined)
    throw new Refusal('bad_argument', `${idOf(id, name)} has no part ${asked.part}: it has ${parts.length}.`);
  const next = asked.part < parts.length ? idOf(id, name, asked.part + 1) : undefined;
  const { status, obsoletedBy, current = obsoletedBy, updatedBy } = open.standing;
  // A client may show the model the text alone, so all that bears on the words stands in it.
  const remarks = [
    `Status: ${status}.`,
    ...(current ? [`Obsolete. In force today: ${listRfcs(current)}.`] : []),
    ...[...open.warnings, ...(own?.warnings ?? [])].map(({ text }) => text),
    ...(own ? changesOf(own) : updatedBy ? [`Updated by ${listRfcs(updatedBy)}.`] : []),
  ];
  return {
    id: idOf(id, name, asked.part),
    title: titleOf(id, open.title, own?.section),
    text:
      remarks.map((remark) => `> ${remark}\n\n`).join('') +
      body +
      (next ? `\n\n> It goes on in ${next}.` : ''),
    url: id.url(own?.section),
    metadata: {
      ...{ document: id.label, status },
      ...(name && { section: name }),
      ...(obsoletedBy && { obsoletedBy: obsoletedBy.join(', ') }),
      ...(next && { next }),
    },
  };
}

function outlineOf({ document: { id, front, sections } }: OpenDocument): string[] {
  const lines = sections.map(
    ({ number, title, depth }) =>
      `${'  '.repeat(depth - 1)}- ${shorten(title, MAX_TITLE_CHARACTERS)} (id: ${idOf(id, number ?? title)})\n`,
  );
  return [...(front.abstract ? [`${front.abstract}\n\n`] : []), ...lines];
}

function inParts(pieces: string[]): string[] {
  const parts = [''];
  let used = 0;
  for (const piece of pieces) {
    const size = JSON.stringify(piece).length;
    if (used > 0 && used + size > MAX_ITEM_CHARACTERS) {
      parts.push('');
      used = 0;
    }
    parts[parts.length - 1] += piece;
    used += size;
  }
  return parts;
}

function changesOf({ errata, updates }: SectionText): string[] {
  const quoted = (text: string): string => `"${shorten(oneLine(text), MAX_CHANGE_CHARACTERS)}"`;
  const verified = errata.filter(({ status }) => status === 'verified');
  const corrections = verified.map(
    ({ id, original, corrected }) =>
      `A verified erratum (${erratumUrl(id)}) changes ${quoted(original)} to ${quoted(corrected)}`,
  );
  const changes = updates.map(
    ({ rfc, section, text }) =>
      `A later RFC bears on this (${idOf(documentId(rfc), section)}): ${quoted(text)}`,
  );
  const shown = [...corrections.slice(0, MAX_CHANGES), ...changes.slice(0, MAX_CHANGES)];
  const left = corrections.length + changes.length - shown.length;
  return left > 0
    ? [...shown, `${left} more errata or later changes bear on it; a subsection shows its own.`]
    : shown;
}
