/** Loads a command only on a Node that can run it: on an older one its libraries fail as they are imported. */
import { nodeProblem } from './minimum-versions';

/** As for a check that could not run. */
const EXIT_CODE = 2;

export function launch(name: string, load: () => Promise<unknown>): void {
  const problem = nodeProblem();
  if (!problem) return void load();
  console.error(`${name}: ${problem}`);
  process.exitCode = EXIT_CODE;
}
