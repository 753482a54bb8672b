import { execFileSync } from 'node:child_process';

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8' });

/** What Poppler makes of a file, as any reader would. */
export function readPdf(file: string) {
  const text = run('pdftotext', '-layout', file, '-').replaceAll(/ +/g, ' ');
  return {
    text,
    pages: text.split('\f').slice(0, -1),
    paper: /Page size:.*\((\w+)\)/.exec(run('pdfinfo', file))?.[1],
    links: run('pdfinfo', '-url', file).match(/\w+:\/\/\S+/g) ?? [],
  };
}

/** The size of each picture on the page, in CSS pixels. */
export function pictureSizes(file: string) {
  const rows = run('pdfimages', '-list', file).split('\n');
  const pictures = rows.map((row) => row.trim().split(/\s+/)).filter((row) => row[2] === 'image');
  return pictures.map((row) => ({
    width: Math.round((Number(row[3]) / Number(row[12])) * 96),
    height: Math.round((Number(row[4]) / Number(row[13])) * 96),
  }));
}
