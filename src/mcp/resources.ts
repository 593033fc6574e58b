/** RFCs as resources, for clients in which the user attaches context by hand. */
import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from '@modelcontextprotocol/server';
import type { Env } from '../env';
import { Refusal, shown } from '../platform/errors';
import type { Caller } from '../platform/rate-limit';
import { erratumUrl } from '../rfc/document/erratum';
import { escapeInline, escapeMarkdown } from '../rfc/render/markdown/escape';
import { withArguments } from '../tools/call';
import { getRfcStructure } from '../tools/get-rfc-structure';
import { sectionMarkdown } from '../tools/get-section';
import { type OpenRfc, openRfc, provenance, titleOf } from '../tools/open-rfc';
import { sectionScope } from '../tools/select-sections';
import { RFCXML_ELEMENTS } from './rfcxml-elements';

const SCHEMA_URI = 'rfcxml://schema';
const MARKDOWN = 'text/markdown';
// "rfc://9110", "rfc://9110/15.4.8", "rfc://793/GLOSSARY"
const RFC_URI = /^rfc:\/\/([^/]+)(?:\/(.*))?$/;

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
      `There is no resource ${shown(uri)}. Ask for ${SCHEMA_URI}, rfc://9110 or rfc://9110/15.4.8.`,
    );
  try {
    const reader = { name: 'resources/read', input: getRfcStructure.input };
    const text = await withArguments(
      reader,
      { rfc: number, section: section && decoded(section) },
      env,
      caller,
      async (args, context) => {
        const rfc = await openRfc(context, args.rfc);
        const body =
          args.section === undefined
            ? outline(rfc)
            : [...errataWarning(rfc, args.section), sectionMarkdown(rfc.document, args.section)];
        return [...heading(rfc), ...body].join('\n\n');
      },
    );
    return { contents: [{ uri, mimeType: MARKDOWN, text }] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isNotFound = error.kind === 'absent' || error.kind === 'argument';
    throw isNotFound
      ? new ResourceNotFoundError(uri, error.message)
      : new ProtocolError(ProtocolErrorCode.InternalError, error.message);
  }
}

/** A stray "%" is left as it is, and then names no section. */
function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function heading(rfc: OpenRfc): string[] {
  const { _standing: standing, _sourceNote } = provenance(rfc);
  const listed = (label: string, numbers?: number[]): string | undefined =>
    numbers && `${label} RFC ${numbers.join(', ')}.`;
  const sentences = [
    `Status: ${standing.status}.`,
    listed('Obsoleted by', standing.obsoletedBy),
    listed('In force today:', standing.current),
    listed('Updated by', standing.updatedBy),
    _sourceNote,
  ];
  return [`# RFC ${rfc.document.number}: ${escapeInline(titleOf(rfc))}`, sentences.filter(Boolean).join(' ')];
}

function outline({ document: { number, front, sections } }: OpenRfc): string[] {
  const lines = sections.map(
    (section) =>
      `${'  '.repeat(section.depth - 1)}- ${escapeMarkdown([section.number, section.title].filter(Boolean).join(' '))}`,
  );
  return [
    escapeMarkdown(front.abstract ?? ''),
    `## Sections\n\nEach is at rfc://${number}/{section}.`,
    lines.join('\n'),
  ].filter(Boolean);
}

function errataWarning({ document, errata }: OpenRfc, section: string | number): string[] {
  const inScope = sectionScope(document, section);
  const verified = errata.filter(
    ({ status, sectionIndexes }) => status === 'verified' && sectionIndexes.some(inScope),
  );
  return verified.length > 0
    ? [`Verified errata correct the text below: ${verified.map(({ id }) => erratumUrl(id)).join(', ')}`]
    : [];
}
