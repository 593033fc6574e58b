import { name, version } from '../../package.json';

export const NAME: string = name;
export const VERSION: string = version;
