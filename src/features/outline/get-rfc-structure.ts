import { z } from 'zod';
import type { Document } from '../../rfc/document/document';
import type { Block, Section } from '../../rfc/document/model';
import { derived } from '../../rfc/support/derived';
import { ancestorsOf, sectionAt } from '../../rfc/document/sections';
import { splitBlock } from '../../rfc/outline/split-block';
import { cursorArgument, flag, integer, rfcArgument, sectionArgument } from '../../kit/tools/arguments';
import { openDocument } from '../../kit/open-document';
import { jsonSize, MAX_ITEM_CHARACTERS, paginate } from '../../kit/tools/paging';
import { CONTENT_BLOCK, type ContentBlock, presentBlock } from './content-blocks';
import { describeMetadata, METADATA, metadataWarning } from '../../kit/metadata';
import { sectionScope, selectSections } from '../../kit/sections';
import { pagedOutput, provenance } from '../../kit/tools/provenance';
import { defineTool } from '../../kit/tools/tool';

/** A block grows a little when presented, and shares its page with the headings above it. */
const MAX_BLOCK_CHARACTERS = MAX_ITEM_CHARACTERS / 2;
/** `,"content":[],"subsections":[]` */
const NESTING_CHARACTERS = 30;

const OUTLINE_NODE = z
  .object({
    number: z.string().optional(),
    title: z.string(),
    anchor: z.string().optional(),
    content: z.array(CONTENT_BLOCK).optional(),
    get subsections(): z.ZodOptional<z.ZodArray<typeof OUTLINE_NODE>> {
      return z.array(OUTLINE_NODE).optional();
    },
  })
  .meta({ id: 'OutlineNode' });
type OutlineNode = z.infer<typeof OUTLINE_NODE>;

/** What a page is made of: a section's heading, or one of its blocks. */
interface OutlinePiece {
  index: number;
  block?: Block;
}

/** The headings that a piece opens on its page, and its content. */
interface PagePiece {
  headings: { depth: number; node: OutlineNode }[];
  content: ContentBlock[];
}

export const getRfcStructure = defineTool({
  name: 'get_rfc_structure',
  title: 'Get RFC structure',
  description:
    "Gives an RFC's title, date, status and outline. Start here with an RFC that you do not know: it shows the section numbers that the other tools take, and whether the RFC has been replaced. To read a section, prefer get_section.",
  input: z.strictObject({
    rfc: rfcArgument,
    includeContent: flag.optional().describe("Also each section's blocks; large"),
    includeAuthors: flag.optional(),
    section: sectionArgument,
    depth: integer(1, 20).optional().describe('Levels of the outline to give'),
    cursor: cursorArgument,
  }),
  output: pagedOutput({
    metadata: METADATA,
    sections: z.array(OUTLINE_NODE),
    referenceCount: z.object({ normative: z.number(), informative: z.number() }),
  }),

  async run(args, context) {
    const isOutline = !args.includeContent && args.section === undefined;
    const open = await openDocument(context.library, args.rfc, { needs: 'nothing', isOutline });
    const { document } = open;
    const inScope = sectionScope(document, args.section);
    const topDepth =
      args.section === undefined
        ? 1
        : sectionAt(document.sections, selectSections(document, args.section)[0]).depth;
    const pieces = document.sections.flatMap(({ depth }, index): OutlinePiece[] => {
      if (!inScope(index) || depth >= topDepth + (args.depth ?? Infinity)) return [];
      const blocks = args.includeContent ? pageableBlocks(sectionAt(document.sections, index)) : [];
      return [{ index }, ...blocks.map((block) => ({ index, block }))];
    });

    const metadata = describeMetadata(open, args.includeAuthors);
    const normative = document.references.filter(({ kind }) => kind === 'normative').length;
    const rest = {
      referenceCount: { normative, informative: document.references.length - normative },
      ...provenance(open, [metadataWarning(metadata, open)]),
    };
    const { items, nextCursor } = paginate(context, pieces, {
      envelope: { rfc: args.rfc.name, metadata, ...rest },
      present: ({ index, block }, isFirst): PagePiece => {
        // A page that starts inside the tree repeats the headings above its first piece.
        const above = isFirst ? ancestorsOf(document.sections, index).filter(inScope) : [];
        const opened = isFirst || !block ? [...above, index] : [];
        return {
          headings: opened.map((at) => headingAt(document, at)),
          content: block ? presentBlock(block) : [],
        };
      },
      size: ({ headings, content }) =>
        headings.reduce((sum, { node }) => sum + jsonSize(node) + NESTING_CHARACTERS, jsonSize(content)),
    });
    return { rfc: args.rfc.name, metadata, sections: toTree(items), nextCursor, ...rest };
  },
});

const pageableBlocks = derived(({ blocks }: Section) =>
  blocks.flatMap((block) => splitBlock(block, MAX_BLOCK_CHARACTERS)),
);

function headingAt({ sections }: Document, index: number): PagePiece['headings'][number] {
  const { number, title, anchor, depth } = sectionAt(sections, index);
  return { depth, node: { number, title, anchor } };
}

function toTree(pieces: PagePiece[]): OutlineNode[] {
  const roots: OutlineNode[] = [];
  const open: PagePiece['headings'] = [];
  for (const { headings, content } of pieces) {
    for (const heading of headings) {
      while ((open.at(-1)?.depth ?? 0) >= heading.depth) open.pop();
      const parent = open.at(-1)?.node;
      (parent ? (parent.subsections ??= []) : roots).push(heading.node);
      open.push(heading);
    }
    const current = open.at(-1)?.node;
    if (current && content.length > 0) (current.content ??= []).push(...content);
  }
  return roots;
}
