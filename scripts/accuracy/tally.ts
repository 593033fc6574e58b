/** How a script hands a measure to `npm run accuracy`, and how a measure is held against its floor. */
import { FLOORS } from './floors';

export interface Tally {
  measure: string;
  right: number;
  total: number;
}

/** A measure of no case fails the script. The tally goes to `npm run accuracy`, if that started it. */
export function record(measure: string, right: number, total: number): void {
  if (total === 0) {
    console.error(`Nothing was measured for "${measure}".`);
    process.exitCode = 1;
  }
  process.send?.({ measure, right, total } satisfies Tally);
}

/** Prints the measure's line, and returns whether it holds. */
export function holdsFloor({ measure, right, total }: Tally, floor: number | undefined): boolean {
  const holds = floor !== undefined && total > 0 && (100 * right) / total >= floor;
  // Rounded down, so that 100% means all.
  const percent = (Math.floor((10_000 * right) / total) / 100).toFixed(2);
  const result = total > 0 ? `${percent}% (${right}/${total})` : 'nothing was counted';
  const wanted = floor === undefined ? 'no floor in scripts/accuracy/floors.ts' : `floor ${floor}%`;
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${measure}: ${result}, ${wanted}`);
  return holds;
}

/** Every floor needs its measure, and every measure its floor. `skipped` opens the names of those that had no data. */
export function holdsAllFloors(tallies: Tally[], skipped?: string): boolean {
  const floors: Record<string, number> = FLOORS;
  const missing = Object.keys(floors)
    .filter((measure) => !(skipped && measure.startsWith(skipped)))
    .filter((measure) => !tallies.some((tally) => tally.measure === measure))
    .map((measure) => ({ measure, right: 0, total: 0 }));
  return [...tallies, ...missing].map((tally) => holdsFloor(tally, floors[tally.measure])).every(Boolean);
}
