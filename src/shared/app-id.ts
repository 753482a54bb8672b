/**
 * The macOS bundle id and the Windows AppUserModelId. Windows shows a notification only if the app
 * and the installer's shortcut agree on it, and a change would stop installed copies updating.
 */
export const APP_ID = 'org.watchfloor.desktop';
