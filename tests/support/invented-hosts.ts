export const LARKFIELD = { name: 'Larkfield', keywords: [], domains: ['larkfield.example'] };

export function hostList(...hosts: string[]) {
  return hosts.join('\n');
}

/** A phishing feed's rows, as signal lines. `spoofed` is the brand that the feed names. */
export function phishingListing(url: string, spoofed = '', timestamp = '2026-03-02T09:00:00Z') {
  const { hostname } = new URL(url);
  const line = { title: hostname, text: spoofed, link: url, timestamp, category: 'phishing' };
  return `${JSON.stringify({ ...line, collector: 'feed', attributes: { hostname: [hostname] } })}\n`;
}

export function certificateRow(names: string, serial = '0a1b') {
  return {
    issuer_name: 'C=GB, O=Invented CA, CN=Invented R1',
    common_name: names.split('\n')[0],
    name_value: names,
    entry_timestamp: null,
    not_before: '2026-03-01T10:00:00',
    not_after: '2026-05-30T10:00:00',
    serial_number: serial,
  };
}
