import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** Forbids imports from these folders of ours, at any depth. */
function keepOut(files, folders, message) {
  const regex = `^\\.{1,2}/(.*/)?(${folders.join('|')})/`;
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const THROUGH_CONTRACTS = 'Threads know each other only through workers/contracts.';
// Other threads have a folder named bridge too.
const BRIDGE = 'workers/bridge';
const NODE = ['cli', 'bench', 'build', 'tests'];

export default tseslint.config(
  { ignores: ['dist/', '.*/', 'test-results/'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: [
          'app',
          'workers',
          'workers/agent/artifacts/dashboard',
          'sw',
          'cli',
          'bench',
          'tests',
        ].map((runtime) => `${runtime}/tsconfig.json`),
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly' } } },
  // A fake is async to fit its interface, with nothing to await.
  { files: ['tests/**'], rules: { '@typescript-eslint/require-await': 'off' } },

  keepOut(['app/**'], ['agent', 'inference', BRIDGE, 'sw', ...NODE], THROUGH_CONTRACTS),
  keepOut(['sw/**'], ['app', 'agent', 'inference', BRIDGE, ...NODE], THROUGH_CONTRACTS),
  keepOut(['workers/sandbox/**'], ['app', 'agent', 'inference', 'sw', ...NODE], THROUGH_CONTRACTS),
  keepOut(['workers/bridge/**'], ['app', 'agent', 'inference', 'sw', ...NODE], THROUGH_CONTRACTS),
  keepOut(['workers/agent/**'], ['app', 'inference', 'sw', ...NODE], THROUGH_CONTRACTS),
  keepOut(['workers/inference/**'], ['app', 'agent', 'sw', ...NODE], THROUGH_CONTRACTS),
  keepOut(
    ['workers/contracts/**'],
    ['app', 'agent', 'inference', 'bridge', 'sw', ...NODE],
    'Contracts import nothing of ours.',
  ),
  keepOut(
    ['cli/**'],
    ['app', 'agent', 'engines', BRIDGE, 'sw'],
    'The command line drives the built app; it runs no agent of its own.',
  ),
);
