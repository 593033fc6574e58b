/** The reviews that ship with the Worker. Each file is a module of its own, and is evaluated only when a pair is read. */
import HASHES from '../../../data/reviews/index.json';
import type { Review, ReviewEntry } from '../../rfc/updates/review';

/** A stored reading has the hash of the review that it was made with, and is read again when that changes. */
export function reviewHash(later: number): string | null {
  return (HASHES as Partial<Record<number, string>>)[later] ?? null;
}

export async function findReview(later: number, earlier: number): Promise<ReviewEntry[] | undefined> {
  if (!reviewHash(later)) return undefined;
  const file = (await import(`../../../data/reviews/rfc${later}.json`)) as { default: Review };
  return file.default[earlier];
}
