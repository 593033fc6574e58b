/** What a module imports, and the RFC that the document gives for each. */
import type { Document } from '../document/document';
import { unitsOf } from '../document/units';
import { citedRfcs, indexTags } from '../references/citations';
import { derived } from '../support/derived';
import { type CodeFile, filesOf } from './files';

/** `import ietf-inet-types { prefix inet; reference "RFC 6991"; }`, `include ietf-snmp-common;` */
const YANG_IMPORT = /^ *(?:import|include) +["']?([\w.-]+)["']?\s*(?:;|\{([^{}]*)\})/gm;
/** `FROM SNMPv2-SMI  -- [RFC2578]`. A comment on a later line may be about the next module. */
const ASN1_IMPORT = /\bFROM\s+([A-Z][\w-]*)(.*)/g;
/** After a module's name: ` | [RFC6991]`, `" module defined in [RFC6991]`. */
const CITED_AFTER =
  /^["']?(?: \||,)?(?: YANG| MIB)?(?: module)?(?:,? (?:is |as )?(?:defined |specified )?(?:in|from))? \(?(\[[^\]]+\]|RFC ?\d+)/;

const tagsOf = derived(({ references }: Document) => indexTags(references));
const citingUnits = derived(({ sections }: Document): string[] =>
  sections.flatMap(unitsOf).flatMap(({ kind, text }) => (kind !== 'line' && /\[|RFC/.test(text) ? text : [])),
);

export function importsOf(document: Document, file: CodeFile): { name: string; rfc?: number }[] {
  const only = (texts: string[]): number | undefined => {
    const rfcs = new Set(texts.flatMap((text) => citedRfcs(text, tagsOf(document), true)));
    return rfcs.size === 1 ? [...rfcs][0] : undefined;
  };
  const citationsAfter = (name: string): string[] =>
    citingUnits(document).flatMap((text) => {
      const parts = text.split(name);
      return parts
        .slice(1)
        .flatMap((after, at) => (!/[\w-]$/.test(parts[at] ?? '') && CITED_AFTER.exec(after)?.[1]) || []);
    });
  return [...statedImports(file)].map(([name, remark]) => {
    const isOwn = filesOf(document).some(({ module, isWhole }) => isWhole && module === name);
    return { name, rfc: isOwn ? document.id.rfc : (only([remark]) ?? only(citationsAfter(name))) };
  });
}

/** Each name, with the words beside it that may cite its source. */
function statedImports({ module, language, text }: CodeFile): Map<string, string> {
  if (!module) return new Map();
  if (language === 'yang') {
    // Imports stand before these, and a description further on may quote one.
    const head = text.split(/^ *(?:organization|revision +["\d])/m, 1)[0] ?? '';
    const reference = (body: string): string => /\breference\s+([^;]*)/.exec(body)?.[1] ?? '';
    return new Map(
      [...head.matchAll(YANG_IMPORT)].map(([, name = '', body = '']) => [name, reference(body)]),
    );
  }
  const uncommented = text.replace(/^ *--.*$/gm, '');
  const list = /\bIMPORTS\b(?:[^;-]|--.*|-)*(?:;.*)?/.exec(uncommented)?.[0] ?? '';
  return new Map(
    [...list.matchAll(ASN1_IMPORT)].map(([, name = '', rest = '']) => [name, /--.*/.exec(rest)?.[0] ?? '']),
  );
}
