import type { ReactElement } from 'react';
import type { ChartOption } from './chart-options.ts';
import styles from './charts.module.css';
import { Legend } from './mark-list.tsx';
import type { Mark, Noun } from './mark.ts';
import { colourOf, usePalette } from './palette.ts';
import { Plot } from './plot.tsx';

/** Every mark is a slice of its own. Those past the first five are grey. */
export function Donut({ marks, noun }: { marks: Mark[]; noun: Noun }): ReactElement {
  const palette = usePalette();
  const colours = marks.map(({ key }, index) => colourOf(palette, key, index));
  const option: ChartOption = {
    series: {
      type: 'pie',
      radius: ['56%', '92%'],
      label: { show: false },
      emphasis: { scaleSize: 3 },
      itemStyle: { borderColor: palette.surface, borderWidth: 1 },
      data: marks.map(({ count }, at) => ({ value: count, itemStyle: { color: colours[at] } })),
    },
  };
  return (
    <div className={styles.donut}>
      <Plot option={option} height={112} markAt={({ dataIndex }) => marks[dataIndex]} />
      <Legend marks={marks} noun={noun} colours={colours} />
    </div>
  );
}
