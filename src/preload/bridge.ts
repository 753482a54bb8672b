import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import { eventChannel, REQUEST_CHANNEL } from '#shared/ipc-channels.ts';
import type { DesktopBridge, RequestChannel } from '#shared/ipc.ts';

/** Only a real drop gives a file a path, so only this script may send one. */
const DROPPED_PATHS: RequestChannel = 'import:dropped-paths';

const bridge: DesktopBridge = {
  async request(name, argument) {
    if (name === DROPPED_PATHS) return { error: 'A page cannot name a file to read.' };
    return ipcRenderer.invoke(REQUEST_CHANNEL, name, argument);
  },

  importDropped(files: File[]) {
    const paths = files.map((file) => webUtils.getPathForFile(file));
    void ipcRenderer.invoke(REQUEST_CHANNEL, DROPPED_PATHS, paths.filter(Boolean));
    return paths.map(Boolean);
  },

  listen(channel, listener) {
    // The event object would hand the page all of ipcRenderer, so only the payload is passed on.
    const forward = (_event: IpcRendererEvent, payload: Parameters<typeof listener>[0]): void =>
      listener(payload);
    ipcRenderer.on(eventChannel(channel), forward);
    return () => void ipcRenderer.off(eventChannel(channel), forward);
  },
};

contextBridge.exposeInMainWorld('watchfloor', bridge);
