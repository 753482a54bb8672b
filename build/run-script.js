// Runs one of the project's TypeScript scripts, such as the benchmark, on a suitable Node.
import { launch } from './setup/launch.js';
import { runInForeground } from './setup/programs.js';

await launch(() => runInForeground(process.execPath, process.argv.slice(2)));
