/** Wrappers that make a whole RFC of a few sections. */

/** One numbered <section>, with the pn that the publisher's tools give it. */
export function xmlSection(number: string, title: string, content: string, anchor = `s-${number}`) {
  const pn = /^\d/.test(number) ? `section-${number}` : `section-appendix.${number.toLowerCase()}`;
  return `<section anchor="${anchor}" numbered="true" pn="${pn}"><name>${title}</name>${content}</section>`;
}

/** `cited` are RFC numbers. */
export function xmlReferences(number: string, title: string, cited: number[]) {
  const entries = cited.map(
    (rfc) =>
      `<reference anchor="RFC${rfc}"><front><title>Cited ${rfc}</title></front><seriesInfo name="RFC" value="${rfc}"/></reference>`,
  );
  return `<references pn="section-${number}"><name>${title}</name>${entries.join('')}</references>`;
}

export function xmlRfc(middle: string, back = '') {
  return `<?xml version="1.0" encoding="utf-8"?>
<rfc version="3" category="std" submissionType="IETF" docName="draft-example-lantern-07">
  <front>
    <title>The Lantern Protocol</title>
    <author fullname="Example Group" role="editor"><organization>Example</organization></author>
    <date month="03" year="2021"/>
  </front>
  <middle>${middle}</middle>
  <back>${back}</back>
</rfc>`;
}

/** `body` starts at the first heading, in the first column. If it has pages, the last gets its footer. */
export function textRfc(body: string) {
  const footer = body.match(/^.*\[Page \d+\]$/gm)?.at(-1);
  const isOpen = footer && !body.trimEnd().endsWith(footer);
  const end = isOpen ? `\n\n${footer.replace(/\d+(?=\]$)/, (page) => String(Number(page) + 1))}` : '';
  return `
Internet Engineering Task Force (IETF)                     Example Group
Request for Comments: 20000                                      Example
Category: Standards Track                                     March 2021


                          The Lantern Protocol

${body}${end}
`;
}

/** One small document in both formats, for tests that are not about reading. */
export const LAMP = {
  xml: xmlRfc(
    xmlSection('1', 'Lamps', '<t>A client <bcp14>MUST</bcp14> light the lamp before it sends a command.</t>'),
  ),
  text: textRfc('1.  Lamps\n\n   A client MUST light the lamp before it sends a command.'),
};
