/** From the proofs on one sentence to a verdict. It is withheld unless one proof is complete, and none rivals it. */
import type { Document, Requirement } from '../../document/document';
import { type Account, account } from './account';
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
  score: number;
}

interface Finding extends Candidate, Account {
  pair: Pair;
  proof: Proof;
}

/** Of the best candidate's score: what a rule needs to decide, and to stand in the way of another. */
const DECIDING = 0.9;
const RIVALLING = 0.65;
/** Two fits that differ by less than this, about one word in five, do not tell the rules apart. */
const AS_GOOD = 0.2;

function prove(pair: Pair): Proof | undefined {
  return pair.statement.isChoice ? byPolarity(pair) : (byValue(pair) ?? byBound(pair) ?? byPolarity(pair));
}

function findingsOn(document: Document, statement: Statement, candidate: Candidate): Finding[] {
  const rule = rulesOf(document)(candidate.requirement);
  return statement.actions.flatMap((done) =>
    rule.actions.flatMap((asked) => {
      const pair = { statement, done, rule, asked };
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
  if (!isConflict(found)) return !other.doubt || !found.proof.keeps || other.fit >= found.fit - AS_GOOD;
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

function unproved({ requirement }: Candidate, reason: string): Verdict {
  return { outcome: 'unproved', ground: { requirement, reason } };
}

/** `candidates` are the rules that bind the statement's party, best first. */
export function judge(document: Document, statement: Statement, candidates: Candidate[]): Verdict {
  const best = candidates[0]?.score ?? 0;
  const findings = candidates
    .filter(({ score }) => score >= RIVALLING * best)
    .flatMap((candidate) => findingsOn(document, statement, candidate))
    .sort((a, b) => b.fit - a.fit + (b.score - a.score) / best);
  const near = findings.filter(({ score }) => score >= DECIDING * best);
  const complete = near.filter(({ doubt }) => !doubt);
  const [first] = complete;
  if (!first) return near[0]?.doubt ? unproved(near[0], near[0].doubt) : { outcome: 'unproved' };
  // "MUST be at least 16 bytes, and MUST be a multiple of 4": one keyword may be kept and the next broken.
  const found =
    complete.find(
      (each) =>
        each.requirement.text === first.requirement.text &&
        isConflict(each) &&
        each.fit >= first.fit - AS_GOOD,
    ) ?? first;
  const rival = findings.find((other) => rivals(other, found));
  if (rival) return unproved(found, `${rival.requirement.id} may say otherwise`);
  return {
    outcome: isConflict(found) ? 'conflicts' : found.proof.keeps ? 'agrees' : 'departs',
    ground: { requirement: found.requirement, reason: found.proof.reason },
  };
}
