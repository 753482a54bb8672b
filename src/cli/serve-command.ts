import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { describeFileError } from '#disk/file-errors.ts';
import { serve, type ServeOptions } from '#portal/server/serve.ts';
import { openLocalPortal, type CommonOptions } from './local-portal.ts';
import { keepSignalsAt } from './move-signals-command.ts';
import { printLine } from './output.ts';

export interface ServeFlags {
  host: string;
  port: number;
  url?: string;
  tlsCert?: string;
  tlsKey?: string;
  trustProxy?: boolean;
  mailFrom?: string;
  watchRoot?: string;
  signalsUrl?: string;
  logLevel: string;
}

/** Resolves once it has been told to stop, and has. */
export async function serveCommand(flags: CommonOptions & ServeFlags): Promise<void> {
  const options: ServeOptions = {
    host: flags.host,
    port: flags.port,
    publicUrl: flags.url,
    tls: await tlsOf(flags),
    trustsProxy: flags.trustProxy ?? false,
    mail: mailOf(flags),
    logLevel: flags.logLevel,
  };
  if (flags.signalsUrl) await keepSignalsAt(flags.signalsUrl, flags);
  // The handlers stay, because a terminal and the launcher may each send the signal.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const portal = await openLocalPortal(flags, {
    isScheduled: true,
    confinement: { root: flags.watchRoot && path.resolve(flags.watchRoot) },
  });
  try {
    const serving = await serve(portal, options);
    const { url } = serving;
    // On one line even as JSON, since whoever waits for it cannot wait for the end of the output.
    printLine(flags.json ? JSON.stringify({ url }) : `Watchfloor is serving at ${url}`);
    await stopped;
    await serving.stop();
  } finally {
    await portal.close();
  }
}

async function tlsOf({ tlsCert, tlsKey }: ServeFlags): Promise<ServeOptions['tls']> {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (!tlsCert || !tlsKey) throw new Error('--tls-cert and --tls-key are needed together.');
  return { cert: await readPem(tlsCert), key: await readPem(tlsKey) };
}

async function readPem(file: string): Promise<string> {
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new Error(describeFileError('read', file, error));
  });
  if (!text.includes('-----BEGIN ')) throw new Error(`${file} is not a PEM file.`);
  return text;
}

/** The server's URL can hold a password, so it is no flag, which any user of the machine sees. */
function mailOf({ mailFrom: from }: ServeFlags): ServeOptions['mail'] {
  const url = process.env.WATCHFLOOR_SMTP_URL;
  if (!url && !from) return undefined;
  if (!url || !from) throw new Error('WATCHFLOOR_SMTP_URL and --mail-from are needed together.');
  return { url, from };
}
