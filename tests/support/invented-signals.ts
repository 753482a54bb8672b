// Small invented feeds and signal lines.

export function rssItem(fields: Record<string, string>) {
  const elements = Object.entries(fields).map(([name, value]) => `<${name}>${value}</${name}>`);
  return `<item>${elements.join('')}</item>`;
}

export function rssFeed(...items: string[]) {
  const channel = '<title>Harbour Watch</title><link>https://harbour.example/</link>';
  return `<?xml version="1.0"?><rss version="2.0"><channel>${channel}${items.join('')}</channel></rss>`;
}

export function signalLine(id: string, changes = {}) {
  return { id, title: id, timestamp: '2026-03-01T10:00:00Z', collector: 'forum', ...changes };
}

export function jsonLines(...records: (object | string)[]) {
  return records.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join('\n');
}
