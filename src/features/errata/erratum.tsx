/** An erratum, as a requirement, the reader and the page of errata show it. */
import type { Child, FC, PropsWithChildren } from 'hono/jsx';
import { type Erratum, type ErratumStatus, erratumUrl, isAccepted } from '../../rfc/document/erratum';
import { differences } from '../../kit/pages/differences';
import { Amendment } from '../../kit/pages/grades';
import { Facts, Outward } from '../../kit/pages/parts';

const STATUSES: Record<ErratumStatus, string> = {
  verified: 'verified',
  held: 'held for the next revision',
  reported: 'reported, not yet checked',
  rejected: 'rejected',
};

/** Reporters lay out their text by hand, with drawings and carets under words, so its lines are kept. */
const Passage: FC<{ label: string; text: string; marked?: Child }> = ({ label, text, marked }) => (
  <figure class="passage">
    <figcaption>{label}</figcaption>
    {text.trim() ? (
      <pre class="as-written" tabindex={0}>
        <code>{marked ?? text}</code>
      </pre>
    ) : (
      <p>None is given.</p>
    )}
  </figure>
);

interface ErratumProps {
  /** Beside a rule, the original is the rule itself. */
  erratum: Pick<Erratum, 'id' | 'type' | 'status' | 'corrected'> & { original?: string };
  isOpen?: boolean;
}

/** `children` are further facts. */
export const ErratumCard: FC<PropsWithChildren<ErratumProps>> = ({ erratum, isOpen, children }) => {
  const { id, type, status } = erratum;
  const [original, corrected] = [erratum.original?.trimEnd(), erratum.corrected.trimEnd()];
  const [before, after] = original === undefined ? [] : differences(original, corrected);
  const heading = [<strong>Erratum {id}</strong>, ` ${type}, ${STATUSES[status]}`];
  return (
    <Amendment heading={heading} isQuiet={!isAccepted(erratum)} isOpen={isOpen}>
      {original !== undefined && <Passage label="Original text" text={original} marked={before} />}
      <Passage label="Corrected text" text={corrected} marked={after} />
      <Facts>
        <Outward href={erratumUrl(id)}>The report</Outward>
        {children}
      </Facts>
    </Amendment>
  );
};
