import { bridgeTool } from './bridge-tool.ts';
import { buildDashboard } from './build-dashboard.ts';
import { calculate } from './calculate.ts';
import { categorise } from './categorise.ts';
import { compose } from './compose.ts';
import { deleteFiles } from './delete-files.ts';
import { drawChart } from './draw-chart.ts';
import { extractFields } from './extract-fields.ts';
import { forget } from './forget.ts';
import { gist } from './gist.ts';
import { listFiles } from './list-files.ts';
import { packFiles } from './pack-files.ts';
import { queryTable } from './query-table.ts';
import { readFile } from './read-file.ts';
import { recall } from './recall.ts';
import { remember } from './remember.ts';
import { renameFile } from './rename-file.ts';
import { runCode } from './run-code.ts';
import { searchFiles } from './search-files.ts';
import type { Tool } from './tool.ts';
import { workAmounts } from './work-amounts.ts';
import { workstation } from './workstation.ts';
import { writeFile } from './write-file.ts';
import { writeReadme } from './write-readme.ts';
import { writeSource } from './write-source.ts';
import { writeTests } from './write-tests.ts';

/** Only these run. The build compiles a validator from each one's schema. */
export const TOOLS: Tool[] = [
  workstation,
  queryTable,
  workAmounts,
  calculate,
  searchFiles,
  readFile,
  writeFile,
  listFiles,
  drawChart,
  buildDashboard,
  categorise,
  extractFields,
  packFiles,
  runCode,
  writeSource,
  writeTests,
  writeReadme,
  remember,
  recall,
  forget,
  compose,
  gist,
  deleteFiles,
  renameFile,
  bridgeTool,
];

/** The tools that a task may use: those of the bridge only while there is one. */
export function toolsFor(hasBridge: boolean): Tool[] {
  return TOOLS.filter((tool) => hasBridge || tool.actor !== 'bridge');
}
