import { askDesktop } from '#renderer/api/desktop.ts';
import { showError, showSuccess } from './toasts.ts';

export function copyText(text: string, successMessage: string): void {
  askDesktop('desktop:copy', text).then(() => showSuccess(successMessage), showError);
}
