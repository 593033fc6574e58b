/** The new sections that an old one may have gone to, each with what speaks for it. */
import { countInto, groupBy, share, tally } from '../support/collections';
import { stems } from '../language/terms';
import { RARITY, TextIndex } from '../language/text-index';
import type { Candidate } from './choice';
import type { Counterparts } from './counterparts';
import { isApart, KEYWORD, type Pace, pathOf, type Place, type Prose, shareHeld } from './prose';
import { noticesOn } from './retired';

/** What the words of an old section say of a new one, each from 0 to 1. */
interface Words {
  place: Place;
  /** How much of the old text stands there, whole or reworded. */
  sentences: number;
  vocabulary: number;
  /** The vocabulary of both with their subsections. */
  subject: number;
  title: number;
}

/** Of the subsections of where its parent went, a section is tried against so many. */
const MAX_SIBLINGS = 6;
/** Some two pages say what a section is about. Each kind of likeness names so many candidates. */
const USUAL = { characters: 6000, candidates: 5 };
/** Of an old document with hundreds of changed sections, the opening of each is read, and fewer places are tried. */
const VERY_LONG = { sections: 400, characters: 400, candidates: 2 };

/** For each old place. One that was copied whole has its copy instead of candidates. */
export async function sectionCandidates(
  before: Prose,
  after: Prose,
  counterparts: Counterparts,
  pace: Pace,
): Promise<(Place | Candidate<Place>[])[]> {
  const copies = findCopies(before, after);
  const copied = new Set(copies.values());
  const changed = before.places.length - copies.size;
  const { characters: limit, candidates } = changed > VERY_LONG.sections ? VERY_LONG : USUAL;
  const vocabularyOf = (place: Place): string => textOf(place).slice(0, limit);
  const titles = new TextIndex(after.places, ({ section }) => section.title);
  const bodies = new TextIndex(after.places, (place) => (copied.has(place) ? '' : vocabularyOf(place)));
  await pace(Infinity);
  const subjects = new TextIndex(after.places, (place) =>
    place.children.length > 0 ? subjectOf(place, limit) : '',
  );
  await pace(Infinity);

  // First each section goes where its words alone lead. That tells where its neighbours are likely to be.
  const guesses = new Map<Place | undefined, Place>(copies);
  const tried = new Map<Place, Words[]>();
  const bestClaim = new Map<Place, number>([...copied].map((place) => [place, 1]));
  const uses = tally(before.places.map(({ name }) => name));
  // "Purpose", "Examples": a title that the document uses twice means something only under its parent.
  const titleCounts = (old: Place, place: Place): number =>
    Number(uses.get(old.name) === 1 || place.parent === guesses.get(old.parent));

  for (const old of before.places.filter((place) => !copies.has(place))) {
    const text = subjectOf(old, limit);
    const votes = votesOf(old, counterparts);
    const title = titles.likenessTo(old.section.title, RARITY.sections);
    const body = bodies.likenessTo(vocabularyOf(old), RARITY.sections);
    const asLeaf = old.children.length > 0 ? bodies.likenessTo(text, RARITY.sections) : body;
    const asTree = subjects.likenessTo(text, RARITY.sections);
    const likeliest = [
      ...[...votes.keys()].sort((a, b) => (votes.get(b) ?? 0) - (votes.get(a) ?? 0)).slice(0, candidates),
      ...[title, body].flatMap((likeness) => likeness.best(candidates)).map(({ item }) => item),
    ];
    const parentGuess = guesses.get(old.parent);
    const places = new Set([
      ...likeliest.flatMap((place) => pathOf(place).slice(0, 2)),
      ...(parentGuess
        ? [parentGuess, ...nearest(parentGuess.children, guesses.get(before.places[old.index - 1]))]
        : []),
    ]);
    const words = [...places]
      .map((place) => ({
        place,
        sentences: votes.get(place) ?? 0,
        vocabulary: body.scoreOf(place.index),
        subject: (place.children.length > 0 ? asTree : asLeaf).scoreOf(place.index),
        title: titleCounts(old, place) * title.scoreOf(place.index),
      }))
      .sort((a, b) => meanOf(b) - meanOf(a));
    for (const each of words)
      bestClaim.set(each.place, Math.max(meanOf(each), bestClaim.get(each.place) ?? 0));
    if (words[0]) guesses.set(old, words[0].place);
    tried.set(old, words);
    await pace(text.length);
  }

  const candidatesOf = (old: Place): Candidate<Place>[] => {
    const parentGuess = guesses.get(old.parent);
    const neighbours = [before.places[old.index - 1], before.places[old.index + 1]];
    const named = stems(old.section.title);
    const words = tried.get(old) ?? [];
    const retired = Number(noticesOn(after, old).length > 0);
    const likestRules = new Map<Place, number>();
    for (const rule of old.sentences.filter(({ text }) => KEYWORD.test(text))) {
      for (const { sentence, score } of counterparts.get(rule) ?? []) {
        likestRules.set(sentence.place, Math.max(score ** 2, likestRules.get(sentence.place) ?? 0));
      }
    }
    const richest = Math.max(...words.map(({ vocabulary }) => vocabulary));
    return words.map(({ place, ...own }) => ({
      item: place,
      clues: {
        any: 1,
        ...own,
        sameTitle: Number(own.title > 0 && place.name === old.name),
        titleAndVocabulary: own.title * Math.sqrt(own.vocabulary),
        titleInText:
          titleCounts(old, place) * shareHeld(named, bodies, (term) => bodies.count(term, place.index) > 0),
        closest: own.vocabulary / (richest || 1),
        unrivalled: meanOf(own) / (bestClaim.get(place) || 1),
        withParent: Number(parentGuess ? pathOf(place).includes(parentGuess) : !place.parent),
        withChildren: share(old.children, (child) => pathOf(guesses.get(child)).includes(place)),
        withNeighbours: share(neighbours, (other) => {
          const guess = guesses.get(other);
          return guess !== undefined && (guess.parent ?? guess) === (place.parent ?? place);
        }),
        hasSubsections: Number(place.children.length > 0),
        otherKind: Number(isApart(old) !== isApart(place)),
        // "5.3 Stream Priority" became "5.3 Prioritization": other stems, which begin alike.
        retitled: Number(place.parent === parentGuess && beginAlike(old, place)),
        sameNumber: Number(place.parent === parentGuess && place.section.number === old.section.number),
        // Another old section, and none around this one, has its very title.
        anothers: Number(uses.has(place.name) && !pathOf(old).some(({ name }) => name === place.name)),
        likestRule: likestRules.get(place) ?? 0,
        retired: retired * (1 - own.title),
      },
    }));
  };
  await pace(Infinity);
  return before.places.map((old) => copies.get(old) ?? candidatesOf(old));
}

