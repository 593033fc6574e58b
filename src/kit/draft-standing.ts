/** Where one revision of an Internet-Draft stands today. */
import { z } from 'zod';
import { type Warning, warning } from '../platform/warnings';
import { type Draft, type DraftName, fullName } from '../rfc/document/draft';
import type { FrontPage } from '../rfc/document/model';
import { isRfcNumber } from '../rfc/document/numbers';

export const DRAFT_STATUS = 'INTERNET-DRAFT';

/** Only a draft's standing has these. */
export const DRAFT_STANDING = z
  .object({
    state: z.string(),
    latestRevision: z.string(),
    becameRfc: z.number(),
    replacedBy: z.string(),
    revises: z.array(z.number()),
  })
  .partial();
type DraftStanding = z.infer<typeof DRAFT_STANDING>;

export function draftStanding(
  own: DraftName,
  front: FrontPage,
  known?: Draft,
): DraftStanding & { status: string } {
  // A revision that was posted a minute ago can be had before it is listed.
  const latest = known && known.revision > (own.revision ?? '') ? known : own;
  const revises = [...(front.willObsolete ?? []), ...(front.updates ?? [])].filter(isRfcNumber);
  return {
    status: DRAFT_STATUS,
    state: known?.becameRfc ? 'RFC' : (known?.state ?? 'Unknown'),
    latestRevision: fullName(latest),
    becameRfc: known?.becameRfc,
    replacedBy: known?.replacedBy,
    revises: revises.length > 0 ? revises : undefined,
  };
}

export function workInProgress(label: string, standing: DraftStanding): Warning {
  const { state, latestRevision, becameRfc, replacedBy } = standing;
  const sentences = [
    'An Internet-Draft is work in progress: it is no standard, may change, and has no errata or updates.',
    latestRevision !== label && `Its last revision is ${latestRevision}.`,
    becameRfc && `It became RFC ${becameRfc}, which is the text to follow.`,
    replacedBy && `It was replaced by ${replacedBy}.`,
    state === 'Expired' && 'It has expired.',
  ];
  return warning('work_in_progress', sentences.filter(Boolean).join(' '));
}
