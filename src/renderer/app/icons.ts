import { IconNames, Icons, IconSize, IconSvgPaths16, type IconPaths } from '@blueprintjs/icons';

/** Left to itself, Blueprint draws a page without its icons, fetches them and draws it again. */
export function loadIcons(): Promise<void> {
  const pathsByKey = new Map<string, IconPaths>(Object.entries(IconSvgPaths16));
  const keys = Object.entries(IconNames).filter(([key]) => pathsByKey.has(key));
  const paths = new Map(keys.map(([key, name]) => [name, pathsByKey.get(key)]));
  return Icons.load([...paths.keys()], IconSize.STANDARD, {
    loader: async (name) => paths.get(name) ?? [],
  });
}
