/** How a chart looks. It is drawn without a document, so that a worker can do it. */
import { BarChart, LineChart, PieChart } from 'echarts/charts';
import { GridComponent, TitleComponent } from 'echarts/components';
import { init, use, type EChartsCoreOption } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { SVGRenderer } from 'echarts/renderers';
import { clip } from '../../text/words.ts';
import type { Chart } from './chart.ts';

use([BarChart, LineChart, PieChart, GridComponent, TitleComponent, LabelLayout, SVGRenderer]);

export const SHEET_WIDTH = 640;
export const LONGEST_TITLE = 62;

export interface Look {
  width: number;
  /** A sheet has a white ground and a title. Without one, the page's own colours show. */
  isSheet: boolean;
}

// They read on white and on near-black alike.
const COLOURS = [
  '#178f82',
  '#7b61d6',
  '#d98a1f',
  '#3b82c4',
  '#cf5876',
  '#6f9a35',
  '#a3694a',
  '#8a938f',
];
const RULE = 'rgba(128, 134, 131, 0.25)';
/** Without a document, the width of a text is estimated for this one. */
const FONT = 'Helvetica, Arial, sans-serif';
const LETTER_WIDTH = 6.3;
const BAR_PITCH = 28;

/** Names are read best beside lying bars. Dates and numbers run from left to right. */
const isLying = ({ type, points }: Chart) =>
  type === 'bar' && !/^\d/.test(points[0]?.label ?? '') && points.length <= 30;

const topOf = ({ note }: Chart, { isSheet }: Look) => (isSheet ? (note ? 84 : 64) : 12);

export function heightOf(chart: Chart, look: Look): number {
  const plot = isLying(chart) ? Math.max(chart.points.length * BAR_PITCH, 130) + 30 : 0;
  return topOf(chart, look) + (plot || (look.isSheet ? 320 : 250)) + 16;
}

function seriesOf(chart: Chart, look: Look, ink: string): EChartsCoreOption {
  const { type, points, unit, language } = chart;
  const hasCents = points.every(({ value }) => Number(value.toFixed(2)) === value);
  const decimals = points.every(({ value }) => Number.isInteger(value)) || !hasCents ? 0 : 2;
  const isSmall = points.every(({ value }) => Math.abs(value) < 1);
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: isSmall ? 6 : 2 };
  const said = (at: number) => points[at]?.value.toLocaleString(language, digits) ?? '';
  const names = points.map(({ label }) => clip(label, Math.round(look.width / 24)));
  const label = { color: ink, fontSize: 12, textBorderWidth: 0 };
  const margin = look.isSheet ? 24 : 4;
  const box = { top: topOf(chart, look), left: margin, right: margin + 8, bottom: margin };
  const labelLayout = { hideOverlap: true };
  if (type === 'pie') {
    const formatter = ({ dataIndex, percent }: { dataIndex: number; percent: number }) =>
      `${names[dataIndex]}\n${`${said(dataIndex)} ${unit}`.trim()} · ${Math.round(percent)} %`;
    const data = points.map(({ value }) => Math.abs(value));
    const radius = look.width < 500 ? ['26%', '46%'] : ['42%', '74%'];
    const labels = { ...label, formatter, lineHeight: 16, overflow: 'none' };
    return { series: { ...box, type, data, radius, padAngle: 1, label: labels } };
  }
  const lies = isLying(chart);
  const category = {
    type: 'category',
    data: names,
    inverse: lies,
    axisLabel: { color: ink, hideOverlap: true },
    axisLine: { lineStyle: { color: '#8a938f' } },
    axisTick: { show: false },
  };
  const notation = points.some(({ value }) => Math.abs(value) >= 1e6) ? 'compact' : 'standard';
  const formatter = (value: number) =>
    `${value.toLocaleString(language, { notation, maximumFractionDigits: 6 })} ${unit}`.trim();
  const isNegative = points.some(({ value }) => value < 0);
  const scale = {
    type: 'value',
    scale: type === 'line',
    splitNumber: look.width < 500 ? 3 : 5,
    boundaryGap: [isNegative ? '15%' : 0, points.some(({ value }) => value > 0) ? '12%' : 0],
    axisLabel: { color: ink, opacity: 0.7, formatter, hideOverlap: true },
    splitLine: { lineStyle: { color: RULE } },
  };
  const room = (look.width - 80) / points.length;
  // A bar's label lies beyond its end, and a point's on the side that the line leaves free.
  const isBelow = (value: number, at: number) =>
    type === 'line'
      ? 2 * value < (points[at - 1]?.value ?? value) + (points[at + 1]?.value ?? value)
      : value < 0;
  const sides = lies ? ['right', 'left'] : ['top', 'bottom'];
  return {
    grid: { ...box, outerBoundsMode: 'same' },
    xAxis: lies ? scale : category,
    yAxis: lies ? category : scale,
    series: {
      type,
      labelLayout,
      barMaxWidth: lies ? 20 : 56,
      symbol: 'circle',
      symbolSize: 6,
      showSymbol: points.length <= 60,
      itemStyle: { borderRadius: 3 },
      label: {
        ...label,
        show: lies || points.every((_, at) => said(at).length * LETTER_WIDTH < room),
        formatter: ({ dataIndex }: { dataIndex: number }) => said(dataIndex),
      },
      data: points.map(({ value }, at) => ({
        value,
        label: { position: sides[Number(isBelow(value, at))] },
      })),
    },
  };
}

export function optionOf(chart: Chart, look: Look): EChartsCoreOption {
  const ink = look.isSheet ? '#1d2220' : 'currentColor';
  const title = {
    text: clip(chart.title, LONGEST_TITLE),
    subtext: chart.note,
    left: 20,
    top: 18,
    textStyle: { color: ink, fontSize: 18, fontWeight: 600 },
  };
  return {
    animation: false,
    color: COLOURS,
    textStyle: { fontFamily: FONT },
    ...(look.isSheet && { backgroundColor: '#ffffff', title }),
    ...seriesOf(chart, look, ink),
  };
}

export function svgOf(chart: Chart, look: Look): string {
  const size = { width: look.width, height: heightOf(chart, look) };
  const drawing = init(null, null, { renderer: 'svg', ssr: true, ...size });
  drawing.setOption(optionOf(chart, look));
  const svg = drawing.renderToSVGString();
  drawing.dispose();
  return svg;
}
