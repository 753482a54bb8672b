import { REQUEST_SUBJECTS, SUBJECT_LABELS } from './api/requests.ts';
import type { NewRequest, RequestSubject } from './api/requests.ts';
import type { RequestCollection } from './request-status.ts';
import { wordsOf } from './words.ts';

/** "Takedown of a.example" and "Request takedown" ask for one. "The LockBit takedown" does not. */
const ASKS_FOR_TAKEDOWN =
  /^(?:please )?take ?down\b|\btake ?down request\b|\brequest(?:ing)? (?:for )?(?:a )?take ?down\b/;

export function collectionFor(subject: RequestSubject): RequestCollection {
  if (subject === 'takedown') return 'takedowns';
  return subject === 'support' || subject === 'premium' ? 'support' : 'rfis';
}

/** A script may give one of our subjects, its own words for it, or only a name. */
export function subjectOf(
  collection: RequestCollection,
  { subject = '', name = '' }: Pick<NewRequest, 'subject' | 'name'>,
): RequestSubject {
  if (collection === 'takedowns') return 'takedown';
  const stated = knownSubject(subject);
  if (collection === 'support') return stated === 'premium' ? stated : 'support';
  if (stated) return stated;
  const asks = [subject, name].some((text) => ASKS_FOR_TAKEDOWN.test(wordsOf(text).join(' ')));
  return asks ? 'takedown' : 'intelligence';
}

/** The name of a request that was sent without one. */
export function defaultName(request: NewRequest, subject: RequestSubject, about = ''): string {
  if (request.otherSubject) return request.otherSubject;
  if (request.subject && !knownSubject(request.subject)) return request.subject;
  if (subject === 'takedown' && request.target) return `Take down ${request.target}`;
  if (subject === 'takedown' && about) return `Takedown: ${about}`;
  if (subject === 'premium') return SUBJECT_LABELS.premium;
  return request.description.split(/[\r\n]/, 1).join('');
}

/** By its value or its label, so `premium` and `premium-trial` are the same. */
function knownSubject(text: string): RequestSubject | undefined {
  const words = wordsOf(text).join(' ');
  return REQUEST_SUBJECTS.find((subject) =>
    [subject, SUBJECT_LABELS[subject].toLowerCase()].includes(words),
  );
}
