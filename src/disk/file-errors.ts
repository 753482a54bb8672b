import { messageOf } from '#shared/api-error.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk is full, or takes no file of that size',
  EBUSY: 'another program is using it',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'a file of that name is in the way',
};

export function errorCodeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** "Cannot read kev.json: there is no such file or folder." */
export function describeFileError(action: string, file: string, error: unknown): string {
  return `Cannot ${action} ${file}: ${CAUSES[errorCodeOf(error)] ?? messageOf(error)}.`;
}
