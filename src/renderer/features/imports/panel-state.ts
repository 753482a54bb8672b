import { atom } from 'jotai';

/** An import can start from a drop, the native menu or any page, and each opens the panel. */
export const isImportPanelOpenAtom = atom(false);
