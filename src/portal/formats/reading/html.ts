import { compile } from 'html-to-text';
import { LIMITS } from '#shared/limits.ts';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const LEFT_OUT = ['img', 'script', 'style', 'iframe', 'svg', 'hr'];
const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: LIMITS.documentDepth, maxInputLength: LIMITS.documentBytes },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'table', format: 'block' },
    ...['tr', 'dt', 'dd'].map((selector) => ({ selector, format: 'block', options: LINE })),
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { prefix: '', suffix: ' | ' },
    })),
    ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
    ...LEFT_OUT.map((selector) => ({ selector, format: 'skip' })),
  ],
});

const MARKUP =
  /<(?:\/[a-z][a-z\d]*|(?:br|hr|img|p|li|script|iframe)\b[^<>]*)>|&(?:#x?[\da-f]+|[a-z]+);/i;

/** HTML as plain text. Feeds do not say which they hold, so text with no markup is left as it is. */
export function plainText(html: string | undefined): string | undefined {
  if (!html) return undefined;
  const text = MARKUP.test(html) ? convert(html).replace(/ ?\| ?$/gm, '') : html;
  const lines = text.split(/\r\n?|\n/).map((line) => line.replaceAll('\u00a0', ' ').trimEnd());
  const tidied = lines.join('\n').replace(/\n{3,}/g, '\n\n');
  return tidied.trim() || undefined;
}

/** For scraped text that is not HTML but kept its entities, at times escaped twice. */
export function decodeEntities(text: string): string {
  return text
    .replace(/&(?:amp;)+/g, '&')
    .replace(/&(?:#x?[\da-f]+|[a-z]+);/gi, (entity) => convert(entity) || ' ');
}
