/** A content block as get_rfc_structure gives it. */
import { z } from 'zod';
import type { Block, List, ListItem } from '../../rfc/document/model';

const LIST_STYLES = ['symbols', 'numbers', 'letters', 'hanging'] as const;

interface ContentItem {
  marker?: string;
  term?: string;
  /** Its first paragraph. */
  content: string;
  /** Whatever follows that: more paragraphs, a nested list, a figure. */
  blocks?: ContentBlock[];
}

export interface ContentBlock {
  type: 'text' | 'list' | 'sourcecode' | 'artwork' | 'table';
  content?: string;
  language?: string;
  caption?: string;
  style?: (typeof LIST_STYLES)[number];
  items?: ContentItem[];
  headers?: string[];
  rows?: string[][];
  aside?: true;
}

const optionalText = z.string().optional();

export const CONTENT_BLOCK: z.ZodType<ContentBlock, ContentBlock> = z
  .object({
    type: z.enum(['text', 'list', 'sourcecode', 'artwork', 'table']),
    content: optionalText,
    language: optionalText,
    caption: optionalText,
    style: z.enum(LIST_STYLES).optional(),
    get items() {
      const item = {
        marker: optionalText,
        term: optionalText,
        content: z.string(),
        blocks: z.array(CONTENT_BLOCK).optional(),
      };
      return z.array(z.object(item)).optional();
    },
    headers: z.array(z.string()).optional(),
    rows: z.array(z.array(z.string())).optional(),
    aside: z.literal(true).optional().describe('Part of a note or quotation that is set off from the text'),
  })
  .meta({ id: 'ContentBlock' });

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

function presentItem({ marker, term, blocks }: ListItem): ContentItem {
  const [first] = blocks;
  const rest = (first?.type === 'text' ? blocks.slice(1) : blocks).flatMap(presentBlock);
  return {
    marker,
    term,
    content: first?.type === 'text' ? first.text : '',
    blocks: rest.length > 0 ? rest : undefined,
  };
}
