/** The parts of an erratum that a requirement, the reader and the page of errata show. */
import type { Child, FC } from 'hono/jsx';
import type { z } from 'zod';
import type { Erratum, ErratumStatus } from '../../rfc/document/erratum';
import type { ERRATUM_NOTE } from './amendments';
import { differences } from '../../kit/pages/differences';
import { Outward } from '../../kit/pages/parts';

const STATUSES: Record<ErratumStatus, string> = {
  verified: 'verified',
  held: 'held for the next revision',
  reported: 'reported, not yet checked',
  rejected: 'rejected',
};

export function erratumStanding({ type, status }: Pick<Erratum, 'type' | 'status'>): string {
  return `${type}, ${STATUSES[status]}`;
}

export const ErratumHeading: FC<{ erratum: z.infer<typeof ERRATUM_NOTE> }> = ({ erratum }) => (
  <p>
    <strong>
      <Outward href={erratum.url}>Erratum {erratum.id}</Outward>
    </strong>{' '}
    {erratumStanding(erratum)}
  </p>
);

/** Reporters lay out their text by hand, with drawings and carets under words, so its lines are kept. */
export const Passage: FC<{ label: string; text: string; marked?: Child }> = ({ label, text, marked }) => (
  <figure class="passage">
    <figcaption>{label}</figcaption>
    {text.trim() ? (
      <pre tabindex={0}>
        <code>{marked ?? text.trimEnd()}</code>
      </pre>
    ) : (
      <p>None is given.</p>
    )}
  </figure>
);

export const Correction: FC<{ erratum: Pick<Erratum, 'original' | 'corrected'> }> = ({
  erratum: { original, corrected },
}) => {
  const [before, after] = differences(original.trimEnd(), corrected.trimEnd());
  return (
    <>
      <Passage label="Original text" text={original} marked={before} />
      <Passage label="Corrected text" text={corrected} marked={after} />
    </>
  );
};
