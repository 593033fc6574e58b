import { z } from 'zod';
import { Refusal, shown } from '../platform/errors';
import { type Document, lacksKeywords, type Level, LEVELS, type Requirement } from '../rfc/document/document';
import { queryFilter } from '../rfc/answer/statements/query';
import {
  choice,
  cursorArgument,
  flag,
  integer,
  levels,
  listOf,
  optional,
  rfcArgument,
  sectionArgument,
  text,
} from './arguments';
import { openRfc, PROVENANCE, provenance } from './open-rfc';
import { paginate } from './paging';
import { presentRequirement, REQUIREMENT } from './present-requirement';
import { INFERRED_NOTE, selectRole } from './requirement-filters';
import { nameAt, sectionScope, selectSections } from './select-sections';
import { defineTool } from './tool';

const BRIEF_NOTE =
  'There is more: send nextCursor, or use detail "brief", which fits about four times as many on a page.';

const COUNTS = z.partialRecord(z.enum(LEVELS), z.number());

export const getRequirements = defineTool({
  name: 'get_requirements',
  title: 'Get requirements',
  description:
    'Lists what an RFC requires: one entry for each MUST, SHOULD or MAY, with its exact sentence, whom it binds, its condition, and any errata. Use it before implementing or reviewing part of a protocol. Narrow by section, level, role or query; for more than a section or two use detail "brief".',
  input: z.strictObject({
    rfc: rfcArgument,
    section: sectionArgument,
    level: optional(
      levels,
      'A keyword, matched exactly (MUST is not MUST NOT), a list of them, or "mandatory" for all binding ones',
    ),
    role: optional(text(), 'client, server, or a role that the RFC names, such as proxy'),
    query: optional(text(500), 'Only requirements about these words'),
    ids: optional(listOf(text()), 'Only these, such as R-3.5-1'),
    detail: optional(choice(['full', 'brief']), 'brief is a quarter of the size'),
    limit: optional(integer(1, 1000), 'At most this many on the page'),
    includeInferred: optional(flag, 'Also lower-case rules; on by default only for an RFC without keywords'),
    cursor: cursorArgument,
  }),
  output: z.object({
    rfc: z.number(),
    filter: z.object({ section: z.string(), level: z.string() }),
    stats: z.object({ total: z.number(), byLevel: COUNTS }),
    otherLevels: COUNTS.optional().describe('What the level filter hid'),
    requirements: z.array(REQUIREMENT),
    nextCursor: z.string().optional(),
    ...PROVENANCE,
  }),

  async run(args, context) {
    const rfc = await openRfc(context, args.rfc);
    const { document } = rfc;
    const infersByDefault = args.includeInferred === undefined && lacksKeywords(document);
    const showsInferred = args.includeInferred ?? (infersByDefault || Boolean(args.ids?.length));
    const inScope = sectionScope(document, args.section);
    const bindsRole = selectRole(document, args.role);
    const isAbout = args.query ? queryFilter(document, args.query) : () => true;
    const candidates = withIds(document, args.ids).filter(
      (requirement) =>
        inScope(requirement.sectionIndex) &&
        (showsInferred || !requirement.inferred) &&
        bindsRole(requirement) &&
        isAbout(requirement),
    );
    const wanted: readonly Level[] = args.level ?? LEVELS;
    const selected = candidates.filter(({ level }) => wanted.includes(level));
    const hidden = candidates.filter(({ level }) => !wanted.includes(level));

    const summary = {
      rfc: args.rfc,
      filter: {
        section:
          args.section === undefined ? 'all' : nameAt(document, selectSections(document, args.section)[0]),
        level: wanted.length === LEVELS.length ? 'all' : wanted.join(', '),
      },
      stats: { total: selected.length, byLevel: countLevels(selected) },
      otherLevels: hidden.length > 0 ? countLevels(hidden) : undefined,
    };
    const inferredNote = infersByDefault && INFERRED_NOTE;
    const { items, nextCursor } = paginate(context, selected, {
      envelope: { ...summary, ...provenance(rfc, inferredNote) },
      present: (requirement) => presentRequirement(rfc, requirement, args.detail),
      limit: args.limit,
    });
    const isFull = nextCursor !== undefined && args.detail !== 'brief' && items.length !== args.limit;
    return {
      ...summary,
      requirements: items,
      nextCursor,
      ...provenance(rfc, inferredNote, isFull && BRIEF_NOTE),
    };
  },
});

function withIds({ number, requirements }: Document, ids: string[] = []): Requirement[] {
  if (ids.length === 0) return requirements;
  const wanted = new Set(ids.map((id) => id.toLowerCase()));
  const found = requirements.filter(({ id }) => wanted.has(id.toLowerCase()));
  const unknown = ids.find(
    (id) => !found.some((requirement) => requirement.id.toLowerCase() === id.toLowerCase()),
  );
  if (unknown === undefined) return found;
  throw new Refusal(
    'argument',
    `RFC ${number} has no requirement ${shown(unknown)}. An id is R-<section>-<n>; ask for the section to see its ids.`,
  );
}

function countLevels(requirements: Requirement[]): Partial<Record<Level, number>> {
  const counts: Partial<Record<Level, number>> = {};
  for (const { level } of requirements) counts[level] = (counts[level] ?? 0) + 1;
  return counts;
}
