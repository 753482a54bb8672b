import { APP_ORIGIN } from '#shared/ipc.ts';

// Not 'self': portal replies share the origin, and must never load as a script or a style.
const ASSETS = `${APP_ORIGIN}/assets/`;

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `script-src ${ASSETS}`,
  `style-src ${ASSETS}`,
  `font-src ${ASSETS}`,
  `img-src ${ASSETS} data:`,
  `connect-src ${APP_ORIGIN}/api/`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');
