export const ERRATUM_STATUSES = ['verified', 'held', 'reported', 'rejected'] as const;
export type ErratumStatus = (typeof ERRATUM_STATUSES)[number];

/** A report of an error in an RFC, without the names of those who sent or checked it. */
export interface Erratum {
  id: number;
  rfc: number;
  status: ErratumStatus;
  type: 'technical' | 'editorial';
  /** Free text: "4.1", "3.1 and 3.2", "GLOBAL", "Figure 15". */
  section: string;
  original: string;
  corrected: string;
  notes: string;
  /** The ids of the requirements that it changes, once they have been worked out, and the analysis that has them. */
  placement?: { analysis: string; requirementIds: string[] };
}

export function erratumUrl(id: number): string {
  return `https://www.rfc-editor.org/errata/eid${id}`;
}

/** The IETF has agreed that the text is wrong, though a held erratum waits for the next revision. */
export function isAccepted({ status }: Pick<Erratum, 'status'>): boolean {
  return status === 'verified' || status === 'held';
}
