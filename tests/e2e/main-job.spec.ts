import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import {
  ATTACK,
  hasRealData,
  KEV_2025,
  KEV_2026,
  realFile,
  VICTIMS,
} from '../support/real-data.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';

test.skip(!hasRealData, 'needs the real data');

async function choose(page: Page, field: string, typed: string, option: string | RegExp) {
  await page.getByLabel(field, { exact: true }).pressSequentially(typed);
  await page.getByRole('option', { name: option }).first().click();
}

async function census(desktop: Desktop) {
  return {
    techniques: await desktop.total('catalog/attcks', 'status:live'),
    roots: await desktop.total('catalog/attcks', 'status:live AND NOT parents:*'),
    groups: await desktop.total('catalog/threat_actors', 'status:live sources:"MITRE ATT&CK"'),
    vulnerabilities: await desktop.total('catalog/vulnerabilities'),
    signals: await desktop.total('signals'),
  };
}

const CENSUS = { techniques: 691, roots: 216, groups: 172, vulnerabilities: 1627, signals: 1669 };

test('real intelligence goes in, and a triaged alert comes out', async ({
  launch,
  photograph,
  scratch,
}) => {
  let desktop = await launch();
  let { page } = desktop;

  await test.step('the first run imports ATT&CK, KEV and leak-site victims', async () => {
    await expect(page.getByRole('heading', { name: 'Welcome to Watchfloor' })).toBeVisible();
    await photograph(page, '01-welcome');
    const report = await desktop.importFiles(ATTACK, KEV_2026, VICTIMS);
    await expect(report).toContainText('CISA KEV (JSON): 1,627 added');
    expect(await census(desktop)).toEqual(CENSUS);
    await photograph(page, '02-imported');
  });

  await test.step('Fortinet since 2000 raises exactly 26 alerts', async () => {
    await page.getByRole('button', { name: 'Continue' }).click();
    await choose(page, 'Sectors', 'healthcare', /^Health 151 leak-site claims/);
    await choose(page, 'Countries', 'UK', /^United Kingdom 67 leak-site claims/);
    await page.getByLabel('Technologies').pressSequentially('forti');
    const fortinet = page.getByRole('option', { name: 'Fortinet 26 vulnerabilities' });
    await expect(fortinet).toBeVisible();
    await photograph(page, '03-completing');
    await fortinet.click();
    await expect(page.getByRole('radio', { name: 'All time 26 new alerts' })).toBeAttached();

    await page.getByText('Since a date').click();
    await page.getByLabel('Raise alerts since').fill('2000-01-01');
    await expect(page.getByRole('radio', { name: 'Since a date 26 new alerts' })).toBeChecked();
    await photograph(page, '04-organisation');
    await page.getByRole('button', { name: 'Save and open the queue' }).click();

    await expect(page.getByRole('radio', { name: 'Open 26' })).toBeChecked();
    expect(await desktop.total('issue/incidents')).toBe(26);
    expect((await desktop.api('profile')).alerts_since).toBe('2000-01-01T00:00:00.000Z');
    await expect(page.getByRole('region', { name: 'Why it matched' })).toContainText(
      '"Fortinet" is one of your technologies',
    );
    await photograph(page, '05-queue');
  });

  const row = () => page.getByRole('option', { name: /CVE-2024-21762/ });

  await test.step('a second window acknowledges one, and the main window follows', async () => {
    await page.getByRole('searchbox').fill('CVE-2024-21762');
    await expect(page.getByRole('option', { name: /CVE/ })).toHaveCount(1);
    await row().click();
    await expect(page.getByRole('heading', { name: /CVE-2024-21762/ })).toBeVisible();
    const second = await desktop.newWindow(() =>
      page.getByRole('button', { name: 'Open in window' }).click(),
    );
    const evidence = second.getByRole('region', { name: 'Evidence' });
    await expect(evidence).toContainText('CISA due date16 Feb 2024');
    await expect(evidence).toContainText('Added to KEV9 Feb 2024');
    await expect(evidence).not.toContainText('Disclosed');

    await second.getByRole('button', { name: 'Acknowledge' }).click();
    await expect(row()).toContainText('Acknowledged');
    await expect(page.getByRole('button', { name: 'Unacknowledge' })).toBeVisible();
    await photograph(second, '06-ticket-window');

    const pdf = test.info().outputPath('alert.pdf');
    await desktop.saveTo(pdf);
    await second.getByRole('button', { name: 'Save PDF' }).click();
    await expect(second.getByText(`Saved ${pdf}`)).toBeVisible();
    const text = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' });
    for (const wanted of ['CVE-2024-21762', 'Acknowledged', 'TLP:CLEAR', 'Page 1 of 1']) {
      expect(text).toContain(wanted);
    }
  });

  await test.step('the status holds after a restart', async () => {
    await desktop.close();
    desktop = await launch();
    ({ page } = desktop);
    await desktop.openQueue();
    await page.getByRole('radio', { name: 'Acknowledged 1' }).click();
    await expect(row()).toContainText('Acknowledged');
  });

  await test.step('APT29 is found as Cozy Bear, with its techniques and malware', async () => {
    await desktop.menuEntry('Threat Actors').click();
    await expect(page.getByText('qilin', { exact: true })).toBeVisible();
    await page.getByText('qilin', { exact: true }).click();
    const relevancy = page.getByRole('region', { name: 'Your Relevancy' });
    await expect(relevancy).toContainText('Matches Your Relevancy');
    await expect(relevancy).toContainText('United Kingdom 6 leak-site victims');
    await photograph(page, '07-actors');

    await page.getByRole('searchbox').fill('Cozy Bear');
    await expect(page.getByText('1 entry')).toBeAttached();
    await page.getByText('APT29', { exact: true }).click();
    await expect(page.getByRole('button', { name: 'ATT&CK 66' })).toBeVisible();
    await page.getByRole('button', { name: 'Malware Kits 49' }).click();
    await expect(page.getByRole('button', { name: 'SUNBURST' })).toBeVisible();
    await expect(relevancy).toContainText('No targeting data');
    await desktop.setTheme('dark');
    await photograph(page, '08-apt29');

    await desktop.menuEntry('Vulnerabilities').last().click();
    await expect(page.getByText('1,627 entries')).toBeVisible();
    await photograph(page, '09-vulnerabilities');
    await page.getByText('Matches Your Relevancy').click();
    await expect(page.getByText('26 entries')).toBeVisible();
    await page.getByText('CVE-2024-21762').click();
    await expect(page.getByRole('region', { name: 'Details' })).toContainText(
      'Disclosed DateNot assessed',
    );
    await photograph(page, '10-vulnerability');
    await page.getByRole('link', { name: /^Alert #/ }).click();
    await page.getByRole('link', { name: 'Open as a page' }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Unacknowledge' })).toBeVisible();
  });

  const alertsBefore = await desktop.api('issue/incidents/?length=100');

  await test.step('the same files again add nothing and change no alert', async () => {
    const report = await desktop.importFiles(ATTACK, KEV_2026, VICTIMS);
    await expect(report.getByText('0 added, 0 updated')).toHaveCount(3);
    expect(await census(desktop)).toEqual(CENSUS);
    expect(await desktop.api('issue/incidents/?length=100')).toEqual(alertsBefore);
  });

  await test.step('bad files are refused by name and cause, and change nothing', async () => {
    const truncated = path.join(scratch, 'cut-short.json');
    const errorPage = path.join(scratch, 'victims.json');
    writeFileSync(truncated, readFileSync(KEV_2026).subarray(0, 500_000));
    writeFileSync(errorPage, '<html><head><title>504 Gateway Time-out</title></head></html>');
    const { latest } = await desktop.api('changes');

    const report = await desktop.importFiles(truncated, errorPage, realFile('rdap/ip-v4.json'));
    await expect(report).toContainText('cut-short.json is truncated');
    await expect(report).toContainText('victims.json is an HTML page ("504 Gateway Time-out")');
    await expect(report).toContainText('ip-v4.json is JSON in an unknown format');
    await photograph(page, '11-refused');
    const { data: changes } = await desktop.api(`changes?since=${latest}`);
    expect(changes.filter(({ collection }) => collection !== 'tasks')).toEqual([]);
    expect(await census(desktop)).toEqual(CENSUS);
  });
});

test('the 2026 KEV release adds 223 entries to that of 2025-08-25', async ({ launch }) => {
  const desktop = await launch();
  await desktop.page.getByRole('main').waitFor();
  await expect(await desktop.importFiles(KEV_2025)).toContainText('1,404 added');
  await expect(await desktop.importFiles(KEV_2026)).toContainText('223 added, 34 updated');
  expect(await desktop.total('catalog/vulnerabilities')).toBe(1627);
});
