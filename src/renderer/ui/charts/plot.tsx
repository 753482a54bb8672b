import { lazy, Suspense, type ReactElement } from 'react';
import type { PlotProps } from './chart-options.ts';
import styles from './charts.module.css';

const EChartsPlot = lazy(() => import('./echarts-plot.tsx'));
const MapPlot = lazy(() => import('./map-plot.ts'));

/**
 * The drawn part of a chart. ECharts and the atlas load when first needed. It is hidden from
 * assistive technology, because every chart also lists its marks as links.
 */
export function Plot({ hasMap, ...props }: PlotProps & { hasMap?: boolean }): ReactElement {
  return (
    <div className={styles.plot} style={{ height: props.height }} aria-hidden>
      <Suspense>{hasMap ? <MapPlot {...props} /> : <EChartsPlot {...props} />}</Suspense>
    </div>
  );
}
