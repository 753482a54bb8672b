import type { AssetChange, ScanTool } from '#shared/api/assets.ts';

export function describeChange({ kind, port }: AssetChange): string {
  if (kind === 'port_opened') return `${port} opened`;
  if (kind === 'port_closed') return `${port} closed`;
  return { new: 'New', gone: 'Gone', back: 'Back' }[kind];
}

export function toolName(tool: ScanTool): string {
  return tool === 'certificate' ? 'a certificate' : tool;
}
