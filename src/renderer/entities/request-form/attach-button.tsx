import { Button } from '@blueprintjs/core';
import { useRef, type ChangeEvent, type ReactElement } from 'react';

interface Props {
  isBusy?: boolean;
  onChoose: (files: File[]) => void;
}

export function AttachButton({ isBusy, onChoose }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const files = [...(target.files ?? [])];
    // Or choosing the same file again would be no change.
    target.value = '';
    if (files.length > 0) onChoose(files);
  };
  return (
    <>
      <Button
        icon="paperclip"
        text="Attach files…"
        loading={isBusy}
        onClick={() => picker.current?.click()}
      />
      <input ref={picker} type="file" multiple hidden onChange={onChange} />
    </>
  );
}
