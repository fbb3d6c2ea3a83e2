import type { ScenarioSet } from '../../../workers/contracts/ladder.ts';
import type { Scenario } from '../scenario.ts';
import { scenario as development1 } from './development/l01.ts';
import { scenario as development2 } from './development/l02.ts';
import { scenario as development3 } from './development/l03.ts';
import { scenario as development4 } from './development/l04.ts';
import { scenario as development5 } from './development/l05.ts';
import { scenario as development6 } from './development/l06.ts';
import { scenario as development7 } from './development/l07.ts';
import { scenario as development8 } from './development/l08.ts';
import { scenario as development9 } from './development/l09.ts';
import { scenario as development10 } from './development/l10.ts';
import { scenario as test1 } from './sealed/l01.ts';
import { scenario as test2 } from './sealed/l02.ts';
import { scenario as test3 } from './sealed/l03.ts';
import { scenario as test4 } from './sealed/l04.ts';
import { scenario as test5 } from './sealed/l05.ts';
import { scenario as test6 } from './sealed/l06.ts';
import { scenario as test7 } from './sealed/l07.ts';
import { scenario as test8 } from './sealed/l08.ts';
import { scenario as test9 } from './sealed/l09.ts';
import { scenario as test10 } from './sealed/l10.ts';

export const CODING: Record<ScenarioSet, Scenario[]> = {
  development: [
    development1,
    development2,
    development3,
    development4,
    development5,
    development6,
    development7,
    development8,
    development9,
    development10,
  ],
  test: [test1, test2, test3, test4, test5, test6, test7, test8, test9, test10],
};
