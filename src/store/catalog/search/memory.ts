/** Answers to searches of the series. The isolate that changes the index forgets them; any other does in five minutes. */
import { memoryCache } from '../../../platform/memory-cache';
import { MINUTE } from '../../../platform/time';

const REMEMBERED_CHARACTERS = 1024 * 1024;

export const searchMemory = memoryCache<string, object>(REMEMBERED_CHARACTERS, 5 * MINUTE);
