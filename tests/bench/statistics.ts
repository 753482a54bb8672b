export function percentile(values: number[], fraction: number) {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length * fraction)];
}

export function median(values: number[]) {
  return percentile(values, 0.5);
}

/** In milliseconds. */
export async function elapsed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
