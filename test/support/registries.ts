/** Made-up registries, in IANA's shape. */
import { upstream } from './upstream';

export const cites = (rfc: number, text = '') => `<xref type="rfc" data="rfc${rfc}">${text}</xref>`;

export const record = (value: string | number, description: string, more = '') =>
  `<record><value>${value}</value><description>${description}</description>${more}</record>`;

export const table = (id: string, title: string, records: string[]) =>
  `<registry id="${id}"><title>${title}</title>${records.join('\n')}</registry>`;

export function publishRegistry(id: string, content: string, title = 'Lantern Parameters') {
  upstream.paths.set(
    `/assignments/${id}/${id}.xml`,
    `<?xml version='1.0' encoding='UTF-8'?>
<registry xmlns="http://www.iana.org/assignments" id="${id}">
  <title>${title}</title><updated>2024-05-06</updated>${content}
</registry>`,
  );
  return id;
}
