// One client's round of checks: its takedowns' targets, its look-alikes, and generated names.
import type { HostCheck } from '#shared/api/host-checks.ts';
import { slicesOf } from '#shared/slices.ts';
import { unique } from '#shared/words.ts';
import { scorerFor } from '../../brand/score-hosts.ts';
import { variationsOf } from '../../brand/variations.ts';
import { subjectOf } from '../../detect/look-alikes/alert-content.ts';
import { reviewHosts } from '../../detect/look-alikes/file-look-alikes.ts';
import { isSuppressed } from '../../store/held-findings.ts';
import { readCheck, saveCheck } from '../../store/host-checks.ts';
import { adoptReleasedAlerts, alertedLookAlikes } from '../../store/look-alikes.ts';
import { readProfile } from '../../store/profiles.ts';
import type { View } from '../../store/scope.ts';
import type { Run } from '../run.ts';
import { NO_ANSWER } from './dns.ts';
import { storeFoundNames } from './found-names.ts';
import type { HostChecker } from './host-checker.ts';
import { takedownTargets, updateTakedown, type Target } from './takedown-checks.ts';

/** Those that have waited longest come first, so a larger number is covered over several runs. */
const MOST_OF_A_KIND = 5000;
const AT_ONCE = 10;

export async function checkClient(
  run: Run,
  view: View,
  checker: HostChecker,
): Promise<HostCheck[]> {
  await run.db.write(() => adoptReleasedAlerts(view));
  const targets = takedownTargets(view);
  const known = new Set([...targets.map(({ host }) => host), ...watchedHosts(view)]);
  const generated = new Set(generatedHosts(view));
  const hosts = unique([...known, ...generated]);

  const all: HostCheck[] = [];
  for (const { items: some, progress } of slicesOf(hosts, AT_ONCE)) {
    await run.report('Checking look-alikes', progress);
    const checks: HostCheck[] = [];
    for (const check of await Promise.all(
      some.map((host) => checker.resolve(host, readCheck(view, host))),
    )) {
      checks.push(known.has(check.host) || isLive(check) ? await checker.withRdap(check) : check);
    }
    run.result.alerts_raised += await run.db.write(() => storeChecks(view, checks, targets));
    await storeFoundNames(
      run,
      view,
      checks.filter((check) => generated.has(check.host) && isLive(check)),
    );
    all.push(...checks);
    // Waiting out thousands of time-outs would tell nobody anything.
    if (all.length >= 3 * AT_ONCE && all.every(({ dns }) => dns.problem === NO_ANSWER)) break;
  }
  return all;
}

/** An address that any name would get is no sign of a look-alike, but its own mail records are. */
function isLive({ dns }: HostCheck): boolean {
  return dns.status === 'found' || (dns.status === 'wildcard' && dns.mail_servers.length > 0);
}

function watchedHosts(view: View): string[] {
  const lookAlikesOf = scorerFor(readProfile(view).brands);
  return alertedLookAlikes(view, MOST_OF_A_KIND)
    .filter(
      ({ sighting }) => !isSuppressed(view.db, view.principal.clientId, [subjectOf(sighting)]),
    )
    .map(({ sighting }) => sighting.host)
    .filter((host) => lookAlikesOf(host).length > 0);
}

function generatedHosts(view: View): string[] {
  return variationsOf(readProfile(view).brands)
    .map((host) => ({ host, at: readCheck(view, host)?.checked_at ?? '' }))
    .toSorted((first, second) => first.at.localeCompare(second.at))
    .slice(0, MOST_OF_A_KIND)
    .map(({ host }) => host);
}

/** Returns how many follow-ups were raised. */
function storeChecks(view: View, checks: HostCheck[], targets: Target[]): number {
  for (const check of checks) {
    saveCheck(view, check);
    for (const { id, host } of targets) if (host === check.host) updateTakedown(view, id, check);
  }
  return reviewHosts(
    view,
    checks.map(({ host }) => host),
  );
}
