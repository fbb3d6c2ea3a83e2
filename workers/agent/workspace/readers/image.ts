import { Fault } from '../../../contracts/failure.ts';
import { damaged, documentOf, type Read } from './reader.ts';
import { isLegible, recognised } from './scans.ts';

export const readImage: Read = async (name, bytes, _, scan) => {
  const result = await scan(1, async () => {
    const blob = new Blob([bytes.slice()]);
    const image = await createImageBitmap(blob).catch((thrown: unknown) => {
      throw damaged(name, 'picture', thrown);
    });
    image.close();
    return blob;
  });
  if (!isLegible(result)) throw new Fault('bad-file', `${name} shows no text that can be read.`);
  return documentOf(name, result.text, result.confidence < 100 ? [recognised([result])] : []);
};
