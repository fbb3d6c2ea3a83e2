import type { ScenarioSet } from '../../../workers/contracts/ladder.ts';
import type { Scenario } from '../scenario.ts';
import { scenario as d1 } from './development/l01.ts';
import { scenario as d2 } from './development/l02.ts';
import { scenario as d3 } from './development/l03.ts';
import { scenario as d4 } from './development/l04.ts';
import { scenario as d5 } from './development/l05.ts';
import { scenario as d6 } from './development/l06.ts';
import { scenario as d7 } from './development/l07.ts';
import { scenario as d8 } from './development/l08.ts';
import { scenario as d9 } from './development/l09.ts';
import { scenario as d10 } from './development/l10.ts';
import { scenario as s1 } from './sealed/l01.ts';
import { scenario as s2 } from './sealed/l02.ts';
import { scenario as s3 } from './sealed/l03.ts';
import { scenario as s4 } from './sealed/l04.ts';
import { scenario as s5 } from './sealed/l05.ts';
import { scenario as s6 } from './sealed/l06.ts';
import { scenario as s7 } from './sealed/l07.ts';
import { scenario as s8 } from './sealed/l08.ts';
import { scenario as s9 } from './sealed/l09.ts';
import { scenario as s10 } from './sealed/l10.ts';

/** Questions, tables, charts and reports on the files of a small organisation. */
export const RESEARCH: Record<ScenarioSet, Scenario[]> = {
  development: [d1, d2, d3, d4, d5, d6, d7, d8, d9, d10],
  test: [s1, s2, s3, s4, s5, s6, s7, s8, s9, s10],
};
