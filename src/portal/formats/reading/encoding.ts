import { isUtf8 } from 'node:buffer';

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && third && second === 0 && fourth === 0) return 'utf-16le';
  return second && fourth && first === 0 && third === 0 ? 'utf-16be' : undefined;
}

function encodingOf(bytes: Uint8Array): string {
  const unicode = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  // Excel's plain "CSV" is in the Windows code page.
  return unicode ?? declaredEncoding(bytes) ?? 'windows-1252';
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 200)).toString('latin1');
  const [, declared] = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start) ?? [];
  try {
    return declared && new TextDecoder(declared).encoding;
  } catch {
    return undefined;
  }
}
