import { comboMatches, getKeyCombo, parseKeyCombo, type IconName } from '@blueprintjs/core';
import { createContext, use, useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { distinctBy } from '#shared/words.ts';

/** Something that an analyst can do here and now, by its key or from the palette. */
export interface Command {
  title: string;
  /** Its heading in the palette and on the sheet of keys. */
  group: string;
  /** Blueprint's combinations, such as `j`, `shift+down` or `mod+z`. The first is the one shown. */
  keys?: string[];
  icon?: IconName;
  isDisabled?: boolean;
  /** It runs once for a held key. Without this, a held key could work through a whole queue. */
  ignoresRepeat?: boolean;
  /** It belongs to the window. It also works in a drawer, and its `mod` keys while typing. */
  isGlobal?: boolean;
  run: () => void;
}

type Layer = RefObject<HTMLElement | null>;

interface Offer {
  commands: RefObject<Command[]>;
  layer: Layer | null;
}

/** A dialog silences the page's commands. To have its own, it provides an element inside it. */
export const CommandLayer = createContext<Layer | null>(null);

const MODAL = 'div.bp6-overlay-open:has(.bp6-dialog, .bp6-omnibar)';
const BESIDE_THE_PAGE = 'div.bp6-overlay-open:has(.bp6-drawer, .bp6-popover)';
const TAKES_TYPING = ':read-write, select';
const PRESSABLE = 'button, a[href], input, summary';

const offers = new Set<Offer>();
const watchers = new Set<() => void>();

/** Offers commands while the component is mounted. The list need not be memoised. */
export function useCommands(commands: Command[]): void {
  const layer = use(CommandLayer);
  const latest = useRef(commands);
  useLayoutEffect(() => {
    latest.current = commands;
    tellWatchers();
    return tellWatchers;
  });
  useEffect(() => {
    const offer = { commands: latest, layer };
    offers.add(offer);
    document.addEventListener('keydown', runCommandOfKey);
    return () => {
      offers.delete(offer);
      if (offers.size === 0) document.removeEventListener('keydown', runCommandOfKey);
    };
  }, [layer]);
}

/** Calls back whenever the commands may be about to change. Returns the function that stops it. */
export function watchCommands(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

export function topModal(): Element | undefined {
  return [...document.querySelectorAll(MODAL)].at(-1);
}

/** The commands of the page, or of the dialog that is over it. */
export function currentCommands(): Command[] {
  const modal = topModal();
  // Blueprint marks the body some frames before it draws a dialog. Keys by then are for the dialog.
  if (!modal && document.body.classList.contains('bp6-overlay-open')) return [];
  const isOnTop = ({ layer }: Offer): boolean =>
    modal ? modal.contains(layer?.current ?? null) : !layer;
  const all = [...offers];
  if (modal && !all.some(isOnTop)) return [];
  const commands = all.flatMap((offer) =>
    offer.commands.current.filter(({ isGlobal }) => isGlobal || isOnTop(offer)),
  );
  // A page and one of its parts may both offer the same thing.
  return distinctBy(commands, (each) => each.keys?.[0] ?? each);
}

function runCommandOfKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const command = currentCommands().findLast(
    ({ keys = [], isDisabled }) => !isDisabled && keys.some((combo) => isPressed(combo, event)),
  );
  if (!command || isForFocusedElement(event, command)) return;
  event.preventDefault();
  if (!(event.repeat && command.ignoresRepeat)) command.run();
}

function isPressed(combo: string, event: KeyboardEvent): boolean {
  // Which modifiers a sign such as `?` takes depends on the keyboard's layout.
  if (/^\W$/.test(combo)) return event.key === combo;
  return comboMatches(parseKeyCombo(combo), getKeyCombo(event));
}

function isForFocusedElement(event: KeyboardEvent, { isGlobal }: Command): boolean {
  const { target, key, ctrlKey, metaKey } = event;
  if (!(target instanceof Element)) return false;
  if (target.matches(TAKES_TYPING)) return !(isGlobal && (ctrlKey || metaKey));
  if (target.closest(BESIDE_THE_PAGE)) return !isGlobal;
  return (key === 'Enter' || key === ' ') && target.matches(PRESSABLE);
}
