/** RFCs as resources, for clients in which the user attaches context by hand. */
import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { Refusal, quoteValue, unlessThrown } from '../../platform/errors';
import type { Caller } from '../../platform/rate-limit';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { runCall } from '../../kit/run';
import { sectionText } from './section-text';
import { erratumUrl } from '../../rfc/document/erratum';
import { listRfcs } from '../../rfc/document/id';
import { escapeInline, escapeMarkdown } from '../../rfc/document/escape-markdown';
import { readArguments, rfcArgument, sectionArgument } from '../../kit/tools/arguments';
import { RFCXML_ELEMENTS } from './rfcxml-elements';

const SCHEMA_URI = 'rfcxml://schema';
const MARKDOWN = 'text/markdown';
// "rfc://9110", "rfc://9110/15.4.8", "rfc://793/GLOSSARY"
const RFC_URI = /^rfc:\/\/([^/]+)(?:\/(.*))?$/;
const URI_PARTS = z.object({ rfc: rfcArgument, section: sectionArgument });

export const RESOURCES = [
  {
    uri: SCHEMA_URI,
    name: 'rfcxml-schema',
    title: 'RFCXML elements',
    description: 'The RFCXML elements that matter, and what each becomes',
    mimeType: 'application/json',
  },
];

export const RESOURCE_TEMPLATES = [
  {
    uriTemplate: 'rfc://{number}',
    name: 'rfc',
    title: 'An RFC',
    description: 'Its standing, abstract and outline',
    mimeType: MARKDOWN,
  },
  {
    uriTemplate: 'rfc://{number}/{section}',
    name: 'rfc-section',
    title: 'A section of an RFC',
    description: 'Its whole text, with its subsections',
    mimeType: MARKDOWN,
  },
];

export async function readResource(uri: string, env: Env, caller: Caller): Promise<ReadResourceResult> {
  if (uri === SCHEMA_URI)
    return { contents: [{ uri, mimeType: 'application/json', text: JSON.stringify(RFCXML_ELEMENTS) }] };
  const [, number, section] = RFC_URI.exec(uri) ?? [];
  if (!number)
    throw new ResourceNotFoundError(
      uri,
      `There is no resource ${quoteValue(uri)}. Ask for ${SCHEMA_URI}, rfc://9110 or rfc://9110/15.4.8.`,
    );
  try {
    const text = await runCall('resources/read', env, caller, async (library) => {
      // A stray "%" is left as it is, and then names no section.
      const decoded = section && unlessThrown(() => decodeURIComponent(section));
      const parts = readArguments(URI_PARTS, { rfc: number, section: decoded ?? section });
      const open = await openDocument(library, parts.rfc, {
        needs: parts.section === undefined ? 'nothing' : 'updaters',
      });
      return [
        ...heading(open),
        ...(parts.section === undefined ? outline(open) : body(open, parts.section)),
      ].join('\n\n');
    });
    return { contents: [{ uri, mimeType: MARKDOWN, text }] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isNotFound = error.kind === 'absent' || error.kind === 'argument';
    throw isNotFound
      ? new ResourceNotFoundError(uri, error.message)
      : new ProtocolError(ProtocolErrorCode.InternalError, error.message);
  }
}

function heading({ document, title, standing, warnings }: OpenDocument): string[] {
  const listed = (label: string, numbers?: number[]): string | undefined =>
    numbers && `${label} ${listRfcs(numbers)}.`;
  const sentences = [
    `Status: ${standing.status}.`,
    listed('Obsoleted by', standing.obsoletedBy),
    listed('In force today:', standing.current),
    listed('Updated by', standing.updatedBy),
    ...warnings.map(({ text }) => text),
  ];
  return [`# ${document.id.label}: ${escapeInline(title)}`, sentences.filter(Boolean).join(' ')];
}

function outline({ document: { id, front, sections } }: OpenDocument): string[] {
  const lines = sections.map(
    (section) =>
      `${'  '.repeat(section.depth - 1)}- ${escapeMarkdown([section.number, section.title].filter(Boolean).join(' '))}`,
  );
  return [
    escapeMarkdown(front.abstract ?? ''),
    `## Sections\n\nEach is at rfc://${id.name}/{section}.`,
    lines.join('\n'),
  ].filter(Boolean);
}

function body(open: OpenDocument, section: string | number): string[] {
  const { pieces, errata, updates, warnings } = sectionText(open, section);
  const links = errata.filter(({ status }) => status === 'verified').map(({ id }) => erratumUrl(id));
  return [
    ...(links.length > 0 ? [`Verified errata correct the text below: ${links.join(', ')}`] : []),
    ...(updates.length > 0
      ? [
          `Later RFCs change it, or may bear on it: ${[...new Set(updates.slice(0, 8).map(({ url }) => url))].join(', ')}`,
        ]
      : []),
    ...warnings.map(({ text }) => text),
    pieces.join(''),
  ];
}
