// Small invented files in the layouts of nmap, httpx and subfinder.

interface Run {
  day: string;
  ports?: string;
  protocol?: string;
  args?: string;
}

export function nmapRun(
  { day, ports = '1-1000', protocol = 'tcp', args = '' }: Run,
  ...hosts: string[]
) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE nmaprun>
<nmaprun scanner="nmap" args="nmap -oX - ${args}" start="${Date.parse(day) / 1000}">
<scaninfo type="syn" protocol="${protocol}" services="${ports}"/>
${hosts.join('\n')}
<runstats><finished exit="success"/></runstats>
</nmaprun>`;
}

export function nmapHost(name: string, address: string, ...ports: (number | string)[]) {
  const listed = ports.map((port) => (typeof port === 'number' ? nmapPort(port) : port));
  return `<host><status state="up"/><address addr="${address}" addrtype="ipv4"/>
<hostnames>${name && `<hostname name="${name}" type="user"/>`}</hostnames>
<ports>${listed.join('')}</ports></host>`;
}

export function nmapPort(number: number, inside = '', protocol = 'tcp') {
  return `<port protocol="${protocol}" portid="${number}"><state state="open"/>${inside}</port>`;
}

export function httpxLine(url: string, changes = {}) {
  const line = { timestamp: '2026-03-01T10:00:00.123456789Z', url, input: url, status_code: 200 };
  return `${JSON.stringify({ ...line, failed: false, ...changes })}\n`;
}

export function subfinderLines(input: string, ...labels: string[]) {
  const lines = labels.map((label) => ({ host: `${label}.${input}`, input, source: 'crtsh' }));
  return lines.map((line) => JSON.stringify(line)).join('\n');
}
