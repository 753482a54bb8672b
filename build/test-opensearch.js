// `npm run test:opensearch` runs the tests that concern signals with them in a real OpenSearch.
import { launch } from './setup/launch.js';
import { projectRoot } from './setup/locations.js';
import { startOpenSearch } from './setup/opensearch.js';
import { runInForeground, toolScript } from './setup/programs.js';

/** The stores' contract, and the features that lean on it hardest. */
const SUITES = ['signal-store', 'opensearch', 'signal-lines', 'portal/mentions', 'portal/scope'];

/** A run is over before Java's optimising compiler and concurrent collector have earned their cost. */
const SHORT_RUN = [
  '-XX:TieredStopAtLevel=1',
  '-XX:-UseG1GC',
  '-XX:+UseSerialGC',
  '-XX:-AlwaysPreTouch',
];

await launch(async () => {
  const given = process.env.WATCHFLOOR_TEST_OPENSEARCH;
  const own = given ? undefined : await startOpenSearch('1g', SHORT_RUN);
  const env = { ...process.env, WATCHFLOOR_TEST_OPENSEARCH: own?.url ?? given };
  const chosen = process.argv.slice(2);
  const command = [toolScript('vitest'), 'run', ...(chosen.length > 0 ? chosen : SUITES)];
  try {
    return await runInForeground(process.execPath, command, { cwd: projectRoot, env });
  } finally {
    await own?.stop();
  }
});
