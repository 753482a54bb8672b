import { MapChart } from 'echarts/charts';
import * as echarts from 'echarts/core';
import atlas from 'world-atlas/countries-50m.json?raw';
import { countryShapes } from './country-shapes.ts';

echarts.use([MapChart]);
echarts.registerMap('world', countryShapes(JSON.parse(atlas)));

export { default } from './echarts-plot.tsx';
