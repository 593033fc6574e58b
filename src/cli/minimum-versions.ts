/** What the commands need of the machine. Below that, Node and workerd fail with errors that do not name the cause. */
import { release } from 'node:os';

function isBelow(version: string, minimum: string): boolean {
  return version.localeCompare(minimum, 'en', { numeric: true }) < 0;
}

/** As `engines` in package.json. */
export function nodeProblem(version = process.versions.node): string | undefined {
  if (!isBelow(version, isBelow(version, '21') ? '20.19' : '22.12')) return undefined;
  return `This is Node ${version} (${process.execPath}); Node 20.19, 22.12 or later is needed.`;
}

/** Loads a command only on a Node that can run it: on an older one its libraries fail as they are imported. */
export function launch(name: string, load: () => Promise<unknown>): void {
  if (!nodeProblem()) return void load();
  console.error(`${name}: ${nodeProblem()}`);
  process.exitCode = 2;
}

/** `version` is that of glibc on Linux, and of the kernel on macOS, where 22.6 is macOS 13.5. */
export function systemProblem(platform = process.platform, version = systemVersion()): string | undefined {
  if (platform === 'darwin' && isBelow(version, '22.6')) return 'workerd needs macOS 13.5 or later.';
  if (platform !== 'linux' || !isBelow(version, '2.35')) return undefined;
  return `workerd needs glibc 2.35 or later, as in Debian 12 or Ubuntu 22.04; this system has ${version || 'no glibc'}.`;
}

function systemVersion(): string {
  if (process.platform !== 'linux') return release();
  // Or else the report looks up the name of each open socket's peer.
  const report = Object.assign(process.report, { excludeNetwork: true }).getReport();
  return (report as { header: { glibcVersionRuntime?: string } }).header.glibcVersionRuntime ?? '';
}
