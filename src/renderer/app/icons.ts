import { Icons, IconSize } from '@blueprintjs/icons';
import usedIcons from 'virtual:used-icons';

/** Left to itself, Blueprint draws a page without its icons, fetches them and draws it again. */
export function loadIcons(): Promise<void> {
  const paths = new Map(usedIcons);
  return Icons.load([...paths.keys()], IconSize.STANDARD, {
    loader: async (name) => paths.get(name) ?? [],
  });
}
