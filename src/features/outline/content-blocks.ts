/** A content block as get_rfc_structure gives it. */
import { z } from 'zod';
import type { Block, List, ListItem } from '../../rfc/document/model';

const optionalText = z.string().optional();

const CONTENT_ITEM = z.object({
  marker: optionalText,
  term: optionalText,
  /** Its first paragraph. */
  content: z.string(),
  /** Whatever follows that: more paragraphs, a nested list, a figure. */
  get blocks(): z.ZodOptional<z.ZodArray<typeof CONTENT_BLOCK>> {
    return z.array(CONTENT_BLOCK).optional();
  },
});

export const CONTENT_BLOCK = z
  .object({
    type: z.enum(['text', 'list', 'sourcecode', 'artwork', 'table']),
    content: optionalText,
    language: optionalText,
    caption: optionalText,
    style: z.enum(['symbols', 'numbers', 'letters', 'hanging']).optional(),
    items: z.array(CONTENT_ITEM).optional(),
    headers: z.array(z.string()).optional(),
    rows: z.array(z.array(z.string())).optional(),
    aside: z.literal(true).optional().describe('Part of a note or quotation that is set off from the text'),
  })
  .meta({ id: 'ContentBlock' });
export type ContentBlock = z.infer<typeof CONTENT_BLOCK>;

export function presentBlock(block: Block): ContentBlock[] {
  switch (block.type) {
    case 'aside':
      return block.blocks.flatMap(presentBlock).map((inner) => ({ ...inner, aside: true }));
    case 'list':
      return [{ type: 'list', style: styleOf(block), items: block.items.map(presentItem) }];
    case 'table': {
      const [headers = [], ...moreHeaders] = block.header;
      return [{ type: 'table', caption: block.caption, headers, rows: [...moreHeaders, ...block.rows] }];
    }
    case 'text':
      return [{ type: 'text', content: block.text }];
    default:
      return [{ type: block.type, language: block.language, caption: block.caption, content: block.text }];
  }
}

function styleOf({ style, items }: List): ContentBlock['style'] {
  if (style === 'ordered') return /\d/.test(items[0]?.marker ?? '') ? 'numbers' : 'letters';
  return style === 'bullet' ? 'symbols' : 'hanging';
}

function presentItem({ marker, term, blocks }: ListItem): z.infer<typeof CONTENT_ITEM> {
  const [first] = blocks;
  const rest = (first?.type === 'text' ? blocks.slice(1) : blocks).flatMap(presentBlock);
  return {
    marker,
    term,
    content: first?.type === 'text' ? first.text : '',
    blocks: rest.length > 0 ? rest : undefined,
  };
}
