/** The parts of an erratum that a requirement and the page of errata both show. */
import type { FC } from 'hono/jsx';
import type { z } from 'zod';
import type { ErratumStatus } from '../../../rfc/document/erratum';
import type { ERRATUM_NOTE } from '../../../queries/amendments';
import { Outward } from '../parts';

const STATUSES: Record<ErratumStatus, string> = {
  verified: 'verified',
  held: 'held for the next revision',
  reported: 'reported, not yet checked',
  rejected: 'rejected',
};

export const ErratumHeading: FC<{ erratum: z.infer<typeof ERRATUM_NOTE> }> = ({ erratum }) => (
  <p>
    <strong>
      <Outward href={erratum.url}>Erratum {erratum.id}</Outward>
    </strong>{' '}
    {erratum.type}, {STATUSES[erratum.status]}
  </p>
);

/** Reporters lay out their text by hand, with drawings and carets under words, so its lines are kept. */
export const Passage: FC<{ label: string; text: string }> = ({ label, text }) => (
  <figure class="passage">
    <figcaption>{label}</figcaption>
    {text.trim() ? (
      <pre tabindex={0}>
        <code>{text.trimEnd()}</code>
      </pre>
    ) : (
      <p>None is given.</p>
    )}
  </figure>
);
