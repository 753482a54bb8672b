import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from '@playwright/test';
import * as invented from '../../support/invented-data.ts';
import type { Desktop } from './desktop.ts';

const { attackObject, attackRelationship } = invented;

function attackBundle() {
  const stoat = attackObject('intrusion-set', 'G9001', 'Amber Stoat', {
    aliases: ['Group 77'],
    description: 'Sends links to https://signin.bad.example/reset.',
  });
  const heron = attackObject('intrusion-set', 'G9002', 'Slate Heron', { aliases: ['Group 77'] });
  const kit = attackObject('malware', 'S9001', 'GlassMoth');
  const lures = attackObject('attack-pattern', 'T9002', 'Lures');
  const parcel = attackObject('attack-pattern', 'T9002.001', 'Parcel Notice', {
    x_mitre_is_subtechnique: true,
  });
  const revoked = attackObject('attack-pattern', 'T9001', 'Old Lure', { revoked: true });
  return invented.bundleOf(
    stoat,
    heron,
    kit,
    lures,
    parcel,
    revoked,
    attackRelationship(parcel, 'subtechnique-of', lures),
    attackRelationship(revoked, 'revoked-by', parcel),
    attackRelationship(stoat, 'uses', kit),
    attackRelationship(stoat, 'uses', lures),
    attackRelationship(stoat, 'uses', parcel),
  );
}

function cveRecord(cveId: string, ...metrics: object[]) {
  const providerMetadata = { shortName: 'Bastionware' };
  return {
    dataType: 'CVE_RECORD',
    dataVersion: '5.1',
    cveMetadata: { cveId, state: 'PUBLISHED', datePublished: '2026-03-01T00:00:00Z' },
    containers: {
      cna: { providerMetadata, descriptions: [{ lang: 'en', value: 'A flaw.' }], metrics },
    },
  };
}

/** Writes a small file for each catalogue, and returns their paths. */
export function catalogueFiles(folder: string) {
  const version3 = { cvssV3_1: { version: '3.1', baseScore: 9.1 } };
  const version4 = { cvssV4_0: { version: '4.0', baseScore: 8.7 } };
  const files = {
    attack: attackBundle(),
    kev: invented.kevRelease([invented.kevEntry('CVE-2026-90001')]),
    scoredTwice: cveRecord('CVE-2026-90001', version3, version4),
    scoredOnce: cveRecord('CVE-2026-90002', version4),
    victims: [
      invented.victim('Larkfield Clinic'),
      invented.victim('Marrow Pathology'),
      invented.victim('Harbour Freight', { country: 'NL', activity: 'Manufacturing' }),
    ],
  };
  return Object.entries(files).map(([name, content]) => {
    const file = path.join(folder, `${name}.json`);
    writeFileSync(file, JSON.stringify(content));
    return file;
  });
}

export async function idOf(desktop: Desktop, catalogue: string, name: string): Promise<number> {
  const filter = encodeURIComponent(`name:"${name}"`);
  return (await desktop.api(`catalog/${catalogue}/?filter=${filter}`)).data[0].id;
}

export function region(within: Page | Locator, name: string) {
  return within.getByRole('region', { name, exact: true });
}

export async function pick(page: Page, label: string, typed: string, option: string | RegExp) {
  await page.getByRole('dialog').getByLabel(label, { exact: true }).pressSequentially(typed);
  await page.getByRole('option', { name: option }).first().click();
}
