import { describe, expect, test } from 'vitest';
import type { PickedFile } from '../../workers/contracts/library.ts';
import { install } from '../../workers/inference/install/install.ts';
import type { Recipe } from '../../workers/inference/install/recipe.ts';
import { recipesFrom } from '../../workers/inference/storage/import.ts';
import { manifestOf } from '../support/devices.ts';
import { sha256Of } from '../support/model-host.ts';
import { ggufOf, newFolder } from '../support/pulling.ts';
import { stubbornModel } from '../support/tiny-checkpoint.ts';

const pick = (path: string, content: BlobPart): PickedFile => ({
  path,
  file: new File([content], path.split('/').at(-1) ?? ''),
});

async function imported(picked: PickedFile[]) {
  const [recipe] = await recipesFrom(picked);
  return install(recipe as Recipe, await newFolder(), () => undefined, AbortSignal.any([]));
}

describe('a models folder', () => {
  const files = [{ name: 'weights', size: 5, sha256: sha256Of(Buffer.from('sound')) }];
  const manifest = { ...manifestOf('mine'), files };
  const listing = pick('stick/mine/model.json', JSON.stringify(manifest));
  const weights = (content: string) => pick('stick/mine/resolve/r/weights', content);

  test.for(['stick/models/mine/', 'renamed (1)/'])(
    'is found at %s, among other files',
    async (at) => {
      const picked = [
        pick('stick/other/model.json', '{"format": "layers-model"}'),
        pick(`${at}._model.json`, '\0\u0005'),
        pick(
          `${at}model.json`,
          `\uFEFF${JSON.stringify(manifest, null, 2).replaceAll('\n', '\r\n')}`,
        ),
        pick(`${at}resolve/r/weights`, 'sound'),
      ];
      expect(await imported(picked)).toMatchObject(manifest);
    },
  );

  test.for<[string, PickedFile[], RegExp]>([
    ['a missing file', [listing], /weights is missing/],
    ['a short file', [listing, weights('sou')], /has 3 of its 5 bytes/],
    ['a changed file', [listing, weights('round')], /does not match its published hash/],
    ['a cut manifest', [pick('mine/model.json', '{"layout": "gg')], /model.json is damaged/],
    [
      'a later format',
      [pick('mine/model.json', JSON.stringify({ ...manifest, format: 2 }))],
      /later version/,
    ],
    ['no model', [pick('photos/cat.jpg', 'meow')], /neither a model.json nor a GGUF file/],
  ])('with %s is refused', async ([, picked, cause]) => {
    await expect(imported(picked)).rejects.toThrow(cause);
  });
});

describe('a GGUF file', () => {
  test('is installed under its own name, whatever that holds', async () => {
    const bytes = await ggufOf(stubbornModel());
    expect(await imported([pick('Größe 1 (neu).GGUF', bytes)])).toMatchObject({
      name: 'Größe 1 (neu)',
      files: [{ size: bytes.length, sha256: sha256Of(bytes) }],
    });
  });

  test('is found in a folder from a Mac, beside its hidden twin', async () => {
    const bytes = await ggufOf(stubbornModel());
    const picked = [pick('stick/._a.gguf', '\0\u0005'), pick('stick/a.gguf', bytes)];
    expect(await recipesFrom(picked)).toMatchObject([{ name: 'a' }]);
  });

  test.for([0, 3, 200, 20_000, -100])('cut at byte %i is refused by name', async (end) => {
    const bytes = (await ggufOf(stubbornModel())).subarray(0, end);
    await expect(imported([pick('a.gguf', bytes)])).rejects.toThrow('a.gguf is not a whole GGUF');
  });
});
