/** One core's share of the data, in a process of its own. */
import { writeParts } from './generate.ts';

await writeParts(...(JSON.parse(process.argv[2] ?? '') as Parameters<typeof writeParts>));
