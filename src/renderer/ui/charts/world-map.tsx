import type { ReactElement } from 'react';
import type { ChartOption } from './chart-options.ts';
import styles from './charts.module.css';
import { Legend } from './mark-list.tsx';
import type { Noun, Place } from './mark.ts';
import { usePalette, type Palette } from './palette.ts';
import { Plot } from './plot.tsx';

export function WorldMap({ places, noun }: { places: Place[]; noun: Noun }): ReactElement {
  const palette = usePalette();
  const drawn = places.filter(({ code }) => code);
  const most = Math.max(...drawn.map(({ count }) => count));
  const colours = places.map(({ code, count }) =>
    code ? shadeOf(palette, count, most) : 'transparent',
  );
  const data = drawn.map(({ code, count }) => {
    const areaColor = shadeOf(palette, count, most);
    const emphasis = { itemStyle: { areaColor, borderColor: palette.text, borderWidth: 1 } };
    return { name: code, value: count, itemStyle: { areaColor }, emphasis };
  });
  const option: ChartOption = {
    series: {
      type: 'map',
      map: 'world',
      aspectScale: 0.9,
      preserveAspect: true,
      left: 0,
      right: 0,
      top: 0,
      bottom: 0,
      selectedMode: false,
      itemStyle: { areaColor: palette.line, borderColor: palette.surface, borderWidth: 0.4 },
      emphasis: { label: { show: false }, itemStyle: { areaColor: palette.line } },
      data,
    },
  };
  return (
    <div className={styles.withLegend}>
      <Plot hasMap option={option} height={230} markAt={({ dataIndex }) => drawn[dataIndex]} />
      <Legend marks={places} noun={noun} colours={colours} />
    </div>
  );
}

/** The scale is logarithmic, because one country usually has many times the count of the next. */
function shadeOf({ scale }: Palette, count: number, most: number): string {
  const share = most > 1 ? Math.log(count) / Math.log(most) : 0.5;
  const channels = [1, 3, 5].map((start) => {
    const [few = 0, many = 0] = scale.map((hex) => parseInt(hex.slice(start, start + 2), 16));
    return Math.round(few + (many - few) * share);
  });
  return `rgb(${channels.join(',')})`;
}
