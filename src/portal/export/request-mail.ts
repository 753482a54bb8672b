import MailComposer from 'nodemailer/lib/mail-composer';
import type { RequestFields } from '#shared/api/requests.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { countOf } from '#shared/words.ts';
import type { StoredFile } from '../store/requests/attachments.ts';

const DEFANGED =
  'Addresses in this message are defanged so that they cannot be opened by accident: ' +
  'read "hxxp" as "http" and "[.]" as ".".';

interface Letter {
  to: string | null;
  subject: string;
  paragraphs: (string | null)[];
}

export interface MailParts {
  request: RequestFields;
  files: StoredFile[];
  /** The lines to sign it with. */
  signature: string[];
  supportEmail: string;
}

/** An unsent message: to the provider's abuse desk for a takedown, and otherwise to support. */
export async function composeMail(parts: MailParts): Promise<Uint8Array<ArrayBuffer>> {
  const { request, files, signature } = parts;
  const letter =
    request.subject === 'takedown' ? abuseLetter(request) : letterTo(parts.supportEmail, request);
  const composer = new MailComposer({
    to: letter.to || undefined,
    // A mail program would decode `=?UTF-8?B?…?=`, which can hide a line break or a live address.
    subject: oneLine(letter.subject).replaceAll('=?', '= ?'),
    // Outlook and Thunderbird open a message with this header for editing.
    headers: { 'X-Unsent': '1' },
    newline: '\r\n',
    text: `${[...letter.paragraphs, signature.join('\n')].filter(Boolean).join('\n\n')}\n`,
    // As a text or a message, a file could have its line ends changed, and its hash with them.
    attachments: files.map(({ name, bytes }) => ({
      filename: name,
      content: Buffer.from(bytes),
      contentType: 'application/octet-stream',
    })),
  });
  return new Uint8Array(await composer.compile().build());
}

function abuseLetter(request: RequestFields): Letter {
  const target = request.target && defangIndicator(request.target);
  const reference = request.provider_reference;
  const provider = request.provider && defangText(oneLine(request.provider));
  const subject = `Takedown request: ${target ?? defangText(request.name)}`;
  return {
    to: request.abuse_email,
    subject: reference ? `${subject} [${reference}]` : subject,
    paragraphs: [
      provider ? `Dear ${provider} abuse team,` : 'Dear abuse team,',
      'We ask you to investigate the content described below, and to remove or disable it.',
      factLines({
        Target: target,
        Urgency: request.urgency,
        'Action requested by': request.due_at?.slice(0, 10),
        'Your reference': reference,
        'Our reference': `#${request.id}`,
      }),
      defangText(request.description ?? ''),
      fileLines('Evidence attached', request),
      'Please confirm that you have received this report, and tell us what action you take.',
      DEFANGED,
    ],
  };
}

function letterTo(to: string, request: RequestFields): Letter {
  const marking = request.tlp ? `TLP:${request.tlp} ` : '';
  return {
    to,
    subject: `${marking}${defangText(request.name)}`,
    paragraphs: [
      defangText(request.description ?? ''),
      factLines({ 'Due date': request.due_at?.slice(0, 10), 'Our reference': `#${request.id}` }),
      fileLines('Attached', request),
    ],
  };
}

function factLines(facts: Record<string, string | null | undefined>): string {
  return Object.entries(facts)
    .flatMap(([label, value]) => (value ? `${label}: ${oneLine(value)}` : []))
    .join('\n');
}

/** A collected value must not add lines of its own to the letter. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu, ' ');
}

function fileLines(heading: string, { attachments }: RequestFields): string | null {
  if (attachments.length === 0) return null;
  const lines = attachments.map(
    ({ name, size, sha256 }) => `- ${name} (${countOf(size, 'byte')})\n  SHA-256 ${sha256}`,
  );
  return [`${heading}:`, ...lines].join('\n');
}
