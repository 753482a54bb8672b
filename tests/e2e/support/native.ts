import type { Desktop } from './desktop.ts';

/** Keeps the text of each native message, and presses the named button if the message has it. */
export async function watchMessages({ app }: Desktop) {
  const state = await app.evaluateHandle(({ dialog }) => {
    const watched = { said: [] as string[], button: '' };
    dialog.showMessageBox = async (...args) => {
      const { message, detail = '', buttons = [], cancelId = 0 } = args.at(-1);
      watched.said.push(`${message} ${detail}`.trim());
      const chosen = buttons.indexOf(watched.button);
      return { response: chosen < 0 ? cancelId : chosen, checkboxChecked: false };
    };
    return watched;
  });
  return {
    last: () => state.evaluate(({ said }) => said.at(-1)),
    press: (name: string) => state.evaluate((watched, button) => (watched.button = button), name),
  };
}

export function chooseFromMenu({ app }: Desktop, label: string) {
  return app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find((item) => item.label === wanted).click();
  }, label);
}
