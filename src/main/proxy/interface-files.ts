import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { CONTENT_SECURITY_POLICY } from '../security/content-security-policy.ts';

const ASSET = /^\/assets\/[\w-][\w.-]*$/;
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Serves the built interface. Every path outside `/assets` is a route, and gets the one page. */
export async function serveInterface(folder: string, pathname: string): Promise<Response> {
  const isAsset = pathname.startsWith('/assets/');
  if (isAsset && !ASSET.test(pathname)) return notFound();
  const file = path.join(folder, isAsset ? pathname : 'index.html');
  const content = await readFile(file).catch(() => undefined);
  if (!content) return notFound();
  const headers = {
    'content-type': CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream',
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
  };
  return new Response(content, { headers });
}

export function notFound(): Response {
  return new Response(null, { status: 404 });
}
