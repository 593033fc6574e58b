/** /rfc/{number}/code, and /rfc/{number}/code/{name} for one file as plain text. */
import type { Child, FC } from 'hono/jsx';
import { allowCaching } from '../../kit/http/caching';
import type { OpenDocument } from '../../kit/open-document';
import { readFields } from '../../kit/pages/fields';
import { RfcFrame } from '../../kit/pages/frame';
import { rfcPath, sectionPath } from '../../kit/pages/links';
import type { PageContext } from '../../kit/pages/page';
import { Copyable, Facts, joined, Note, Outward } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { counted, sectionLabel } from '../../kit/pages/wording';
import type { CodeFile } from '../../rfc/code/files';
import type { DocumentName } from '../../rfc/document/id';
import {
  type DescribedFile,
  type DescribedVector,
  describeFile,
  refuseTooLong,
  selectFiles,
  selectVectors,
} from './code';
import { getCode } from './get-code';

const OPTIONS = getCode.input.pick({ section: true, asPublished: true });

function errataFacts(errata: DescribedFile['errata'] = []): Child[] {
  return errata.map(({ id, url, status, applied }) => (
    <>
      <Outward href={url}>Erratum {id}</Outward> {applied ? 'is applied' : `(${status}) is not applied`}
    </>
  ));
}

const FileCard: FC<{ rfc: DocumentName; file: DescribedFile; isOpen: boolean }> = ({ rfc, file, isOpen }) => {
  const { name, fileName, language, section, lines, imports, errata, text } = file;
  const address = `${rfcPath(rfc, 'code')}/${encodeURIComponent(fileName)}`;
  const imported = imports?.map((each) =>
    each.rfc ? <a href={rfcPath(each.rfc, 'code')}>{each.name}</a> : each.name,
  );
  return (
    <section class="code-file">
      <div class="heading-row">
        <h3>{name ?? fileName}</h3>
        <a class="button" href={address} download={fileName} aria-label={`Download ${fileName}`}>
          Download
        </a>
      </div>
      <Facts>
        <a href={sectionPath(rfc, section)}>{sectionLabel(section)}</a>
        {language}
        {errataFacts(errata)}
        {imported && <>Imports {joined(imported)}</>}
      </Facts>
      <details open={isOpen}>
        <summary>{counted(lines, 'line')}</summary>
        <Copyable what={fileName} text={text} isLong />
      </details>
    </section>
  );
};

const VectorGroup: FC<{ rfc: DocumentName; section: string; vectors: DescribedVector[] }> = ({
  rfc,
  section,
  vectors,
}) => (
  <section class="vectors">
    <h3>
      <a href={sectionPath(rfc, section)}>{sectionLabel(section)}</a>
    </h3>
    {vectors.map(({ label = 'No label', hex, length, errata }) => (
      <>
        <Facts>
          <strong>{label}</strong>
          {counted(length, 'byte')}
          {errataFacts(errata)}
        </Facts>
        <Copyable what={label} text={hex} />
      </>
    ))}
  </section>
);

export function codePage(c: PageContext, open: OpenDocument): Response | Promise<Response> {
  const rfc = open.document.id.name;
  const files = selectFiles(open.document, {}).map((file) => describeFile(open, file));
  const [whole, excerpts] = [files.filter(({ excerpt }) => !excerpt), files.filter(({ excerpt }) => excerpt)];
  const { vectors, warnings } = selectVectors(open);
  const body = (
    <RfcFrame open={open} tab="Code">
      <div class="reading">
        {files.length + vectors.length === 0 && <p class="empty">No code or test vector was found.</p>}
        {whole.length > 0 && <h2>{counted(whole.length, 'file')}</h2>}
        {whole.map((file) => (
          <FileCard rfc={rfc} file={file} isOpen={whole.length === 1} />
        ))}
        {vectors.length > 0 && <h2>{counted(vectors.length, 'test vector')}</h2>}
        <Note warnings={warnings} />
        {[...Map.groupBy(vectors, ({ section }) => section)].map(([section, own]) => (
          <VectorGroup rfc={rfc} section={section} vectors={own} />
        ))}
        {excerpts.length > 0 && (
          <h2>{counted(excerpts.length, 'example or excerpt', 'examples and excerpts')}</h2>
        )}
        {excerpts.map((file) => (
          <FileCard rfc={rfc} file={file} isOpen={whole.length === 0} />
        ))}
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: open.warnings });
}

export function codeDownload(c: PageContext, open: OpenDocument): Response {
  const { section, asPublished } = readFields(OPTIONS, c.req.query());
  const files = selectFiles(open.document, { name: c.req.param('name') ?? '', section });
  refuseTooLong(open.document, files);
  const { text, fileName } = describeFile(open, files[0] as CodeFile, asPublished);
  allowCaching(c, open.warnings);
  return c.body(text, 200, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Disposition': `inline; filename="${fileName}"`,
  });
}
