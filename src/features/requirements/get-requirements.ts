import { z } from 'zod';
import { warning } from '../../platform/warnings';
import { openDocument } from '../../kit/open-document';
import { presentRequirement, REQUIREMENT } from './requirement';
import { countLevels, selectRequirements } from './requirements';
import { nameAt, sectionScope, selectSections } from '../../kit/sections';
import { changedSections, unreadUpdates } from '../updates/updates';
import { LEVELS } from '../../rfc/language/keywords';
import {
  choice,
  cursorArgument,
  flag,
  integer,
  levels,
  listOf,
  rfcArgument,
  sectionArgument,
  text,
} from '../../kit/tools/arguments';
import { paginate } from '../../kit/tools/paging';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

const MORE = warning(
  'more_pages',
  'There is more: send nextCursor, or use detail "brief", which fits about four times as many on a page.',
);

const COUNTS = z.partialRecord(z.enum(LEVELS), z.number());

export const getRequirements = defineTool({
  name: 'get_requirements',
  title: 'Get requirements',
  description:
    'Lists what an RFC requires: one entry for each MUST, SHOULD or MAY, with its exact sentence, whom it binds, its condition, and any errata and later changes. Use it rather than memory, to implement or review a protocol. Narrow by section, level, role or query; for more than a section or two use detail "brief".',
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionArgument,
    level: levels
      .optional()
      .describe('Exact keywords, with commas ("MUST, MUST NOT"), or "mandatory" for all binding ones'),
    role: text().optional().describe('client, server, or a role that the RFC names, such as proxy'),
    query: text(500).optional().describe('Only requirements about these words'),
    ids: listOf(text()).optional().describe('Only these, such as R-3.5-1'),
    detail: choice(['full', 'brief']).optional().describe('brief is a quarter of the size'),
    limit: integer(1, 1000).optional().describe('At most this many on the page'),
    includeInferred: flag
      .optional()
      .describe('Also lower-case rules; on by default only for an RFC without keywords'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    filter: z.object({ section: z.string(), level: z.string() }),
    stats: z.object({ total: z.number(), byLevel: COUNTS }),
    otherLevels: COUNTS.optional().describe('What the level filter hid'),
    requirements: z.array(REQUIREMENT),
  }),

  async run({ rfc, detail, limit, ...filters }, context) {
    const open = await openDocument(context.library, rfc, { ranksPassages: Boolean(filters.query) });
    const { document } = open;
    const { selected, otherLevels, ...selection } = selectRequirements(document, filters);
    const { section, level = LEVELS } = filters;
    const changed = section === undefined ? [] : changedSections(open, sectionScope(document, section));
    const warnings = [...selection.warnings, ...unreadUpdates(open), ...changed];
    const summary = {
      rfc: rfc.name,
      filter: {
        section: section === undefined ? 'all' : nameAt(document, selectSections(document, section)[0]),
        level: level.length === LEVELS.length ? 'all' : level.join(', '),
      },
      stats: { total: selected.length, byLevel: countLevels(selected) },
      otherLevels: otherLevels.length > 0 ? countLevels(otherLevels) : undefined,
    };
    const { items, nextCursor } = paginate(context, selected, {
      envelope: { ...summary, ...provenance(open, warnings) },
      present: (requirement) => presentRequirement(open, requirement, detail),
      limit,
    });
    const isFull = nextCursor !== undefined && detail !== 'brief' && items.length !== limit;
    return {
      ...summary,
      requirements: items,
      nextCursor,
      ...provenance(open, [...warnings, isFull && MORE]),
    };
  },
});