/** Sections mostly keep their order, so the siblings to try are those next to where the section before went. */
function nearest(siblings: Place[], previous?: Place): Place[] {
  const distance = ({ index }: Place): number => Math.abs(index - (previous?.index ?? 0));
  return siblings.toSorted((a, b) => distance(a) - distance(b)).slice(0, MAX_SIBLINGS);
}

function beginAlike(old: Place, place: Place): boolean {
  const title = place.section.title.toLowerCase();
  return (old.section.title.toLowerCase().match(/\b\p{L}{5}/gu) ?? []).some((start) => title.includes(start));
}

function meanOf({ sentences, vocabulary, subject, title }: Omit<Words, 'place'>): number {
  return (sentences + vocabulary + subject + title) / 4;
}

/** A sentence votes with the square of its likeness, so that a few shared words count for little. */
function votesOf({ sentences }: Place, counterparts: Counterparts): Map<Place, number> {
  const voters = sentences.filter((sentence) => counterparts.has(sentence));
  const votes = new Map<Place, number>();
  for (const voter of voters) {
    const found = groupBy(counterparts.get(voter) ?? [], ({ sentence }) => sentence.place);
    for (const [place, [best]] of found) countInto(votes, place, (best?.score ?? 0) ** 2 / voters.length);
  }
  return votes;
}

/** A section with the very same title and text. Twins are paired in their order, if there are as many as before. */
function findCopies(before: Prose, after: Prose): Map<Place, Place> {
  const current = groupBy(after.places, textOf);
  const copies = new Map<Place, Place>();
  for (const [text, twins] of groupBy(before.places, textOf)) {
    const found = current.get(text);
    const isBareTitle = twins.some(({ sentences, children }) => sentences.length + children.length === 0);
    if (found?.length !== twins.length || isBareTitle) continue;
    found.forEach((copy, at) => copies.set(twins[at] as Place, copy));
  }
  return copies;
}

/** A heading over subsections is known by their titles too. */
function textOf({ section, sentences, children }: Place): string {
  const titles = children.map((child) => child.section.title);
  return [section.title, ...titles, ...sentences.map(({ text }) => text)].join(' ');
}

/** Each subsection has an equal part in it, so that the last ones are heard too. */
function subjectOf(place: Place, limit: number): string {
  const part = limit / (place.children.length + 1);
  return [textOf(place).slice(0, part), ...place.children.map((child) => subjectOf(child, part))].join(' ');
}
