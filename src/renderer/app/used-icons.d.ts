/** Made by `build/used-icons.ts`. */
declare module 'virtual:used-icons' {
  import type { IconName, IconPaths } from '@blueprintjs/icons';

  const icons: [IconName, IconPaths][];
  export default icons;
}
