/** Reads one sentence of a statement: who acts, what is done, when, and how binding it is said to be. */
import type { Document } from '../document/document';
import { type Level, findKeywords } from '../language/keywords';
import { findRole } from '../requirements/roles/filter';
import { openerAt } from '../language/clauses/circumstances';
import { splitNounPhrase } from '../language/clauses/noun-phrase';
import { isPartyNoun } from '../language/clauses/parties';
import { plainClausesOf } from '../language/clauses/plain-clauses';
import { printed, type Token, tokenize, trimMarks, wordAt } from '../language/clauses/tokens';
import { NEGATIONS } from '../language/clauses/verb-phrases';
import { isPresentParticiple } from '../language/clauses/verbs';
import { isAdverb, isContent, SUBORDINATORS } from '../language/clauses/words';
import { stems } from '../language/terms';
import { wordTokens } from '../language/tokens';
import { expand, type ExpandedWord } from '../search/passages/expand';
import { type Action, actionsIn, firstPhrase } from './action';
import { actOf } from './acts';

export interface Statement {
  text: string;
  /** The role that acts, where it names one that the RFC knows. */
  party?: string;
  /** The subject, where that is a party. */
  actor: Token[];
  /** The subject, where that is a thing: "[Our nonces] are 8 bytes long". */
  topic: Token[];
  actions: Action[];
  circumstances: Token[];
  level?: Level;
  /** It calls the act a matter of choice: "is optional", "need not", "SHOULD". */
  isChoice: boolean;
  isEnglish: boolean;
  /** The ways in which the RFC writes one of its words: the stem itself, synonyms, abbreviations, "control frame" for a ping. */
  forms: (word: string) => string[][];
  /** The stems of all of those. */
  said: Set<string>;
}

const CHOICE =
  /^(?:is|are) (?:optional|not (?:required|mandatory|necessary)|up to the|(?:only|merely|just) (?:a )?recommend)/;
const CHOOSING = /\b(?:may|should|not (?:have|need) to|need not|choose to|free to)\b/;

/** "our origin server", "clients": the longest ending that is a role. */
function roleIn(document: Document, name: Token[]): string | undefined {
  return name.map((_, at) => findRole(document, printed(name.slice(at)))?.name).find(Boolean);
}

/** "A second SETTINGS frame makes us close" and "It gets a 400" name a circumstance, and then what we do. */
function reactionIn(predicate: Token[]): Token[] | undefined {
  const words = printed(predicate);
  const cause = /^(?:does |do )?(not |never )?(?:makes? (?:us|our \w+) |(gets? )(?=an? |[A-Z\d]))/.exec(
    words,
  );
  return cause
    ? tokenize(`${cause[1] ?? ''}${cause[2] ? 'respond with ' : ''}${words.slice(cause[0].length)}`)
    : undefined;
}

/** "We do not know it" and "it is not supported" say the same of a thing, and so does "unrecognized". */
const KNOWING = stems('know understand recognize support unknown unrecognized unsupported');

function formsOf(terms: ExpandedWord[]): Map<string, string[][]> {
  return new Map(
    terms.map(({ stem, forms, synonyms, related }) => [
      stem,
      [
        [stem],
        ...forms,
        ...synonyms,
        ...related.filter((name) => name.length > 1),
        ...(KNOWING.includes(stem) ? KNOWING.map((word) => [word]) : []),
      ],
    ]),
  );
}

/** Names are the same in any language, so only words in lower case tell: English ones are common, or in the RFC. */
function isEnglish(text: string, terms: ExpandedWord[]): boolean {
  const words = wordTokens(text).filter((token) => /^[\p{Ll}\p{Lo}]/u.test(token.text));
  const strange = words.filter(
    (token) =>
      terms.some(
        ({ word, forms, synonyms }) => word === token.text && forms.length + synonyms.length === 0,
      ) &&
      !actOf(token.text) &&
      isContent(token.text) &&
      !isAdverb(token.text),
  );
  return strange.length <= words.length / 2 && !/\p{Lo}/u.test(text);
}

/** The main clause, and the words before and after it that say when it holds. */
function partsOf(text: string): Record<'subject' | 'predicate' | 'circumstances', Token[]> {
  const tokens = tokenize(text.replace(/\bcan(?:no|['’])t\b/gi, 'can not').replace(/n['’]t\b/gi, ' not'));
  const main = plainClausesOf(tokens).find(({ isMain, predicate }) => isMain && predicate.length > 0);
  if (!main) return { subject: tokens, predicate: [], circumstances: [] };
  const [start, verb = 0] = [main.subject, main.predicate].map(([first]) => tokens.indexOf(first as Token));
  const rest = tokens.slice(verb);
  const trailing = rest.findIndex(
    ({ word }, at) =>
      openerAt(rest, at) ?? (SUBORDINATORS.has(word) || /^(?:after|before|until|upon|during)$/.test(word)),
  );
  const after = trailing < 0 ? [] : rest.splice(trailing);
  return {
    subject: main.subject,
    predicate: trimMarks(rest),
    circumstances: [...tokens.slice(0, start), ...after],
  };
}

export function readStatement(document: Document, text: string): Statement {
  const { subject, predicate, circumstances } = partsOf(text);
  const { name, restriction } = splitNounPhrase(subject);
  const head = firstPhrase(name);
  const role = roleIn(document, head);
  const isParty =
    role !== undefined || wordAt(name, 0) === 'we' || isPartyNoun(wordAt(head, head.length - 1));
  const ours = tokenize(/\b(?:[Oo]ur|^As an?|for (?:an?|the)) ([\w-]+(?: [\w-]+)?)/.exec(text)?.[1] ?? '');
  const reaction = isParty ? undefined : reactionIn(predicate);
  const isOptional = CHOICE.test(printed(predicate).toLowerCase());
  const isGerund = isOptional && isPresentParticiple(wordAt(subject, 0));
  const actions = isOptional
    ? actionsIn(
        isGerund
          ? subject
          : tokenize(
              printed(subject).replace(
                /^(?:support for |(.*) support$|)/i,
                (all, name: string = '') => `${all ? 'support' : 'use'} ${name}`,
              ),
            ),
      )
    : actionsIn(reaction ?? predicate);
  const terms = expand(document, text);
  const forms = formsOf(terms);
  const isDenied = NEGATIONS.has(wordAt(subject, 0));
  return {
    text,
    party: role ?? roleIn(document, ours) ?? roleIn(document, ours.slice(0, 1)),
    actor: isParty ? head.filter(({ word }) => word !== 'our') : [],
    topic: isParty || isOptional ? [] : subject.slice(isDenied ? 1 : 0),
    actions: actions.map((action) => ({ ...action, isNegated: action.isNegated !== isDenied })),
    circumstances: [...circumstances, ...(isParty ? restriction : [])],
    level: findKeywords(text)[0]?.level,
    isChoice: isOptional || CHOOSING.test(actions[0]?.lead.join(' ') ?? ''),
    isEnglish: isEnglish(text, terms),
    forms: (word) => forms.get(word) ?? [[word]],
    said: new Set([...forms.values()].flat(2)),
  };
}
