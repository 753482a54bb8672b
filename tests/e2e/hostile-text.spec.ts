import type { Page } from '@playwright/test';
import { HOSTILE_FILES, HOSTILE_PROFILE, MARKUP, PAYLOAD } from '../support/hostile-files.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';
import { readPdf } from './support/pdf.ts';

const WORD_JOINER = '\u2060';
const MARK = 'path[fill^="#"]';

const LISTS = [
  '/',
  '/incidentmanagement',
  '/identitypanel',
  '/analytics/easm',
  '/analytics/intelligence',
  '/analytics/ransomware?view=victims',
  '/analytics/ransomware',
  '/search?q=hostile&tab=signals',
  '/catalogs/threatactors',
  '/catalogs/malwarekits',
  '/catalogs/attck',
  '/catalogs/sources',
  '/catalogs/vulnerabilities',
];

const CHARTS = ['/analytics/analytics?tab=signals', '/catalogs/attck?view=graphics'];

/** Each collection, and where its records' own pages are. */
const PAGES = {
  'issue/incidents': '/incidentmanagement/alert/issue',
  'issue/finished_intel': '/analytics/intelligence/finished/issue',
  'issue/raw_intel': '/analytics/intelligence/raw/issue',
  signals: '/signal',
  identities: '/identitypanel/entity',
  'catalog/threat_actors': '/catalogs/threatactors/entity',
  'catalog/malware_kits': '/catalogs/malwarekits/entity',
  'catalog/attcks': '/catalogs/attck/entity',
  'catalog/vulnerabilities': '/catalogs/vulnerabilities/entity',
};

/** A reload of the page for each would take most of the test's time. */
async function visit(page: Page, route: string) {
  const follow = (to: string) =>
    page.evaluate((address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    }, to);
  // By way of a page with no collected text, so that what is then found belongs to this route.
  await follow('/lookup');
  await page.getByRole('main').getByText(MARKUP).first().waitFor({ state: 'detached' });
  await follow(route);
  await page.getByRole('main').getByText(MARKUP).first().waitFor({ state: 'attached' });
}

/** Any element that the payload makes, however briefly, is an error in the console. */
function watchForElements(page: Page) {
  return page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('.hostile')) console.error(`Markup was read at ${location.href}`);
    }).observe(document, { childList: true, subtree: true });
  });
}

/** Points at each mark of the charts that have the payload in a legend, and reads what is drawn. */
async function hoverCharts(page: Page) {
  const tooltips = [];
  const figures = page.getByRole('figure').filter({ hasText: MARKUP });
  const plots = figures.locator('.echarts-for-react svg');
  for (const plot of await plots.all()) {
    await plot.scrollIntoViewIfNeeded();
    for (const { x, y } of await plot.locator(MARK).evaluateAll(pointsInside)) {
      await page.mouse.move(x, y);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      tooltips.push(...(await plot.locator('text').allTextContents()));
    }
  }
  return tooltips.map((tooltip) => tooltip.replaceAll(WORD_JOINER, ''));
}

/** The middle of a slice's box can be in the hole of its ring. */
function pointsInside(marks: SVGPathElement[]) {
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
  return marks.flatMap((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const points = shares.flatMap((across) =>
      shares.map((down) => ({
        x: Math.round(x + width * across),
        y: Math.round(y + height * down),
      })),
    );
    const isInside = (point) =>
      [-1, 1].every((off) => document.elementFromPoint(point.x + off, point.y + off) === mark);
    return points.find(isInside) ?? [];
  });
}

async function importHostileFiles(desktop: Desktop) {
  await desktop.api('profile', 'PUT', HOSTILE_PROFILE);
  await desktop.page.evaluate(async (files) => {
    const body = new FormData();
    for (const { name, text } of files) body.append('files', new File([text], name));
    await fetch('/api/v0/imports', { method: 'POST', body });
  }, HOSTILE_FILES);
  await desktop.untilIdle();
}

async function expectPrintedAsText(desktop: Desktop, button: string, name: string) {
  const file = test.info().outputPath(`${name}.pdf`);
  await desktop.saveTo(file);
  await desktop.page.getByRole('button', { name: button }).last().click();
  await expect(desktop.page.getByText(`Saved ${file}`)).toBeVisible();
  const { text, links } = readPdf(file);
  expect(links).toEqual([]);
  expect(text).toContain(MARKUP);
  // Where the markup had been read, the formula would be followed at once by what comes after it.
  expect(text).not.toMatch(/=1\+1\s*\{b/);
}

test('markup, script and formulas in every imported field stay text', async ({ launch }) => {
  const desktop = await launch();
  const { page } = desktop;
  await importHostileFiles(desktop);
  await desktop.goTo('/lookup');
  await watchForElements(page);
  const first = async (collection: string, filter: string) =>
    (await desktop.api(`${collection}?filter=${filter}`)).data[0];

  await test.step('in lists, and on the page of each record', async () => {
    for (const route of LISTS) await visit(page, route);
    for (const [collection, route] of Object.entries(PAGES)) {
      const { data } = await desktop.api(`${collection}?length=100`);
      const hostile = data.filter((record) => JSON.stringify(record).includes(MARKUP));
      expect(hostile.length, collection).toBeGreaterThan(0);
      for (const { id } of hostile) await visit(page, `${route}/${id}`);
    }
    await visit(page, `/analytics/easm?asset=${(await first('assets', 'open_ports:*')).id}`);
    await expect(page.getByRole('article', { name: 'Asset' })).toContainText(MARKUP);
  });

  await test.step("in a chart's tooltip, which has a markup of its own", async () => {
    for (const route of CHARTS) {
      await visit(page, route);
      await expect.poll(() => hoverCharts(page)).toContainEqual(expect.stringContaining(PAYLOAD));
    }
  });

  await test.step('in PDFs', async () => {
    const alert = await first('issue/incidents', 'rule:leak-site-claim');
    await visit(page, `${PAGES['issue/incidents']}/${alert.id}`);
    await expectPrintedAsText(desktop, 'Save PDF', 'alert');
    await page.getByRole('button', { name: 'Hand-over' }).click();
    await page.getByLabel('Note for the next shift').fill(PAYLOAD);
    await expectPrintedAsText(desktop, 'Save PDF', 'hand-over');

    const report = await first('issue/finished_intel', '');
    await visit(page, `${PAGES['issue/finished_intel']}/${report.id}`);
    await expectPrintedAsText(desktop, 'Save PDF', 'report');

    const request = { description: PAYLOAD, target: PAYLOAD, provider: PAYLOAD };
    const { id } = await desktop.api('issue/takedowns', 'POST', {
      ...request,
      incidents: [alert.id],
    });
    await visit(page, `/incidentmanagement/takedown/issue/${id}`);
    await expectPrintedAsText(desktop, 'Evidence PDF', 'evidence');
  });
});
