import { inMegabytes, LIMITS } from './limits.ts';

/** What a double click would run. A sample of one can still be sent inside an archive. */
const PROGRAM_EXTENSIONS = new Set(
  `app appx bat chm cmd com command cpl dll dmg exe hta img iso jar js jse lnk msc msi msix msp pif
  pkg ps1 reg scf scr sh url vbe vbs vhd vhdx wsf wsh xll`.split(/\s+/),
);

export interface AttachmentFault {
  code: 'ValidationError' | 'LimitExceeded' | 'TooLarge';
  message: string;
}

interface FileFacts {
  name: string;
  size: number;
}

/** Why some files cannot join the `held` ones of a request, or null if they can. */
export function attachmentFault(files: readonly FileFacts[], held = 0): AttachmentFault | null {
  if (held + files.length > LIMITS.attachments) {
    const message = `A request holds at most ${LIMITS.attachments} attachments.`;
    return { code: 'LimitExceeded', message };
  }
  const program = files.find(({ name }) => PROGRAM_EXTENSIONS.has(extensionOf(name)));
  if (program) {
    const message = `Extension not allowed: ${program.name}. Put a program in a ZIP archive.`;
    return { code: 'ValidationError', message };
  }
  const large = files.find(({ size }) => size > LIMITS.attachmentBytes);
  if (!large) return null;
  const limit = inMegabytes(LIMITS.attachmentBytes);
  return {
    code: 'TooLarge',
    message: `${large.name} is over the limit of ${limit} for one attachment.`,
  };
}

/** Without folders, or the characters that hide an extension or that a file system refuses. */
export function attachmentName(sent: string): string {
  const name = sent
    .replace(/^.*[/\\]/s, '')
    .replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .replaceAll(/[<>:"|?*]/g, '_')
    .slice(-200)
    .replace(/[.\s]+$/, '');
  return name.trim() || 'attachment';
}

function extensionOf(name: string): string {
  const [, extension = ''] = /\.([^.]+)$/.exec(attachmentName(name)) ?? [];
  return extension.toLowerCase();
}
