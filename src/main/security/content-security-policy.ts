import { APP_ORIGIN } from '#shared/ipc.ts';

// Not 'self': portal replies share the origin, and must never load as a script or a style.
const ASSETS = `${APP_ORIGIN}/assets/`;

/** The three style attributes that Blueprint's table sets to measure a scrollbar. */
const TABLE_STYLES = [
  "'sha256-RDWWGcFzQIh1SH4oQIaKd+tX/bMXZOzUetRR1raWCXw='",
  "'sha256-ZNPRF7lxh3DMrhUYYDg0XMVthUfilZ/lIWOm88fNvug='",
  "'sha256-X915yd/wuTaqfVBQOzkxJFKRTMVtsfqGPwao8fO8OaM='",
];

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `script-src ${ASSETS}`,
  `style-src ${ASSETS}`,
  `style-src-attr 'unsafe-hashes' ${TABLE_STYLES.join(' ')}`,
  `font-src ${ASSETS}`,
  `img-src ${ASSETS} data:`,
  `connect-src ${APP_ORIGIN}/api/`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');
