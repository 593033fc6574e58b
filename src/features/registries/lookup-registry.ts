import { z } from 'zod';
import { lookUpRegistry, REGISTRY_ANSWER } from './registry';
import { readRegistryName } from '../../rfc/registries/known';
import { cursorArgument, documentName, integer, named, text } from '../../kit/tools/arguments';
import { offsetOf, paginate } from '../../kit/tools/paging';
import { NOTES, notes } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

export const lookupRegistry = defineTool({
  name: 'lookup_registry',
  title: 'Look up an IANA registry',
  description:
    "Finds a protocol value or name in IANA's registries, and the RFC section that defines it: status and error codes, ports, header fields, media types, cipher suites, addresses. Use it rather than recall a value.",
  input: z.strictObject({
    query: text().optional().describe('Such as: TLS alert 116'),
    registry: named(
      readRegistryName,
      'Send the id of a registry, such as "http-status-codes", or of one table, such as "tls-parameters/tls-parameters-6". Words belong in query.',
    )
      .optional()
      .describe('"http-status-codes", or "ID/TABLE"; alone, lists it'),
    rfc: documentName.optional().describe('What this RFC registered'),
    limit: integer(1, 200).optional(),
    cursor: cursorArgument,
  }),
  output: REGISTRY_ANSWER.extend({ nextCursor: z.string().optional(), ...NOTES }),

  async run({ cursor, ...asked }, context) {
    const offset = offsetOf(context);
    const answer = await lookUpRegistry(context.library, { ...asked, offset });
    const { count, entries, warnings, ...about } = answer;
    const rest = { ...about, ...notes(warnings) };
    // Only this page's entries were read.
    const all = new Array<(typeof entries)[number]>(count);
    for (const [at, entry] of entries.entries()) all[offset + at] = entry;
    const { items, nextCursor } = paginate(context, all, {
      envelope: { count, ...rest },
      present: (entry) => entry,
      limit: entries.length,
    });
    return { count, entries: items, ...rest, nextCursor };
  },
});
