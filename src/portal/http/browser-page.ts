import { html } from 'hono/html';

interface BrowserPage {
  title: string;
  text: string;
  /** A `watchfloor://` link, which the browser is asked to open at once. */
  appLink?: string;
  status?: number;
}

/** The link that opens the desktop at a route of a team portal. */
export function appLinkTo(route: string, siteUrl: string): string {
  const { pathname, searchParams } = new URL(siteUrl + route);
  searchParams.set('portal', siteUrl);
  return `watchfloor:/${pathname}?${searchParams.toString()}`;
}

/** All that a browser ever sees of a portal: a few words, and the way into the app. */
export async function browserPage(page: BrowserPage): Promise<Response> {
  const { title, text, appLink, status = 200 } = page;
  const markup = await html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <meta name="color-scheme" content="light dark" />
      ${appLink && html`<meta http-equiv="refresh" content="0; url=${appLink}" />`}
      <title>${title}</title>
      <body style="font: 16px/1.5 system-ui; max-width: 32rem; margin: 20vh auto; padding: 1rem">
        <h1>${title}</h1>
        <p>${text}</p>
        ${appLink && html`<p><a href="${appLink}">Open Watchfloor</a></p>`}
      </body>
    </html>`;
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy':
      "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  };
  return new Response(String(markup), { status, headers });
}
