import { describeFileError, errorCodeOf } from '#disk/file-errors.ts';
import { messageOf } from '#shared/api-error.ts';
import { networkCause } from '#shared/network-causes.ts';

const UNREADABLE = 'The update feed did not send a description of a release. Check its address.';

const PROBLEMS: Record<string, string> = {
  ERR_CHECKSUM_MISMATCH: 'The download does not match its checksum, so it was thrown away.',
  ERR_UPDATER_INVALID_SIGNATURE:
    'The download is not signed by the publisher of this copy, so it was thrown away.',
  ERR_UPDATER_CHANNEL_FILE_NOT_FOUND: 'The update feed has no release for this system.',
  ERR_UPDATER_INVALID_UPDATE_INFO: UNREADABLE,
  ERR_UPDATER_INVALID_VERSION: UNREADABLE,
  ERR_UPDATER_NO_FILES_PROVIDED: UNREADABLE,
  ERR_UPDATER_NO_CHECKSUM: 'The update feed gives no checksum for its release.',
};

/** electron-updater's own messages run to many lines, with addresses, headers and stacks. */
export function describeUpdateProblem(error: unknown): string {
  const code = errorCodeOf(error);
  const [message = ''] = messageOf(error).split('\n');
  const status = /^HTTP_ERROR_(\d+)/.exec(code) ?? /status (\d{3})\b/.exec(message);
  if (PROBLEMS[code]) return PROBLEMS[code];
  if (status) return `The update feed answered with status ${status[1]}.`;
  if (message.startsWith('net::')) {
    return `The update feed cannot be reached: ${networkCause(message)}.`;
  }
  if (error instanceof Error && 'syscall' in error) {
    return describeFileError('write', 'the update', error);
  }
  return `The update failed: ${message}`;
}
