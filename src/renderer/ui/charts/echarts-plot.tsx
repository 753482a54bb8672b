import ReactECharts from 'echarts-for-react/lib/core';
import { BarChart, PieChart } from 'echarts/charts';
import { GridComponent, TooltipComponent } from 'echarts/components';
import * as echarts from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ChartOption, PlotProps, Pointed } from './chart-options.ts';
import { usePalette } from './palette.ts';
import { tooltipText } from './tooltip-text.ts';

echarts.use([BarChart, PieChart, GridComponent, TooltipComponent, SVGRenderer]);

/** Import this lazily, through `plot.tsx`: it brings in ECharts. */
export default function EChartsPlot({ option, height, markAt }: PlotProps): ReactElement {
  const navigate = useNavigate();
  const palette = usePalette();
  const tooltip: ChartOption['tooltip'] = {
    // The default is HTML with inline styles, which collected names must never become.
    renderMode: 'richText',
    confine: true,
    backgroundColor: palette.surface,
    borderColor: palette.muted,
    textStyle: { color: palette.text, fontSize: 12 },
    formatter: (pointed) => {
      const mark = Array.isArray(pointed) ? undefined : markAt(pointed);
      return mark ? tooltipText(mark) : '';
    },
  };
  const click = (pointed: Pointed): void => {
    const mark = markAt(pointed);
    if (mark) void navigate(mark.href);
  };
  const textStyle = { fontFamily: getComputedStyle(document.body).fontFamily };
  return (
    <ReactECharts
      notMerge
      echarts={echarts}
      option={{ animation: false, textStyle, tooltip, ...option }}
      opts={{ renderer: 'svg' }}
      style={{ height }}
      onEvents={{ click }}
    />
  );
}
