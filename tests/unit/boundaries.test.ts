import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

test.for<[string, string, boolean]>([
  ['app/views/x.ts', '../../workers/agent/agent.ts', false],
  ['app/views/x.ts', '../../workers/contracts/events.ts', true],
  ['workers/agent/loop/x.ts', '../../inference/pool.ts', false],
  ['workers/inference/x.ts', '../agent/agent.ts', false],
  ['workers/contracts/x.ts', '../agent/agent.ts', false],
  ['sw/x.ts', '../app/main.ts', false],
  ['cli/x.ts', '../workers/agent/agent.ts', false],
])('%s may import %s: %s', async ([filePath, target, isAllowed]) => {
  const [result] = await eslint.lintText(`import '${target}';\n`, { filePath });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toEqual(
    isAllowed ? [] : ['no-restricted-imports'],
  );
});
