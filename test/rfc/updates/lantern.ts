/** A small RFC, and the bodies of some that update it. OLD_RFC stands for its number. */
import { textRfc } from '../../support/documents';

export const LANTERN = textRfc(`1.  Introduction

   A lantern shows light to ships, and a keeper tends it.

2.  Wicks

   A client MUST trim the wick before it lights the lamp.  A server MUST
   NOT return the wick length in a LIT reply.

   The wick length MUST be no greater than 900 millimetres.

3.  Oil

3.1.  Whale Oil Grant

   A server that burns whale oil MUST log each barrel.  It MAY refuse a
   barrel that leaks.

3.2.  Paraffin

   A server MUST store paraffin in a sealed tin.

4.  Shutters

   A client SHOULD close the shutter at dawn.  The reserved slat MUST be
   set to zero and MUST be ignored on receipt.
`);

export const OLD_TRIM = 'A client MUST trim the wick before it lights the lamp.';
export const NEW_TRIM = 'A client MAY light the lamp with any wick.';
export const REPLACING = `1.  Updates to RFC OLD_RFC\n\n   OLD:\n\n   |  ${OLD_TRIM}\n\n   NEW:\n\n   |  ${NEW_TRIM}`;
export const BANNING = `1.  Fuels\n\n   The whale oil grant MUST NOT be used.  A server MUST publish which\n   fuels it burns.`;
export const REPORTING = `1.  Problem

   RFC OLD_RFC specifies that a server MUST NOT return the wick length in a
   LIT reply.

2.  Modification to RFC OLD_RFC

   A server MUST return the wick length in every LIT reply.`;

export function updaterText(body: string, rfc: number) {
  return textRfc(body.replaceAll('OLD_RFC', String(rfc))).replace('Category:', `Updates: ${rfc}\nCategory:`);
}
