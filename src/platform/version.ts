export { name as NAME, version as VERSION } from '../../package.json';
