/** `wrangler dev` as a local server, without wrangler's own calls to the network. Arguments are passed on. */
import { wrangler } from './support/wrangler';

const { RFCXML_UPSTREAM } = process.env;
const variables = ['RFCXML_LOCAL:true', ...(RFCXML_UPSTREAM ? [`RFCXML_UPSTREAM:${RFCXML_UPSTREAM}`] : [])];
const args = [
  'dev',
  '--ip',
  '127.0.0.1',
  '--test-scheduled',
  '--var',
  ...variables,
  ...process.argv.slice(2),
];
process.exit(wrangler(args, 'inherit').status ?? 1);
