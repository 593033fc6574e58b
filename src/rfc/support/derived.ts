/**
 * Builds an index over a document on first use, and keeps it for as long as the document is in memory.
 * Warm calls then only look things up.
 */
export function derived<Source extends object, Index>(
  build: (source: Source) => Index,
): (source: Source) => Index {
  const built = new WeakMap<Source, Index>();
  return (source) => {
    if (!built.has(source)) built.set(source, build(source));
    return built.get(source) as Index;
  };
}
