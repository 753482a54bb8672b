import type { BarSeriesOption, MapSeriesOption, PieSeriesOption } from 'echarts/charts';
import type { GridComponentOption, TooltipComponentOption } from 'echarts/components';
import type { ComposeOption } from 'echarts/core';
import type { Mark } from './mark.ts';

export type ChartOption = ComposeOption<
  BarSeriesOption | PieSeriesOption | MapSeriesOption | GridComponentOption | TooltipComponentOption
>;

/** How ECharts names the item under the pointer. */
export interface Pointed {
  seriesIndex?: number;
  dataIndex: number;
}

export interface PlotProps {
  option: ChartOption;
  height: number;
  /** Gives an item's tooltip, and where a click on it leads. */
  markAt: (pointed: Pointed) => Mark | undefined;
}
