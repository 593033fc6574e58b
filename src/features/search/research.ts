/** Sections as documents of their own, each with an id, for a client that can only search and fetch. */
import { z } from 'zod';
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import type { Warning } from '../../platform/warnings';
import { oneLine } from '../../rfc/document/blocks';
import { erratumUrl } from '../../rfc/document/erratum';
import { type DocumentId, documentId, listRfcs, readDocumentId } from '../../rfc/document/id';
import type { Section } from '../../rfc/document/model';
import { splitReference } from '../../rfc/document/reference';
import { kebabCase } from '../../rfc/document/sections';
import { shorten } from '../../rfc/support/shorten';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { searchWithDrafts } from './drafts';
import { type SectionText, sectionText } from '../outline/section-text';

export const SEARCH_HIT = z.object({ id: z.string(), title: z.string(), url: z.string(), text: z.string() });

export const PASSAGE = SEARCH_HIT.extend({
  metadata: z.record(z.string(), z.string()).describe('next is the id of the rest of a long section'),
});

export interface PassageId {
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
export function readPassageId(written: string): PassageId | undefined {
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

export async function searchPassages(
  library: Library,
  query: string,
): Promise<{ results: z.infer<typeof SEARCH_HIT>[]; warnings: Warning[] }> {
  const { results, warnings } = await searchWithDrafts(library, {
    query,
    includeDrafts: /\bdrafts?\b/i.test(query) || undefined,
  });
  const hits = results.map(({ rfc, title, obsoletedBy, section, sectionTitle = '', snippet, url }) => {
    const id = documentId(rfc);
    const place = section
      ? { number: section === sectionTitle ? undefined : section, title: sectionTitle }
      : undefined;
    const replaced = obsoletedBy ? ` [obsoleted by ${listRfcs(obsoletedBy)}]` : '';
    return { id: idOf(id, section), title: titleOf(id, title, place) + replaced, url, text: snippet };
  });
  return { results: [...new Map(hits.map((hit) => [hit.id, hit])).values()], warnings };
}

/** `room` is the most characters of the document's own text in one reply. */
export async function fetchPassage(
  library: Library,
  asked: PassageId,
  room: number,
): Promise<z.infer<typeof PASSAGE>> {
  const open = await openDocument(library, asked.document, { needs: asked.section ? 'updaters' : 'catalog' });
  const { id } = open.document;
  const own = asked.section === undefined ? undefined : sectionText(open, asked.section, true, room);
  const name = own && (own.section.number ?? own.section.title);
  const parts = inParts(own?.pieces ?? outlineOf(open), room);
  const body = parts[asked.part - 1];
  if (body === undefined)
    throw new Refusal('bad_argument', `${idOf(id, name)} has no part ${asked.part}: it has ${parts.length}.`);
  const next = asked.part < parts.length ? idOf(id, name, asked.part + 1) : undefined;
  const { status, obsoletedBy, current = obsoletedBy, updatedBy } = open.standing;
  // A client may show the model the text alone, so all that bears on the words stands in it.
  const notes = [
    `Status: ${status}.`,
    ...(current ? [`Obsolete. In force today: ${listRfcs(current)}.`] : []),
    ...[...open.warnings, ...(own?.warnings ?? [])].map(({ text }) => text),
    ...(own ? changesOf(own) : updatedBy ? [`Updated by ${listRfcs(updatedBy)}.`] : []),
  ];
  return {
    id: idOf(id, name, asked.part),
    title: titleOf(id, open.title, own?.section),
    text: [...notes.map((note) => `> ${note}\n\n`), body, next ? `\n\n> It goes on in ${next}.` : ''].join(
      '',
    ),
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

function inParts(pieces: string[], room: number): string[] {
  const parts = [''];
  let used = 0;
  for (const piece of pieces) {
    const size = JSON.stringify(piece).length;
    if (used > 0 && used + size > room) {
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
  const left = Math.max(verified.length - MAX_CHANGES, 0) + Math.max(updates.length - MAX_CHANGES, 0);
  return [
    ...verified
      .slice(0, MAX_CHANGES)
      .map(
        ({ id, original, corrected }) =>
          `A verified erratum (${erratumUrl(id)}) changes ${quoted(original)} to ${quoted(corrected)}`,
      ),
    ...updates
      .slice(0, MAX_CHANGES)
      .map(
        ({ rfc, section, text }) =>
          `A later RFC bears on this (${idOf(documentId(rfc), section)}): ${quoted(text)}`,
      ),
    ...(left > 0 ? [`${left} more errata or later changes bear on it; a subsection shows its own.`] : []),
  ];
}
