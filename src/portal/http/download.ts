import type { StoredFile } from '../store/requests/attachments.ts';

/** Evidence may be a phishing page, so a browser must save it and never show it. */
export function download({ name, bytes }: StoredFile, type: string): Response {
  const encodedName = encodeURIComponent(name.toWellFormed()).replaceAll(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return new Response(bytes, {
    headers: {
      'Content-Type': type,
      'Content-Disposition': `attachment; filename*=UTF-8''${encodedName}`,
      'Content-Security-Policy': 'sandbox',
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
