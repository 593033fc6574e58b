/** Answers to searches of the series. The isolate that changes the index forgets them; any other does in five minutes. */
import { MemoryCache } from '../../../platform/memory-cache';
import { MINUTE } from '../../../platform/time';

export const searchMemory = new MemoryCache<string, object>(5 * MINUTE);
