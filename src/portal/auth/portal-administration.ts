import { ApiError, messageOf } from '#shared/api-error.ts';
import type { PortalSettings } from '#shared/api/account.ts';
import type { PortalSettingsChange } from '#shared/api/administration.ts';
import { readPortalSettings, savePortalSettings } from '../store/portal-settings.ts';
import { ABOUT_PORTAL, audit, describeChange } from './audit-log.ts';
import { testLetter } from './letters.ts';
import { signedInUser, visitOf, type Caller } from './visit.ts';

export function changePortalSettings(caller: Caller, change: PortalSettingsChange): PortalSettings {
  const { db } = caller.stores;
  const before = readPortalSettings(db);
  const settings = { ...before, ...change };
  const detail = describeChange(before, settings);
  if (!detail) return before;
  savePortalSettings(db, settings);
  audit(caller, 'settings_changed', ABOUT_PORTAL, detail);
  return settings;
}

export async function sendTestLetter(caller: Caller): Promise<void> {
  const { mailer, url } = visitOf(caller).site;
  if (!mailer) {
    throw new ApiError('Conflict', 'The portal was started without WATCHFLOOR_SMTP_URL.');
  }
  await mailer.send(testLetter(signedInUser(caller).email, url)).catch((error: unknown) => {
    throw new ApiError('Conflict', `${mailer.server} did not take the letter: ${messageOf(error)}`);
  });
}
