const MAX_FILE_NAME = 120;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A name from a document as one that is safe in a folder and in a header: no path, no leading dot, only ASCII. */
export function safeFileName(name: string): string {
  const last = name.split(/[/\\]/).findLast(Boolean) ?? '';
  const plain = last
    .slice(-MAX_FILE_NAME)
    .replace(/[^\w@.+-]/g, '_')
    .replace(/^[.-]+|(?<!\.)\.+$/g, '');
  return !plain || WINDOWS_DEVICE.test(plain) ? `file-${plain || 'unnamed'}` : plain;
}

/** Gives each name once: "a.c", then "a-2.c". A shared one starts at "a-1.c". Some file systems take "A.c" for "a.c". */
export function uniqueNamer(): (name: string, isShared?: boolean) => string {
  const counts = new Map<string, number>();
  const unique = (name: string, isShared = false): string => {
    const count = (counts.get(name.toLowerCase()) ?? 0) + 1;
    counts.set(name.toLowerCase(), count);
    return count === 1 && !isShared ? name : unique(name.replace(/(?:\.\w+)?$/, `-${count}$&`));
  };
  return unique;
}
