/** `section: "all"`, which is also how a reply's `filter` says that there was none. */
import { z } from 'zod';
import type { Library } from '../../store/library/library';
import { findSections } from '../sections';
import { isDocumentId } from '../../rfc/document/id';
import type { Tool } from './tool';

const ALL = 'all';

/** Unsets such an argument, unless the document has a section of that name, as SPF's has for its mechanism "all". */
export async function unsetAllSections(
  library: Library,
  tool: Tool,
  args: Record<string, unknown>,
): Promise<void> {
  const id = args.rfc ?? args.from;
  for (const name of ['section', 'sections']) {
    const isAll = [args[name]].flat().some((each) => typeof each === 'string' && each.toLowerCase() === ALL);
    if (!isAll || !(tool.input.shape[name] instanceof z.ZodOptional) || !isDocumentId(id)) continue;
    if (findSections((await library.get(id)).document, ALL).length === 0) delete args[name];
  }
}
