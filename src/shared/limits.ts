export const MEGABYTE = 1024 * 1024;

/** Past any of these, the answer is a refusal that names the limit. */
export const LIMITS = {
  documentBytes: 256 * MEGABYTE,
  uploadBytes: 512 * MEGABYTE,
  lineBytes: 16 * MEGABYTE,
  pieceBytes: 16 * MEGABYTE,
  /** One import, and one file of lines once it is unzipped. */
  importBytes: 8192 * MEGABYTE,
  /** Text unzips to ten or twenty times its size, and a gzip bomb to a thousand. */
  gzipRatio: 500,
  /** Of a text that is read whole. A short line takes thirty times its size in memory. */
  documentLines: 2_000_000,
  documentDepth: 200,
  requestJsonBytes: 16 * MEGABYTE,
  anonymousRequestBytes: MEGABYTE,
  filterBytes: 8 * 1024,
  filterDepth: 32,
  filterTerms: 1024,
  relationDepth: 4,
  pageLength: 1000,
  includedRecords: 20_000,
  bulkItems: 10_000,
  brandHosts: 100_000,
  attachmentBytes: 25 * MEGABYTE,
  attachments: 10,
  /** The parts of a form that are not files. */
  formFields: 1000,
  exactTotal: 10_000,
} as const;

export function inMegabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}

/** Completes a sentence that starts with a file's name. */
export const DOCUMENT_TOO_LARGE = `is over the limit of ${inMegabytes(LIMITS.documentBytes)} for one document`;
