import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { ATTACK, IMPORTABLE_FOLDERS } from '../support/real-data.ts';
import { median } from './statistics.ts';
import { timeImport } from './time-import.ts';

const ROUNDS = 5;

function timeParse() {
  const bytes = readFileSync(ATTACK);
  const start = performance.now();
  JSON.parse(gunzipSync(bytes).toString());
  return performance.now() - start;
}

async function measure(name: string, paths: string[], target: number) {
  const rounds = [];
  // The baseline runs just before each import, so that both see the same load on the machine.
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ parse: timeParse(), ...(await timeImport(paths)) });
  const ratio = median(rounds.map(({ parse, elapsed }) => elapsed / parse));
  return {
    work: name,
    'ATT&CK parse (ms)': Math.round(median(rounds.map(({ parse }) => parse))),
    'import (ms)': Math.round(median(rounds.map(({ elapsed }) => elapsed))),
    ratio: Number(ratio.toFixed(1)),
    target,
    met: ratio <= target,
    'status change p95 (ms)': Math.round(median(rounds.map(({ changeP95 }) => changeP95))),
  };
}

/** Each figure is a ratio to a baseline that is measured in the same run. */
export async function imports() {
  return [
    await measure('ATT&CK', [ATTACK], 8),
    await measure('Every file', IMPORTABLE_FOLDERS, 60),
  ];
}
