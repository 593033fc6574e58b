/* global module, process */
/**
 * Preloaded into the local runtime, this caps each isolate's heap at HEAP_MB: V8 ends workerd rather than exceed
 * it. workerd takes V8's flags only in its configuration, and this version of Miniflare has no option for them.
 */
const Module = module.constructor;
const SEMI_SPACE_MB = 4;
// The young generation is three semi-spaces.
const oldSpace = Number(process.env.HEAP_MB) - 3 * SEMI_SPACE_MB;
const flags = [`--max-old-space-size=${oldSpace}`, `--max-semi-space-size=${SEMI_SPACE_MB}`];
const PLACE = 'encodeCapnpStruct(config, struct);';

const compile = Module.prototype._compile;
Module.prototype._compile = function (source, filename, ...rest) {
  if (!/miniflare.dist.src.index\.js$/.test(filename)) return compile.call(this, source, filename, ...rest);
  if (!source.includes(PLACE)) throw new Error('Miniflare has changed, and the heap cannot be capped.');
  const capped = source.replace(PLACE, `config.v8Flags = ${JSON.stringify(flags)}; ${PLACE}`);
  return compile.call(this, capped, filename, ...rest);
};
