/** Whether a section's likeliest successor is sure enough to be written into someone's files. */
import type { Document } from '../document/document';
import { sectionAt, subtreeEnd } from '../document/sections';
import { letters } from '../language/wording';
import { resemblance } from './nearest';
import { sentencesOf } from './sentences';

/** Of the old section's pairs of words. Below it, one retitled tuning case in three was placed wrongly. */
const KEPT_SHARE = 0.3;

export interface SectionOf {
  document: Document;
  index: number;
}

/** It kept the title, or a good part of the words. */
export function isClearSuccessor(old: SectionOf, heir: SectionOf): boolean {
  return titleOf(old) === titleOf(heir) || resemblance(textOf(old), textOf(heir)) >= KEPT_SHARE;
}

function titleOf({ document, index }: SectionOf): string {
  return letters(sectionAt(document.sections, index).title);
}

function textOf({ document: { sections }, index }: SectionOf): string {
  return sections.slice(index, subtreeEnd(sections, index)).flatMap(sentencesOf).join(' ');
}
