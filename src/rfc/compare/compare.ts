/** What changed between a document and those that replace it. The result is plain JSON. */
import { defaultRules, type Document, type Item } from '../document/document';
import type { DocumentName } from '../document/id';
import { type Level, strengthOf } from '../language/keywords';
import { removalNotice } from './notices';
import { isUnsure, pairRaised, pairRules, type RulePair } from './pairs';
import { changedProse, type StoredProseChange } from './prose-changes';
import { type ComparedRule, rulesOf } from './rules';
import { sectionCandidates } from './section-clues';
import { isClearMove, placeSections } from './sections';
import { matchSentences, sameSentence } from './sentence-matches';
import {
  type LinkedText,
  linked,
  type Pause,
  type SectionText,
  type SentenceMatch,
  Side,
  type SideUnit,
} from './side';
import { similarSentence } from './similar';

/** In the order in which they are listed. The last is only counted. */
export const CHANGE_KINDS = ['levelChanged', 'removed', 'added', 'reworded', 'unchanged'] as const;

export interface QuotedRule extends SectionText {
  id: string;
  level: Level;
  /** The sentence before it, where `text` cannot be understood alone. */
  context?: string;
  items?: Item[];
  inferred?: true;
}

export interface RuleChange {
  kind: (typeof CHANGE_KINDS)[number];
  before?: QuotedRule;
  after?: QuotedRule;
  /** The two may be different rules. */
  unsure?: true;
  /** All that is kept of an unchanged rule. */
  same?: { oldId: string; rfc: DocumentName; id: string };
  /** For a rule without a pair, the sentence on the other side that says it in other words or with no keyword. */
  similar?: LinkedText;
  /** The sections of the old document that this concerns, by index. */
  origins: number[];
}

interface SectionMove {
  from: string;
  to: { rfc: DocumentName; section: string; title: string; unsure?: true }[];
  notice?: LinkedText;
}

export interface Comparison {
  /** One per section of the old document. */
  sections: SectionMove[];
  /** The old sections with one destination, which kept half of the text, or the title and some of it. */
  clearMoves: number[];
  changes: RuleChange[];
  sentences: StoredProseChange[];
  /** For each section of the successors, the old ones that went there. */
  origins: number[][];
}

export async function compareDocuments(from: Document, to: Document[], pause: Pause): Promise<Comparison> {
  const before = new Side([from]);
  await pause(Infinity);
  const after = new Side(to);
  await pause(Infinity);
  await matchSentences(before, after, pause);
  placeSections(before, await sectionCandidates(before, after, pause));
  const origins = originsOf(before, after);

  const [oldRules, newRules] = [rulesOf(before, defaultRules), rulesOf(after, defaultRules)];
  // A lower-case rule may well be in lower case still.
  const rulesToday = from.hasKeywords ? newRules : rulesOf(after, (_, all) => all);
  await pause(Infinity);
  const pairs = await pairRules(oldRules, rulesToday, pause);
  const kept = new Set([...pairs.values()].map((pair) => pair.after.requirement));
  const unpaired = newRules.filter(({ requirement }) => !kept.has(requirement));
  const lowerCase = from.hasKeywords && unpaired.length > 0 ? changedLowerCaseRules(before, after) : [];
  const raised = await pairRaised(lowerCase, unpaired, pause);

  const changes: RuleChange[] = [];
  for (const old of oldRules) {
    const pair = pairs.get(old);
    if (pair) changes.push(changeOf(pair));
    else {
      const similar = similarSentence(old, before, after);
      changes.push({ kind: 'removed', before: quote(old), similar, origins: [old.node.index] });
      await pause(old.requirement.fullContext.length);
    }
  }
  const sources = sourcesOf(before);
  const rules = [...oldRules, ...newRules];
  for (const rule of unpaired) {
    const [pair, source] = [raised.get(rule), sources.get(rule.unit)?.item];
    const concerned = [...(origins[rule.node.index] ?? []), ...(source ? [source.node.index] : [])];
    if (pair) rules.push(pair.before);
    changes.push(
      pair
        ? changeOf(pair)
        : { kind: 'added', after: quote(rule), similar: source && linked(source), origins: concerned },
    );
  }
  changes.sort((a, b) => CHANGE_KINDS.indexOf(a.kind) - CHANGE_KINDS.indexOf(b.kind));

  const sections = before.nodes.map((old) => ({
    from: old.address.section,
    to: old.wentTo.map((node) => ({
      ...node.address,
      title: node.section.title,
      unsure: old.grade === 'unsure' || undefined,
    })),
    notice: removalNotice(old, after),
  }));
  const sentences = await changedProse(before, after, rules, pause);
  const clearMoves = before.nodes.filter(isClearMove).map(({ index }) => index);
  return { sections, clearMoves, changes, sentences, origins };
}

/** A lower-case "may" is mostly plain English. */
function changedLowerCaseRules(before: Side, after: Side): ComparedRule[] {
  return rulesOf(before, (_, requirements) =>
    requirements.filter(
      ({ inferred, level, text }) =>
        inferred && strengthOf(level) !== 'may' && after.copiesOf(text).length === 0,
    ),
  );
}

/** A new subsection belongs with its parent's. */
function originsOf(before: Side, { nodes }: Side): number[][] {
  const origins = nodes.map((): number[] => []);
  for (const old of before.nodes) for (const { index } of old.wentTo) origins[index]?.push(old.index);
  for (const { index, parent } of nodes) {
    if (parent && origins[index]?.length === 0) origins[index] = origins[parent.index] ?? [];
  }
  return origins;
}

/** For a new sentence, the old one that it was most likely made of. */
function sourcesOf({ units }: Side): Map<SideUnit, SentenceMatch> {
  const sources = new Map<SideUnit, SentenceMatch>();
  // Of equal matches, a word-for-word copy wins.
  const isCopied = ({ text, matches }: SideUnit): number => Number(matches?.[0]?.item.text === text);
  for (const old of units.toSorted((a, b) => isCopied(b) - isCopied(a))) {
    const now = old.isProse && sameSentence(old);
    if (now && now.score > (sources.get(now.item)?.score ?? 0)) sources.set(now.item, { ...now, item: old });
  }
  return sources;
}

function changeOf(pair: RulePair): RuleChange {
  const { before: old, after: current } = pair;
  const [before, after, origins] = [quote(old), quote(current), [old.node.index]];
  const citesAnother = old.cites.length > 0 && current.cites.some((rfc) => !old.cites.includes(rfc));
  if (old.wording === current.wording && !citesAnother)
    return { kind: 'unchanged', same: { oldId: before.id, rfc: after.rfc, id: after.id }, origins };
  const kind = pair.keepsForce ? 'reworded' : 'levelChanged';
  return { kind, before, after, unsure: isUnsure(pair) || undefined, origins };
}

function quote({ requirement, node, context }: ComparedRule): QuotedRule {
  const { id, level, text, items, inferred } = requirement;
  return { ...node.address, id, level, text, context, items, inferred };
}
