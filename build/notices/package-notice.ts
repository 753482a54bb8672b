import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const NOTICE_NAME = /^(licen[cs]e|copying|copyright|notice)/i;

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().optional().catch(undefined),
  author: z
    .union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])
    .optional(),
});

/** A package's name and every licence text that it carries. One with no terms stops the build. */
export function packageNotice(folder: string): string {
  const manifest = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const { name, version, license, author } = manifestSchema.parse(manifest);
  const heading = `${name} ${version}${license ? ` (${license})` : ''}`;
  const texts = readdirSync(folder)
    .filter((entry) => NOTICE_NAME.test(entry))
    .flatMap((entry) => textsAt(path.join(folder, entry)));
  if (texts.length > 0) return [heading, ...texts].join('\n\n');

  if (!license) throw new Error(`${name} is bundled, but states no licence.`);
  const byline = author ? `By ${author}. ` : '';
  return `${heading}\n\n${byline}The package names its licence, and carries no text of it.`;
}

function textsAt(location: string): string[] {
  if (!statSync(location).isDirectory()) return [readFileSync(location, 'utf8').trim()];
  return readdirSync(location).flatMap((entry) => textsAt(path.join(location, entry)));
}
