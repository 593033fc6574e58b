/** Where each section of an old document went. Its sentences, its vocabulary and its title all have a say. */
import { bestFirst, LikenessIndex, type Like } from './likeness';
import type { Place, Prose } from './prose';

/** Shorter sentences ("For example:") recur by chance. */
const MIN_SENTENCE_LENGTH = 30;
const SAME_SENTENCE = 0.5;
/** Echoes this close to the best one share its vote. */
const TIE = 0.03;
const CANDIDATES = 5;

const WEIGHTS = { sentences: 0.8, vocabulary: 0.8, title: 0.5, parent: 0.15, number: 0.03 };
/** An equal title is nearly enough; so are half of the words with a few of the sentences. */
const SAME_SECTION = 0.55;
/** A further destination holds this much of the section, or this many sentences' worth of it. */
const PART = { share: 0.2, sentences: 3 };

/** For each old place, the new places that hold it now: the main one first. */
export function mapSections(before: Prose, after: Prose): number[][] {
  const titles = new LikenessIndex(after.places.map(({ section }) => section.title));
  const bodies = new LikenessIndex(after.places.map(vocabularyOf));
  const destinations: number[][] = [];

  const locate = (place: Place, votes: Map<number, number>, voters: number): number[] => {
    const [title, body] = [titles.probe(place.section.title), bodies.probe(vocabularyOf(place))];
    const parentWentTo = destinations[place.parent ?? -1] ?? [];
    const sameNumber = after.places[place.index] ? [place.index] : [];
    const likeliest = [...title.best(CANDIDATES), ...body.best(CANDIDATES)].map(({ index }) => index);
    const ranked = [...new Set([...votes.keys(), ...likeliest, ...sameNumber])]
      .map((index): Like => {
        const { section, parent = -1 } = after.places[index] ?? place;
        const score =
          (WEIGHTS.sentences * (votes.get(index) ?? 0)) / (voters || 1) +
          WEIGHTS.vocabulary * body.scoreOf(index) +
          WEIGHTS.title * (section.title === place.section.title ? 1 : title.scoreOf(index)) +
          WEIGHTS.parent * Number(parentWentTo.includes(parent)) +
          WEIGHTS.number * Number(section.number === place.section.number);
        return { index, score };
      })
      .sort(bestFirst);
    const holdsPart = (index: number): boolean => {
      const held = votes.get(index) ?? 0;
      return held >= PART.sentences || (held > 1 && held >= voters * PART.share);
    };
    return ranked
      .filter(({ index, score }, rank) => (rank === 0 && score >= SAME_SECTION) || holdsPart(index))
      .map(({ index }) => index);
  };

  for (const place of before.places) {
    const sentences = place.sentences.filter(({ length }) => length >= MIN_SENTENCE_LENGTH);
    destinations.push(locate(place, sentenceVotes(sentences, after), sentences.length));
  }
  // A heading with no text of its own went where its subsections did.
  for (const [parent, children] of childrenOfEmpty(before)) {
    const parents = children.flatMap((child) => after.places[destinations[child]?.[0] ?? -1]?.parent ?? []);
    const votes = new Map<number, number>();
    for (const index of parents) votes.set(index, (votes.get(index) ?? 0) + 1);
    destinations[parent.index] = locate(parent, votes, children.length);
  }
  return destinations;
}

function vocabularyOf({ section, sentences }: Place): string {
  return [section.title, ...sentences].join(' ');
}

/** How many of the sentences each new place holds. A reworded sentence counts for less than a whole one. */
function sentenceVotes(sentences: string[], after: Prose): Map<number, number> {
  const votes = new Map<number, number>();
  for (const sentence of sentences) {
    const echoes = after.echoesOf(sentence);
    const least = Math.max(SAME_SENTENCE, (echoes[0]?.score ?? 0) - TIE);
    const tied = echoes.filter(({ score }) => score >= least);
    for (const { place, score } of tied) {
      votes.set(place.index, (votes.get(place.index) ?? 0) + score / tied.length);
    }
  }
  return votes;
}

/** The places without text and their subsections, innermost first. */
function childrenOfEmpty({ places }: Prose): [Place, number[]][] {
  const children = new Map<Place, number[]>();
  for (const { index, parent = -1 } of places) {
    const above = places[parent];
    if (above?.sentences.length === 0 && !children.get(above)?.push(index)) children.set(above, [index]);
  }
  return [...children].reverse();
}
