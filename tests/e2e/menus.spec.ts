import { expect, test } from './support/fixtures.ts';
import { launchWithAlerts } from './support/queue.ts';

test('a menu that closes gives the focus back, unless it has gone elsewhere', async ({
  launch,
  dataFolder,
}) => {
  const { page, queue } = await launchWithAlerts(launch, dataFolder, 4);
  const opener = page.getByRole('button', { name: /^Priority/ });
  const menu = page.getByRole('listbox', { name: 'Priority' });
  const open = async () => {
    await opener.click();
    await expect(menu).toBeVisible();
    await expect(opener).not.toBeFocused();
  };

  await test.step('a field that is clicked keeps it', async () => {
    await open();
    await queue.search.click({ position: { x: 40, y: 10 } });
    await expect(menu).toHaveCount(0);
    await page.keyboard.type('10003');
    await expect(queue.search).toHaveValue('10003');
    await expect(queue.counter).toHaveText('1 alert');
  });

  await test.step('Escape returns it to the button', async () => {
    await open();
    await queue.press('Escape');
    await expect(menu).toHaveCount(0);
    await expect(opener).toBeFocused();
  });

  await test.step('so does a form that had it from the start', async () => {
    const save = page.getByRole('button', { name: 'Save this view' });
    await save.click();
    await page.getByRole('textbox', { name: 'Name' }).fill('One alert');
    await queue.press('Enter');
    await expect(page.getByRole('button', { name: 'One alert' })).toBeVisible();
    await expect(save).toBeFocused();
  });
});
