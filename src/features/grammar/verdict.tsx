/** Whether a string matches a rule: where it fails, or which rule took which part. */
import type { FC } from 'hono/jsx';
import { erratumUrl } from '../../rfc/document/erratum';
import { Outward, Verdict } from '../../kit/pages/parts';
import type { Tested } from './grammar';

const OUTCOMES = {
  true: { tone: 'may', words: 'matches' },
  false: { tone: 'danger', words: 'does not match' },
  null: { tone: 'caution', words: 'may or may not match' },
};

/** A line break or a tab at the place of a failure would not be seen. */
function visible(text: string): string {
  return text.replaceAll('\r', '␍').replaceAll('\n', '␊\n').replaceAll('\t', '␉');
}

const Failure: FC<Tested> = ({ input, offset, expected = [] }) => {
  if (offset === undefined) return null;
  const characters = [...input];
  const wrong = characters[offset];
  return (
    <>
      <pre class="as-written">
        {visible(characters.slice(0, offset).join(''))}
        <mark>{wrong === undefined ? '␃' : visible(wrong)}</mark>
        {visible(characters.slice(offset + 1).join(''))}
      </pre>
      <p>
        {wrong === undefined ? 'It ends too early.' : `It fails at character ${offset + 1}.`}
        {expected.length > 0 && [' Expected there: ', <code>{expected.join(' / ')}</code>]}
      </p>
    </>
  );
};

export const MatchVerdict: FC<{ name: string; verdict: Tested }> = ({ name, verdict }) => {
  const { matches, reason, parts = [], asPublished, withErrata } = verdict;
  const { tone, words } = OUTCOMES[`${matches}`];
  return (
    <Verdict tone={tone} autofocus>
      <p>
        <strong>
          It {words} {name}.
        </strong>{' '}
        {reason}
        {matches && ' A grammar is syntax alone: the text of the RFC may still forbid it.'}
      </p>
      <Failure {...verdict} />
      {asPublished && (
        <p>
          <b>
            As the RFC is printed, it {OUTCOMES[`${asPublished.matches}`].words} {name}.
          </b>{' '}
          {withErrata?.errata.map((id) => [<Outward href={erratumUrl(id)}>Erratum {id}</Outward>, ' '])}
        </p>
      )}
      {parts.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Rule</th>
              <th>Takes</th>
            </tr>
          </thead>
          <tbody>
            {parts.map(({ rule, text, depth }) => (
              <tr>
                <td>
                  {'· '.repeat(Math.max(0, depth - 1))}
                  {rule}
                </td>
                <td>
                  <code class="as-written">{visible(text)}</code>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Verdict>
  );
};
