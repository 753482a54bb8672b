import * as fc from 'fast-check';

// prettier-ignore
const MARKS = [
  '', '"', "'", '\\', ',', ';', ':', '@', '.', '-', '/', '%', '(', ')', '[', ']', '{', '}', '<', '>', '&',
  '*', '|', ' ', '\n', '\r', '\0', '\ud800', 'é', '9', '[.]', '__proto__', 'constructor', '+999999y',
];
// prettier-ignore
const VALUES = [
  null, true, 0, -1, 1e308, 9e15, '', ' ', 'constructor', '__proto__', '\ud800', '9999-99-99', '%',
  [], [null], [[]], {}, { toString: 1, valueOf: 1 },
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.constantFrom(0, 0, 1, 2, 10, Infinity),
  mark: fc.constantFrom(...MARKS),
  times: fc.constantFrom(1, 1, 1, 2, 300),
});

/** One of the samples with a few stretches cut, replaced or put in. */
export function mutatedText(...samples: string[]) {
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, some]) =>
    some.reduce((text, { at, cut, mark, times }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + mark.repeat(times) + text.slice(start + cut);
    }, sample),
  );
}

/** Still JSON, with each value in turn of each other kind. It reaches further than noise does. */
export function* jsonVariants(sample: string) {
  let count = 0;
  JSON.parse(sample, () => count++);
  for (let at = 0; at < count; at++) {
    for (const other of VALUES) {
      let seen = 0;
      yield JSON.stringify(JSON.parse(sample, (_, value) => (seen++ === at ? other : value)));
    }
  }
}
