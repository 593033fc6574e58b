/** A child process of the audit: it is sent RFC numbers, and answers each with its scores. */
import { auditRfc } from './document';
import { loadErrata } from './errata';

const [, , folder = ''] = process.argv;
const errata = loadErrata(folder);
process.on('message', async (rfc: number) =>
  process.send?.(auditRfc(folder, rfc, (await errata).get(rfc) ?? [])),
);
