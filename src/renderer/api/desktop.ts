import { queryOptions } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type {
  DesktopBridge,
  DesktopEvents,
  ReplyOf,
  RequestChannel,
  RequestOf,
} from '#shared/ipc.ts';

declare global {
  interface Window {
    watchfloor: DesktopBridge;
  }
}

export async function askDesktop<Channel extends RequestChannel>(
  channel: Channel,
  argument: RequestOf<Channel>,
): Promise<ReplyOf<Channel>> {
  const outcome = await window.watchfloor.request(channel, argument);
  if ('error' in outcome) throw new Error(outcome.error);
  return outcome.value;
}

export function useDesktopEvent<Channel extends keyof DesktopEvents>(
  channel: Channel,
  listener: (payload: DesktopEvents[Channel]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => window.watchfloor.listen(channel, (payload) => onEvent(payload)), [channel]);
}

export const desktopQuery = queryOptions({
  queryKey: ['desktop'],
  queryFn: () => askDesktop('desktop:describe', undefined),
});
