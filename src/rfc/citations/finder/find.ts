/** The citations of RFCs in code or prose. */
import { z } from 'zod';
import { splitDraftName } from '../../document/draft';
import { isRfcNumber } from '../../document/numbers';
import { hasKeyword } from '../../language/keywords';
import { wordsIn } from '../../language/tokens';
import { findDraftNames, isDoubtfulDraft } from './drafts';
import { tomlQuotations } from './duvet-toml';
import { lineAt, offsetAt, readLines, type RunningText } from './lines';
import { findLinks } from './links';
import { markedQuotations } from './marked';
import type { RfcMention, TextSpan } from './mention';
import { findNames, isIdentifier } from './names';
import { pastedQuotation } from './pasted';
import { type Quotation, type Tie, TIES } from './quotation';
import { withSections } from './sections';

/** What a citation says of an RFC. What is doubtful counts when the RFC bears it out, and is else dropped. */
export const WRITTEN_CITATION = z.strictObject({
  rfc: z.union([z.number().refine(isRfcNumber), z.string().refine(splitDraftName)]),
  section: z.string().optional(),
  isSectionDoubtful: z.boolean().optional(),
  quote: z.string().optional(),
  /** Set where the words may as well be the writer's own. */
  looseTie: z.enum(TIES).optional(),
  /** The other sections of its list, where the quotation may stand as well. */
  alsoCited: z.array(z.string()).optional(),
});
export type WrittenCitation = z.infer<typeof WRITTEN_CITATION>;

export interface FoundCitation {
  written: WrittenCitation;
  /** From 1. */
  line: number;
  /** The type of duvet's annotation. */
  type?: string;
  /** A link and its label are two. Their spans are of the file. */
  mentions: RfcMention[];
  /** It stands inside something quoted, has a title in its label, or shares its RFC's number with other sections. */
  isUnsafeToRewrite: boolean;
}

interface Group {
  mentions: RfcMention[];
  span: TextSpan;
  hasTitle?: boolean;
  quotation?: Quotation;
}

