/** What changed between a document and those that replace it. The result is plain JSON. */
import { defaultRules, type Document, type Item, lacksKeywords } from '../document/document';
import { type Level, strengthOf, sameForce } from '../language/keywords';
import { sectionName } from '../document/sections';
import { chancesOf, choose } from './choice';
import { type Counterpart, type Counterparts, findCounterparts, heirAmong } from './counterparts';
import { pairRules } from './pairs';
import { type Destinations, type Linked, linked, nameOf, type Pace, Prose, type Quoted } from './prose';
import { type ChangedSentence, changedSentences } from './prose-changes';
import { explainLoss } from './retired';
import { type Rule, rulesOf } from './rules';
import { sectionCandidates } from './section-clues';
import { mapSections, sectionChances } from './sections';
import { similarCandidates, WORTH_READING } from './similar';
import weights from './weights.json';

/** In the order in which they are listed. */
export const CHANGE_KINDS = ['levelChanged', 'removed', 'added', 'reworded'] as const;
type Kind = (typeof CHANGE_KINDS)[number] | 'unchanged';

interface QuotedRule extends Quoted {
  id: string;
  level: Level;
  /** The sentence before it, where `text` cannot be understood alone. */
  context?: string;
  items?: Item[];
  inferred?: true;
}

export interface Change {
  kind: Kind;
  before?: QuotedRule;
  after?: QuotedRule;
  /** For a rule without a pair, the sentence on the other side that says it in other words or with no keyword. */
  similar?: Linked;
  /** The sections of the old document that this concerns, by index. */
  origins: number[];
}

export interface Comparison {
  /** One per section of the old document. */
  sections: { from: string; to: (Omit<Quoted, 'text'> & { title: string })[]; notice?: Linked }[];
  changes: Change[];
  sentences: ChangedSentence[];
  /** For each section of the successors, the old ones that went there. */
  origins: number[][];
}

export async function compareDocuments(
  from: Document,
  to: Document[],
  pace: Pace = () => Promise.resolve(),
): Promise<Comparison> {
  const [before, after] = [await Prose.of([from], pace), await Prose.of(to, pace)];
  const counterparts = await findCounterparts(before, after, pace);
  const candidates = await sectionCandidates(before, after, counterparts, pace);
  const destinations = mapSections(before, candidates, counterparts, weights.sections);
  const origins = originsOf(destinations, after);

  const [oldRules, newRules] = [rulesOf([from], before, defaultRules), rulesOf(to, after, defaultRules)];
  // A lower-case rule may well be in lower case still.
  const heirs = lacksKeywords(from) ? rulesOf(to, after, ({ requirements }) => requirements) : newRules;
  await pace(Infinity);
  const pairs = await pairRules(oldRules, heirs, destinations, pace);
  const kept = new Set([...pairs.values()].map(({ requirement }) => requirement));
  const unpaired = newRules.filter(({ requirement }) => !kept.has(requirement));
  const raised = lacksKeywords(from)
    ? []
    : await pairRaised(from, [before, after], unpaired, destinations, pace);
  const explained = new Set(raised.map(([, current]) => current));

  const changes: Change[] = [];
  const chances = sectionChances(candidates, weights.sections);
  const similarTo = similarCandidates(before, after, counterparts, destinations, chances);
  for (const [old, current] of [...oldRules.map((rule) => [rule, pairs.get(rule)] as const), ...raised]) {
    const change = { kind: kindOf(old, current), origins: [old.place.index] };
    if (change.kind === 'unchanged') changes.push(change);
    else if (current) changes.push({ ...change, before: quote(old), after: quote(current) });
    else {
      const similar = choose(chancesOf(similarTo(old), weights.similar), WORTH_READING);
      changes.push({ ...change, before: quote(old), similar: similar && linked(similar) });
      await pace(old.requirement.fullContext.length);
    }
  }
  const forerunners = forerunnersOf(counterparts, destinations);
  for (const rule of unpaired.filter((each) => !explained.has(each))) {
    const similar = forerunners.get(rule.requirement.text)?.sentence;
    changes.push({
      kind: 'added',
      after: quote(rule),
      similar: similar && linked(similar),
      origins: [...(origins[rule.place.index] ?? []), ...(similar ? [similar.place.index] : [])],
    });
  }

  const sections = before.places.map((old) => ({
    from: sectionName(old.section),
    to: (destinations[old.index] ?? []).map((place) => ({ ...nameOf(place), title: place.section.title })),
    notice: explainLoss(old, after, destinations),
  }));
  const rules = [...oldRules, ...newRules, ...raised.flat()];
  const sentences = await changedSentences([before, after], counterparts, destinations, rules, pace);
  return { sections, changes, sentences, origins };
}

/** "Keys must be sorted lowest first" became "Keys MUST be sorted bytewise": that rule changed, and was not added. */
async function pairRaised(
  from: Document,
  [before, after]: [Prose, Prose],
  unpaired: Rule[],
  destinations: Destinations,
  pace: Pace,
): Promise<[Rule, Rule][]> {
  if (unpaired.length === 0) return [];
  // A lower-case "may" is mostly plain English.
  let lowerCase = rulesOf([from], before, ({ requirements }) =>
    requirements.filter(
      ({ inferred, level, text }) =>
        inferred && strengthOf(level) !== 'may' && after.copiesOf(text).length === 0,
    ),
  );
  const raised = new Map<Rule, Rule>();
  // One rule may have become two: the new way, and the old one as an option.
  for (let round = 0; round < 2; round++) {
    const free = unpaired.filter((rule) => !rule.requirement.inferred && !raised.has(rule));
    const pairs = [...(await pairRules(lowerCase, free, destinations, pace))].filter(
      ([old, current]) =>
        old.verb === current.verb && sameForce(old.requirement.level, current.requirement.level),
    );
    for (const [old, current] of pairs) if (!raised.has(current)) raised.set(current, old);
    lowerCase = pairs.map(([old]) => old);
  }
  return [...raised].map(([current, old]) => [old, current]);
}

/** A new subsection belongs with its parent's. */
function originsOf(destinations: Destinations, { places }: Prose): number[][] {
  const origins = places.map((): number[] => []);
  destinations.forEach((wentTo, old) => wentTo.forEach(({ index }) => origins[index]?.push(old)));
  for (const { index, parent } of places) {
    if (parent && origins[index]?.length === 0) origins[index] = origins[parent.index] ?? [];
  }
  return origins;
}

/** By the text of a new sentence, the old one that it is the likeliest heir of. */
function forerunnersOf(counterparts: Counterparts, destinations: Destinations): Map<string, Counterpart> {
  const forerunners = new Map<string, Counterpart>();
  for (const [old, found] of counterparts) {
    const heir = heirAmong(found, destinations[old.place.index]);
    if (!heir || old.isDrawn) continue;
    const { sentence, score } = heir;
    if (score > (forerunners.get(sentence.text)?.score ?? 0))
      forerunners.set(sentence.text, { sentence: old, score });
  }
  return forerunners;
}

function kindOf(old: Rule, current?: Rule): Kind {
  if (!current) return 'removed';
  if (!sameForce(old.requirement.level, current.requirement.level)) return 'levelChanged';
  return old.wording === current.wording ? 'unchanged' : 'reworded';
}

function quote({ requirement: { id, level, text, items, inferred }, place, context }: Rule): QuotedRule {
  return { ...nameOf(place), id, level, text, context, items, inferred };
}
