import { init, setPlatformAPI, use } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import type { Chart } from './chart.ts';
import { heightOf, optionOf, SHEET_WIDTH } from './drawing.ts';

use([CanvasRenderer]);

export async function pngOf(chart: Chart) {
  setPlatformAPI({ createCanvas: () => new OffscreenCanvas(1, 1) });
  const look = { width: SHEET_WIDTH, isSheet: true };
  const size = { width: look.width, height: heightOf(chart, look) };
  const canvas = new OffscreenCanvas(size.width, size.height);
  const drawing = init(canvas, null, { ...size, devicePixelRatio: 2.5 });
  drawing.setOption(optionOf(chart, look));
  drawing.getZr().refreshImmediately();
  const bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  drawing.dispose();
  return { bytes, ...size };
}
