/** What changed between an RFC and the RFCs that replace it. The result holds no part of the documents' trees. */
import { defaultRules, type Document, type Item, lacksKeywords, type Level } from '../../document/document';
import { sectionName } from '../../document/sections';
import { pairRules, ruleOf, sameForce, type Rule } from './pairs';
import { Prose, type Counterpart, type Place } from './prose';
import { mapSections } from './sections';

/** In the order in which they are listed. */
export const CHANGE_KINDS = ['levelChanged', 'removed', 'added', 'reworded'] as const;
type Kind = (typeof CHANGE_KINDS)[number] | 'unchanged';

interface Quoted {
  rfc: number;
  text: string;
  section: string;
}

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
  /** For a rule without a pair, a sentence like it on the other side: often the same rule with no keyword. */
  similar?: Quoted;
  /** The sections of the old document that this concerns, by index. */
  origins: number[];
}

export interface Comparison {
  /** One per section of the old document. */
  sections: { from: string; to: { rfc: number; section: string; title: string }[] }[];
  changes: Change[];
}

/** A sentence that has a counterpart of its own must be closer, or any rule would be like its neighbour. */
const SIMILAR = { free: 0.6, paired: 0.8 };
const MIN_SIMILAR_LENGTH = 30;

export function compareDocuments(from: Document, to: Document[]): Comparison {
  const [before, after] = [new Prose([from]), new Prose(to)];
  const destinations = mapSections(before, after);
  const [oldRules, newRules] = [rulesOf([from], before), rulesOf(to, after)];
  // A lower-case rule may well be in lower case still.
  const heirs = lacksKeywords(from) ? rulesOf(to, after, true) : newRules;
  const pairs = pairRules(oldRules, heirs, destinations);
  const kept = new Set([...pairs.values()].map(({ requirement }) => requirement));
  const paired = new Set([...pairs].flat().map(({ requirement }) => requirement.text));
  const cameFrom = originsOf(destinations, after);

  const changes: Change[] = [
    ...oldRules.map((old): Change => {
      const current = pairs.get(old);
      const [kind, origins] = [kindOf(old, current), [old.place.index]];
      if (kind === 'unchanged') return { kind, origins };
      const outcome = current
        ? { after: quote(current) }
        : similarIn(after.counterpartsOf(old.requirement.text, before), paired);
      return { kind, before: quote(old), ...outcome, origins };
    }),
    ...newRules
      .filter((rule) => !kept.has(rule.requirement))
      .map((rule): Change => {
        const origins = cameFrom[rule.place.index] ?? [];
        return {
          kind: 'added',
          after: quote(rule),
          ...similarIn(before.counterpartsOf(rule.requirement.text, after), paired),
          origins,
        };
      }),
  ];
  const sections = before.places.map(({ section, index }) => ({
    from: sectionName(section),
    to: (destinations[index] ?? [])
      .flatMap((destination) => after.places[destination] ?? [])
      .map((place) => ({ ...nameOf(place), title: place.section.title })),
  }));
  return { sections, changes };
}

function rulesOf(documents: Document[], { places }: Prose, withInferred = false): Rule[] {
  return documents.flatMap((document) => {
    const first = places.findIndex(({ rfc }) => rfc === document.id.name);
    return (withInferred ? document.requirements : defaultRules(document)).flatMap((requirement) => {
      const place = places[first + requirement.sectionIndex];
      return place ? [ruleOf(requirement, place)] : [];
    });
  });
}

/** For each new place, the old ones that went there. A new subsection belongs with its parent's. */
function originsOf(destinations: number[][], { places }: Prose): number[][] {
  const origins = places.map((): number[] => []);
  destinations.forEach((wentTo, old) => wentTo.forEach((index) => origins[index]?.push(old)));
  for (const { index, parent = -1 } of places) {
    if (origins[index]?.length === 0) origins[index] = origins[parent] ?? [];
  }
  return origins;
}

function kindOf(old: Rule, current?: Rule): Kind {
  if (!current) return 'removed';
  if (!sameForce(old.requirement.level, current.requirement.level)) return 'levelChanged';
  return old.wording === current.wording ? 'unchanged' : 'reworded';
}

function similarIn(counterparts: Counterpart[], paired: Set<string>): Pick<Change, 'similar'> {
  const counterpart = counterparts.find(
    ({ text, score }) =>
      text.length >= MIN_SIMILAR_LENGTH && score >= (paired.has(text) ? SIMILAR.paired : SIMILAR.free),
  );
  return counterpart ? { similar: { ...nameOf(counterpart.place), text: counterpart.text } } : {};
}

function quote({ requirement: { id, level, text, items, inferred }, place, context }: Rule): QuotedRule {
  return {
    ...nameOf(place),
    id,
    level,
    text,
    ...(context && { context }),
    ...(items && { items }),
    ...(inferred && { inferred }),
  };
}

function nameOf({ rfc, section }: Place): { rfc: number; section: string } {
  return { rfc, section: sectionName(section) };
}
