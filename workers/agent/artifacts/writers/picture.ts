import { Fault } from '../../../contracts/failure.ts';
import { textOfSvg } from '../../workspace/readers/html.ts';
import { clip } from '../../text/words.ts';
import { chartOf, type Chart } from '../charts/chart.ts';
import { LONGEST_TITLE, SHEET_WIDTH, svgOf } from '../charts/drawing.ts';
import { pngOf } from '../charts/raster.ts';
import type { Draft } from '../material.ts';
import { decode, encode, hasInOrder, printable, type Writer } from './writer.ts';

function chartIn({ file, charts, language }: Draft): Chart {
  if (charts?.figures[0]) return chartOf(charts.rows, charts.figures[0], language);
  throw new Fault('bad-input', `${file} is a picture, and Loupe draws only charts of tables.`);
}

export const svg: Writer = {
  write: (draft) => encode(printable(svgOf(chartIn(draft), { width: SHEET_WIDTH, isSheet: true }))),
  holds(bytes, draft) {
    const { type, title, points } = chartIn(draft);
    const text = decode(bytes);
    const marks = new Set(text.match(/ecmeta_data_index="\d+"/g)).size;
    // A line is one path, and a value of 0 has no bar.
    const isWhole =
      type === 'line' ? marks > 0 : marks >= points.filter(({ value }) => value).length;
    return isWhole && hasInOrder(textOfSvg(text), [clip(title, LONGEST_TITLE)]);
  },
};

export const png: Writer = {
  write: async (draft) => (await pngOf(chartIn(draft))).bytes,
  async holds(bytes) {
    const image = await createImageBitmap(new Blob([bytes.slice()]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    // Only the marks have a colour.
    return pixels.some((red, at) => at % 4 === 0 && Math.abs(red - (pixels[at + 1] ?? 0)) > 60);
  },
};
