/** From the proofs on one sentence to a verdict. It is withheld unless one proof is complete, and none rivals it. */
import { type Document, type Requirement } from '../document/document';
import { strengthOf } from '../language/keywords';
import { type Account, account } from './account';
import type { Action } from './action';
import { withholds } from './acts';
import { byBound } from './proofs/bound';
import { byPolarity } from './proofs/polarity';
import type { Pair, Proof } from './proofs/proof';
import { byValue } from './proofs/value';
import { rulesOf } from './rule';
import type { Statement } from './statement';

/** A requirement, and in plain words how the statement stands to it. */
export interface Ground {
  requirement: Requirement;
  reason: string;
}

export interface Verdict {
  /** To depart from a SHOULD is allowed. */
  outcome: 'conflicts' | 'agrees' | 'departs' | 'unproved' | 'foreign';
  /** The rule that it rests on. Where it is unproved: the rule that came nearest, and what stood in the way. */
  ground?: Ground;
}

export interface Candidate {
  requirement: Requirement;
  /** The logarithm of its odds to be the deciding rule, as the retriever has them. */
  strength: number;
}

interface Finding extends Candidate, Account {
  pair: Pair;
  proof: Proof;
}

/** How far a rule may be behind the best candidate, in strength, to decide; and to stand in the way of another. */
const DECIDING = 2.75;
const RIVALLING = 3;
/** So far ahead of every other sentence, a rule is about three times as likely as the next to be the one meant. */
const CLEAR_LEAD = 1;
/** What a unit of strength counts for beside the fit, in choosing between proofs. */
const STRENGTH = 0.15;
/** Two fits that differ by less than this, about one word in five, do not tell the rules apart. */
const AS_GOOD = 0.2;

function prove(pair: Pair): Proof | undefined {
  return pair.statement.isChoice ? byPolarity(pair) : (byValue(pair) ?? byBound(pair) ?? byPolarity(pair));
}

function findingsOn(
  document: Document,
  statement: Statement,
  candidate: Candidate,
  isClear: boolean,
): Finding[] {
  const rule = rulesOf(document)(candidate.requirement);
  return statement.actions.flatMap((done) =>
    rule.actions.flatMap((asked) => {
      const pair = { statement, done, rule, asked, isClear };
      const proof = prove(pair);
      return proof ? { ...candidate, pair, proof, ...account(document, pair, proof) } : [];
    }),
  );
}

function isConflict({ proof, pair }: Finding): boolean {
  return !proof.keeps && pair.rule.strength === 'must';
}

/** A conflict stands unless the same action is proved right as well. A hint of a conflict undoes an agreement. */
function rivals(other: Finding, found: Finding): boolean {
  if (isConflict(other) === isConflict(found)) return false;
  if (!isConflict(found))
    return (
      !other.doubt ||
      !found.proof.keeps ||
      other.fit >= found.fit - AS_GOOD ||
      (other.requirement.text === found.requirement.text && found.pair.rule.strength === 'may')
    );
  // To send the field at all says nothing of its size, or of whether one has to.
  const isOfOtherKind = /bound|choice/.test(found.proof.kind) && other.proof.kind !== found.proof.kind;
  return (
    other.proof.keeps &&
    !other.doubt &&
    !isOfOtherKind &&
    other.pair.done === found.pair.done &&
    other.fit >= found.fit
  );
}

/**
 * A ban that is broken or kept, a wrong number, and the opposite act prove it wherever their rule ranks. The other proofs fit a
 * neighbouring rule too easily, so theirs has to be the best match.
 */
function isWellPlaced(found: Finding, best: number): boolean {
  const { proof, pair } = found;
  const isPlain = isConflict(found)
    ? proof.kind !== 'neglects' || (!pair.done.isNegated && pair.done.absent.length === 0)
    : proof.kind === 'abstains' && pair.asked.isNegated;
  return found.strength >= best - (isPlain ? DECIDING : 0);
}

/** Why a statement that keeps one rule is not thereby valid. */
function leftOpen(found: Finding, complete: Finding[], candidates: Candidate[]): string | undefined {
  const { requirement, pair, proof } = found;
  const isUnproved = (done: Action): boolean =>
    (done.isNegated || withholds(done.act)) && !complete.some((each) => each.pair.done === done);
  if (pair.statement.actions.some(isUnproved)) return 'the statement also leaves something undone';
  // "MAY include X and MUST include Y"; "clients MUST use odd ones, and servers MUST use even ones"
  const isLoose =
    proof.kind === 'abstains' ||
    pair.statement.isChoice ||
    !pair.done.act ||
    pair.done.act !== pair.asked.act;
  const other = candidates.find(
    ({ requirement: { text, level, subject, condition } }) =>
      text === requirement.text &&
      (pair.rule.strength === 'may'
        ? isLoose && strengthOf(level) === 'must'
        : proof.kind === 'fulfils' &&
          (subject !== requirement.subject || condition !== requirement.condition)),
  );
  return other && `its sentence also holds ${other.requirement.id}`;
}

function unproved({ requirement }: Candidate, reason: string): Verdict {
  return { outcome: 'unproved', ground: { requirement, reason } };
}

/** `candidates` are the rules that bind the statement's party, best first. */
export function judge(document: Document, statement: Statement, candidates: Candidate[]): Verdict {
  const best = candidates[0]?.strength ?? 0;
  const isClear = ({ requirement, strength }: Candidate): boolean =>
    candidates.every(
      (other) => other.requirement.text === requirement.text || other.strength <= strength - CLEAR_LEAD,
    );
  const findings = candidates
    .filter(({ strength }) => strength >= best - RIVALLING)
    .flatMap((candidate) => findingsOn(document, statement, candidate, isClear(candidate)))
    .sort((a, b) => b.fit - a.fit + (b.strength - a.strength) * STRENGTH);
  const near = findings.filter(({ strength }) => strength >= best - DECIDING);
  const complete = near.filter((each) => !each.doubt && isWellPlaced(each, best));
  const [first] = complete;
  if (!first) return near[0]?.doubt ? unproved(near[0], near[0].doubt) : { outcome: 'unproved' };
  // "MUST be at least 16 bytes, and MUST be a multiple of 4": one keyword may be kept and the next broken.
  const found =
    complete.find(
      (each) =>
        isConflict(each) &&
        (!first.proof.keeps ||
          (each.requirement.text === first.requirement.text && each.fit >= first.fit - AS_GOOD)),
    ) ?? first;
  const rival = findings.find((other) => rivals(other, found));
  if (rival) return unproved(found, `${rival.requirement.id} may say otherwise`);
  const open = isConflict(found)
    ? undefined
    : leftOpen(
        found,
        near.filter(({ doubt }) => !doubt),
        candidates,
      );
  if (open) return unproved(found, open);
  return {
    outcome: isConflict(found) ? 'conflicts' : found.proof.keeps ? 'agrees' : 'departs',
    ground: { requirement: found.requirement, reason: found.proof.reason },
  };
}
