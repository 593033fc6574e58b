/** What an answer leaves out or cannot vouch for. Code decides by `code`, never by the wording. */
import type { UserMessage } from './errors';

/** The same call may soon answer without these, so an answer that has one is not cached. */
const TEMPORARY = [
  'xml_out_of_reach',
  'standing_unknown',
  'errata_unknown',
  'updates_unknown',
  'references_unknown',
  'citing_incomplete',
  'graph_incomplete',
  'index_not_loaded',
  'import_out_of_reach',
  'citations_unchecked',
  'successors_unread',
] as const;

type LastingCode =
  | 'read_from_text'
  | 'work_in_progress'
  | 'inferred_rules'
  | 'inferred_left_out'
  | 'role_inferred'
  | 'metadata_missing'
  | 'nothing_found'
  | 'unassigned'
  | 'more_pages'
  | 'cut_short'
  | 'section_ambiguous'
  | 'subsections_left_out'
  | 'errata_unplaced'
  | 'updates_unplaced'
  | 'partial_index'
  | 'query_ignored'
  | 'obsolete_left_out'
  | 'other_successors'
  | 'paired_by_wording'
  | 'no_such_section'
  | 'no_quotation'
  | 'quotation_differs'
  | 'changed_by_erratum'
  | 'changed_by_update'
  | 'no_verdict'
  | 'syntax_only'
  | 'vector_left_out'
  | 'decoded_alone'
  | 'other_byte_order'
  | 'import_inferred'
  | 'implied_space'
  | 'rule_ambiguous';

type WarningCode = (typeof TEMPORARY)[number] | LastingCode;

export interface Warning extends UserMessage {
  code: WarningCode;
}

export type MaybeWarning = Warning | false | undefined;

export function warning(code: WarningCode, text: string, advice?: string): Warning {
  return { code, text, advice };
}

/** Those that apply: `warnings(isCut && warning(…))`. */
export function warnings(...candidates: MaybeWarning[]): Warning[] {
  return candidates.filter((each) => typeof each === 'object');
}

export function isTemporary({ code }: { code: string }): boolean {
  return TEMPORARY.some((temporary) => temporary === code);
}
