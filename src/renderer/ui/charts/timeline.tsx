import type { ReactElement } from 'react';
import { unique } from '#shared/words.ts';
import type { ChartOption, Pointed } from './chart-options.ts';
import styles from './charts.module.css';
import { CountLink, Legend } from './mark-list.tsx';
import type { Mark, Noun, Series } from './mark.ts';
import { STEPS, type Step } from './months.ts';
import { colourOf, usePalette } from './palette.ts';
import { Plot } from './plot.tsx';

interface Props {
  /** Several are stacked. */
  series: Series[];
  noun: Noun;
  /** Months to show even if nothing happened in them, such as the two ends of a period. */
  covering?: string[];
  step?: Step;
}

export function Timeline({ series, noun, covering = [], step = 'month' }: Props): ReactElement {
  const { format, spanning } = STEPS[step];
  const palette = usePalette();
  const colours = series.map(({ key }, index) => colourOf(palette, key, index));
  const active = series.flatMap((layer) => layer.months.map(({ key }) => key));
  const months = spanning([...active, ...covering]);
  const axisLabel = { color: palette.muted, fontSize: 11 };
  const option: ChartOption = {
    grid: { left: 0, right: 24, top: 8, bottom: 4 },
    xAxis: {
      type: 'category',
      data: months.map(format),
      axisLabel,
      axisLine: { lineStyle: { color: palette.muted } },
    },
    yAxis: { minInterval: 1, axisLabel, splitLine: { lineStyle: { color: palette.line } } },
    series: series.map((layer, index) => ({
      type: 'bar',
      stack: 'all',
      barMaxWidth: 40,
      color: colours[index],
      data: months.map((month) => markIn(layer, month)?.count ?? null),
    })),
  };
  const markAt = ({ seriesIndex = 0, dataIndex }: Pointed): Mark | undefined =>
    markIn(series[seriesIndex], months[dataIndex]);
  return (
    <>
      <div className={styles.withLegend}>
        <Plot option={option} height={200} markAt={markAt} />
        <Legend marks={series} noun={noun} colours={colours} />
      </div>
      <MonthTable series={series} noun={noun} step={step} months={unique(active).toSorted()} />
    </>
  );
}

function markIn(layer: Series | undefined, month: string | undefined): Mark | undefined {
  return layer?.months.find(({ key }) => key === month);
}

function MonthTable(props: Props & { months: string[]; step: Step }): ReactElement {
  const { series, noun, months, step } = props;
  const { heading, format } = STEPS[step];
  return (
    <details className={styles.months}>
      <summary>Counts by {step}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            {series.map(({ key, label }) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {months.toReversed().map((month) => (
            <tr key={month}>
              <th scope="row">{format(month)}</th>
              {series.map((layer) => {
                const mark = markIn(layer, month);
                return <td key={layer.key}>{mark && <CountLink mark={mark} noun={noun} />}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
