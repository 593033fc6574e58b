/** The same act, done or not done: "Our server masks its frames" against "A server MUST NOT mask any frames". */
import { printed, type Token } from '../../language/clauses/tokens';
import { stem, stems } from '../../language/terms';
import { exclude, withholds } from '../acts';
import type { Pair, Proof } from './proof';

function isSameAct({ statement, done, asked }: Pair): boolean {
  if (stem(done.verb) === stem(asked.verb) || (done.act && done.act === asked.act)) return true;
  // To drop a packet is more than to ignore an option in it.
  if (exclude(done.act, asked.act) || (done.act === 'discard' && asked.act === 'ignore')) return false;
  return statement.forms(stem(done.verb)).some((form) => form.join(' ') === stem(asked.verb));
}

/** An error where the rule says to discard, or silence where it asks for an error. */
function signalsOtherwise({ done, asked }: Pair): boolean {
  if (done.isNegated || asked.isNegated || !withholds(done.act)) return false;
  return done.isSignalled
    ? asked.act === 'discard'
    : done.isSignalled === false && asked.isSignalled === true;
}

/** Whether the statement does what the rule speaks of; undefined where the two speak of different acts. */
function performs(pair: Pair): boolean | undefined {
  const { statement, done, asked, rule } = pair;
  const verb = stem(asked.verb);
  const namesAct = (tokens: Token[]): boolean =>
    stems(printed(tokens)).some((word) => statement.forms(word).some((form) => form.join(' ') === verb));
  // "without checking it", "skips verification"
  const skipped = done.act === 'ignore' || done.act === 'omit' ? done.rest : [];
  if (!done.isNegated && namesAct([...done.absent.slice(0, 1), ...skipped])) return false;
  const lacks = (words: string[]): boolean =>
    stems(printed(done.absent)).every((word) => words.includes(word));
  // "sends it without negotiating" against "MUST NOT send it unless it was negotiated"
  const lacksException = asked.isNegated && lacks(stems(printed(rule.exception)));
  if (done.absent.length > 0 && asked.absent.length === 0 && !lacksException) {
    // "405 without an Allow header"
    const lacksObject = lacks(['send', ...stems(printed(asked.isPassive ? rule.topic : asked.rest))]);
    return lacksObject && !done.isNegated && (asked.act === 'send' || asked.act === 'use')
      ? false
      : undefined;
  }
  if (done.absent.length === 0 && asked.absent.length > 0) return undefined;
  if (signalsOtherwise(pair)) return false;
  if (isSameAct(pair)) return !done.isNegated;
  // To do one thing shows that its opposite is neglected. Not to do it shows nothing, and nor does keeping one ban.
  if (exclude(done.act, asked.act)) return done.isNegated || asked.isNegated ? undefined : false;
  if (withholds(done.act) || withholds(asked.act)) return undefined;
  // "does not implement keep-alives"
  if (rule.strength === 'may' && done.isNegated && done.act === 'accept') return false;
  // "lets clients resume it"; and to use a thing is to do with it whatever it is for.
  const isImplied = stems(printed(done.rest)).includes(verb) || asked.act === 'use' || done.act === 'use';
  // Not to do the one does not show that a duty to do the other is neglected.
  const isDuty = rule.strength === 'must' && !asked.isNegated;
  return isImplied && !(done.isNegated && isDuty) ? !done.isNegated : undefined;
}

export function byPolarity(pair: Pair): Proof | undefined {
  const { statement, done, asked, rule } = pair;
  const does = performs(pair);
  if (does === undefined) return undefined;
  // "without a Date field" shows what is missing, but not that all the rest is allowed.
  if (!does && done.absent.length > 0 && (asked.isNegated || rule.strength === 'may')) return undefined;
  const { level, action } = rule.requirement;
  const proof = (kind: Proof['kind'], finding: string): Proof => ({
    kind,
    keeps: kind === 'fulfils' || kind === 'abstains',
    reason: `The statement ${finding}: ${action ? `${level} ${action}` : level}.`,
    compared: [],
  });
  if (rule.strength === 'may')
    return does
      ? proof('fulfils', 'does what the rule allows')
      : proof('abstains', 'leaves an option unused');
  if (statement.isChoice && rule.strength === 'must' && (does || !asked.isNegated))
    return proof('choice', 'leaves open what the rule lays down');
  if (asked.isNegated)
    return does
      ? proof('commits', 'does what the rule forbids')
      : proof('abstains', 'does not do what the rule forbids');
  return does
    ? proof('fulfils', 'does what the rule asks for')
    : proof('neglects', 'does not do what the rule asks for');
}
