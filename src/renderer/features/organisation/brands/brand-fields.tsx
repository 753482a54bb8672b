import { Button, FormGroup, InputGroup, TagInput } from '@blueprintjs/core';
import { useId, useState, type ReactElement } from 'react';
import type { Brand } from '#shared/api/profile.ts';
import { hostNameOf } from '#shared/host-name.ts';
import { squash, unique } from '#shared/words.ts';

interface Props {
  brand: Brand;
  disabled: boolean;
  onChange: (change: Partial<Brand>) => void;
  onRemove: () => void;
}

export function BrandFields({ brand, disabled, onChange, onRemove }: Props): ReactElement {
  const id = useId();
  const remove = (
    <Button
      variant="minimal"
      icon="trash"
      aria-label="Remove this brand"
      title="Remove this brand"
      onClick={onRemove}
    />
  );
  return (
    <>
      <FormGroup label="Name" labelFor={id}>
        <InputGroup
          id={id}
          inputRef={focusIfBlank}
          maxLength={300}
          value={brand.name}
          onValueChange={(name) => onChange({ name })}
          disabled={disabled}
          rightElement={disabled ? undefined : remove}
        />
      </FormGroup>
      <TagsField
        label="Keywords"
        help="Misspellings and look-alike letters are found for you. Your domains' names count too."
        placeholder="Add a keyword"
        expected="a keyword of two letters or more"
        disabled={disabled}
        accept={keywordOf}
        values={brand.keywords}
        onChange={(keywords) => onChange({ keywords })}
      />
      <TagsField
        label="Own domains"
        help="These and their subdomains never raise a look-alike alert."
        placeholder="Add a domain"
        expected="a domain name"
        disabled={disabled}
        accept={hostNameOf}
        values={brand.domains}
        onChange={(domains) => onChange({ domains })}
      />
    </>
  );
}

function focusIfBlank(input: HTMLInputElement | null): void {
  if (input?.value === '') input.focus();
}

function keywordOf(text: string): string | undefined {
  return squash(text).length > 1 ? text : undefined;
}

interface TagsProps {
  label: string;
  help: string;
  placeholder: string;
  expected: string;
  disabled: boolean;
  accept: (text: string) => string | undefined;
  values: string[];
  onChange: (values: string[]) => void;
}

function TagsField(props: TagsProps): ReactElement {
  const { label, help, placeholder, expected, disabled, accept, values, onChange } = props;
  const id = useId();
  const [refused, setRefused] = useState<string>();
  // Answering false keeps the text in the box, to be mended.
  const add = (texts: string[]): boolean => {
    const unusable = texts.find((text) => !accept(text));
    setRefused(unusable);
    onChange(unique([...values, ...texts.flatMap((text) => accept(text) ?? [])]));
    return unusable === undefined;
  };
  return (
    <FormGroup
      label={label}
      labelFor={id}
      intent={refused ? 'danger' : 'none'}
      helperText={refused ? `"${refused}" is not ${expected}.` : help}
    >
      <TagInput
        addOnBlur
        disabled={disabled}
        placeholder={placeholder}
        values={values}
        inputProps={{ id, spellCheck: false }}
        tagProps={{ minimal: true }}
        onInputChange={() => setRefused(undefined)}
        onAdd={add}
        onRemove={(_, at) => onChange(values.toSpliced(at, 1))}
      />
    </FormGroup>
  );
}
