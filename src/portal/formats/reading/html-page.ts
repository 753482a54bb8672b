const HTML_PAGE =
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|body|h1|title)\b/is;

/** `an HTML page ("504 Gateway Time-out")`, if the text starts like one. */
export function describeHtmlPage(text: string): string | undefined {
  const start = text.slice(0, 4096);
  if (!HTML_PAGE.test(start)) return undefined;
  const [, title] = /<(?:title|h1)[^>]*>([^<]{1,120})</i.exec(start) ?? [];
  return title ? `an HTML page ("${title.trim()}")` : 'an HTML page';
}
