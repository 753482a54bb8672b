import { createApp, createFirstApp, type App } from './app.ts';
import { FIRST_ROUTES } from './routes/first-routes.ts';

/** The queue is on screen by then, and the first use of another route need not wait. */
const LOAD_THE_REST_MS = 3000;

let whole: Promise<App> | undefined;

function wholeApp(): Promise<App> {
  whole ??= import('./routes/routes.ts').then(({ ROUTES }) => createApp(ROUTES));
  return whole;
}

/** Every route of the API. Most are loaded a moment later, or when one of them is first asked for. */
export function createPortalApp(): App {
  setTimeout(() => void wholeApp().catch(console.error), LOAD_THE_REST_MS).unref();
  return createFirstApp(FIRST_ROUTES, wholeApp);
}
