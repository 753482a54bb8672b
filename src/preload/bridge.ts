import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { EVENT_CHANNELS, REQUEST_CHANNEL } from '#shared/ipc-channels.ts';
import type { DesktopBridge } from '#shared/ipc.ts';

const bridge: DesktopBridge = {
  request: (name, argument) => ipcRenderer.invoke(REQUEST_CHANNEL, name, argument),

  listen(channel, listener) {
    if (!EVENT_CHANNELS.includes(channel)) throw new Error(`There is no event called ${channel}`);
    // The event object would hand the page all of ipcRenderer, so only the payload is passed on.
    const forward = (_event: IpcRendererEvent, payload: Parameters<typeof listener>[0]): void =>
      listener(payload);
    ipcRenderer.on(channel, forward);
    return () => void ipcRenderer.off(channel, forward);
  },
};

contextBridge.exposeInMainWorld('watchfloor', bridge);