/** Between a link and its label: "](", " | ", '">', " <", ": ", ") of ". */
const LINK_TO_LABEL = /^(?:[\s\])(<>|:,"*_`–—-]|@see|@link|of){0,10}$/;
/** Fewer words in quotation marks are a term, a value or a name. */
const MIN_WORDS: Record<Tie, number> = { said: 3, 'set off': 4, near: 5, indented: 5, unmarked: 6 };
/** "[RFC 6749 - The OAuth 2.0 Framework](https://…)", '<a href="https://…">HTTP Semantics, RFC 9110' */
const TITLE_IN_LABEL = /^[^[\]\n\f]{1,150}\]\($|^(?:">| \| )[^<>{}\n\f]{1,150}$/;
/** A whole sentence, or one with a lower-case keyword. An example or a message in quotation marks seldom is. */
const LIKE_A_RULE = /^[A-Z]\S*(?:\s+\S+){5,}\.$|^(?=(?:\S+\s+){6}).*\b(?:must|shall|should)\b/s;

export function findCitations(source: string): FoundCitation[] {
  if (!/rfc|ietf|draft-|I-D\./i.test(source)) return [];
  const running = readLines(source);
  const cited = grouped(running.text, mentionsIn(running));
  attachQuotations(running, cited);
  const groups = withTomlQuotations(running.text, cited);
  // What an RFC cites in the words that are quoted from it is not the writer's citation.
  const quoted = new Uint8Array(running.text.length);
  for (const { quotation } of groups)
    if (quotation) quoted.fill(isSure(quotation) ? 2 : 1, ...quotation.span);
  return groups
    .filter((group) => quoted[group.span[0]] !== 2 && !isSilenced(running, group))
    .flatMap((group) => citationsOf(running, group, quoted[group.span[0]] === 1));
}

/** On any of its lines, those of its quotation too. */
function isSilenced(running: RunningText, { span, quotation }: Group): boolean {
  const ends = [...span, ...(quotation?.span ?? [])];
  const [first, last] = [lineAt(running, Math.min(...ends)), lineAt(running, Math.max(...ends) - 1)];
  const { lines } = running;
  return lines
    .slice(first, last + 1)
    .some(({ silences }, at) => silences === 'itself' || lines[first + at - 1]?.silences === 'next');
}

function mentionsIn(running: RunningText): RfcMention[] {
  const { links, addresses } = findLinks(running.text);
  const inAddress = new Uint8Array(running.text.length);
  for (const span of addresses) inAddress.fill(1, ...span);
  let free = 0;
  const names = [...findNames(running), ...findDraftNames(running.text)];
  return [...links, ...names.filter(({ span }) => !inAddress[span[0]])]
    .filter(({ rfc }) => typeof rfc === 'string' || isRfcNumber(rfc))
    .sort((a, b) => a.span[0] - b.span[0])
    .map((bare) => {
      const mention = withSections(running.text, bare, free);
      free = mention.span[1];
      return mention;
    })
    .filter((mention) => !isIdentifier(running, mention) && !isDoubtfulDraft(mention));
}

/** A link and its label are one citation, unless they name different sections. */
function grouped(text: string, mentions: RfcMention[]): Group[] {
  const groups: Group[] = [];
  const sectionsOf = ({ sections }: RfcMention): string => sections.map(({ name }) => name).join();
  for (const mention of mentions) {
    const group = groups.at(-1);
    const other = group?.mentions.length === 1 ? group.mentions[0] : undefined;
    const between = text.slice(other?.span[1] ?? mention.span[0], mention.span[0]);
    const isSame =
      other?.rfc === mention.rfc &&
      (other.form === 'words') !== (mention.form === 'words') &&
      (sectionsOf(other) === sectionsOf(mention) || !sectionsOf(other) || !sectionsOf(mention)) &&
      (LINK_TO_LABEL.test(between) || TITLE_IN_LABEL.test(between));
    if (group && isSame) {
      group.mentions.push(mention);
      group.hasTitle = !LINK_TO_LABEL.test(between);
      group.span = [group.span[0], mention.span[1]];
    } else groups.push({ mentions: [mention], span: mention.span });
  }
  return groups;
}

function attachQuotations(running: RunningText, groups: Group[]): void {
  const offers = groups.flatMap((group, at) => {
    const bounds: TextSpan = [groups[at - 1]?.span[1] ?? 0, groups[at + 1]?.span[0] ?? Infinity];
    return [...markedQuotations(running, group.span, bounds), pastedQuotation(running, group.span, bounds)]
      .filter((quotation) => quotation !== undefined)
      .filter(hasEnoughWords)
      .map((quotation) => {
        const from = Math.min(group.span[1], quotation.span[1]);
        const to = Math.max(group.span[0], quotation.span[0]);
        return { group, quotation, distance: lineAt(running, to) - lineAt(running, from) };
      });
  });
  const taken = new Set<number>();
  offers.sort(
    (a, b) => TIES.indexOf(b.quotation.tie) - TIES.indexOf(a.quotation.tie) || a.distance - b.distance,
  );
  for (const { group, quotation } of offers) {
    if (group.quotation || taken.has(quotation.span[0])) continue;
    group.quotation = quotation;
    taken.add(quotation.span[0]);
  }
}

/** Each becomes a citation on its own line, in the place of the target that it shares with others. */
function withTomlQuotations(text: string, groups: Group[]): Group[] {
  const byStart = new Map(groups.map((group) => [group.span[0], group]));
  const quotations = tomlQuotations(text);
  const own = quotations.flatMap(({ target, key, quotation }): Group[] => {
    const mentions = byStart.get(target)?.mentions;
    return mentions ? [{ mentions, span: [key, key + 1], quotation }] : [];
  });
  for (const { target } of quotations) byStart.delete(target);
  return [...byStart.values(), ...own].sort((a, b) => a.span[0] - b.span[0]);
}

function hasEnoughWords({ text, tie, isAnnotation }: Quotation): boolean {
  const words = text.split(/\s+/).filter((word) => wordsIn(word).length > 0);
  return words.length >= (isAnnotation ? 1 : MIN_WORDS[tie]);
}

function isSure({ text, tie }: Quotation): boolean {
  return tie === 'said' || (tie === 'set off' && (hasKeyword(text) || LIKE_A_RULE.test(text)));
}

function citationsOf(
  running: RunningText,
  { mentions, span, hasTitle = false, quotation }: Group,
  isQuoted: boolean,
): FoundCitation[] {
  const inFile = ([start, end]: TextSpan): TextSpan => [
    offsetAt(running, start),
    offsetAt(running, end - 1) + 1,
  ];
  const { rfc = 0, sections = [] } = mentions.find((each) => each.sections.length > 0) ?? mentions[0] ?? {};
  const shared = {
    line: lineAt(running, span[0]) + 1,
    type: quotation?.type,
    isUnsafeToRewrite: isQuoted || hasTitle || sections.length > 1,
    mentions: mentions.map((mention) => ({
      ...mention,
      span: inFile(mention.span),
      digits: inFile(mention.digits),
      sections: mention.sections.slice(0, 1).map((section) => ({ ...section, span: inFile(section.span) })),
    })),
  };
  const quoted = quotation && {
    quote: quotation.text,
    looseTie: isSure(quotation) ? undefined : quotation.tie,
    alsoCited: sections.slice(1).map(({ name }) => name),
  };
  return (sections.length > 0 ? sections : [undefined]).map((section, at) => ({
    ...shared,
    written: { rfc, section: section?.name, isSectionDoubtful: section?.isDoubtful, ...(at === 0 && quoted) },
  }));
}
