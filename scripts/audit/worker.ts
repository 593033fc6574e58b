/** A child process of the audit: it is sent RFC numbers, and answers each with its scores. */
import { auditRfc } from './document';

const [, , folder = ''] = process.argv;
process.on('message', (rfc: number) => process.send?.(auditRfc(folder, rfc)));
