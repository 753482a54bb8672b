// zod tries `new Function` as its first schema is made, which the CSP reports as a violation. So
// this has to be imported before anything that declares a schema.
import { z } from 'zod';

z.config({ jitless: true });
