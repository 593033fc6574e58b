import type { Document } from '../document/document';
import { derived } from '../support/derived';
import { piecesOf } from './files';
import { vectorsOf } from './vectors';

/** It stops at the first section with a file or a vector. Appendices hold most, so it starts from the end. */
export const hasCode = derived(({ sections, format }: Document): boolean =>
  sections
    .toReversed()
    .some((section) => piecesOf(section, format === 'xml').length > 0 || vectorsOf(section).length > 0),
);
