import { askDesktop } from '#renderer/api/desktop.ts';
import { linkTo } from '#renderer/api/workspaces.ts';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';

export function copyLink(route: string): void {
  linkTo(route)
    .then((link) => askDesktop('desktop:copy', link))
    .then(() => showSuccess('Copied the link'), showError);
}
