import { FormGroup, MenuItem } from '@blueprintjs/core';
import { MultiSelect, type ItemRenderer } from '@blueprintjs/select';
import '@blueprintjs/select/lib/css/blueprint-select.css';
import { useQuery } from '@tanstack/react-query';
import { useState, type FocusEvent, type ReactElement } from 'react';
import { suggestionsQuery } from '#renderer/api/profile.ts';
import { countOf, foldText, unique } from '#shared/words.ts';
import styles from './organisation.module.css';
import type { FieldDescription } from './profile-fields.ts';

interface Props {
  description: FieldDescription;
  values: string[];
  onChange: (values: string[]) => void;
}

/** One of the profile's lists, completed from the stored data. */
export function ListField({ description, values, onChange }: Props): ReactElement {
  const { field, label, help, placeholder, counted, accept, prefersTyped } = description;
  const [text, setText] = useState('');
  const { data: suggestions = [], isPending } = useQuery(
    suggestionsQuery({ field, text: text.trim() }),
  );
  const counts = new Map(suggestions.map(({ value, count }) => [value, count]));

  const typed = accept?.(text);
  const exact = suggestions.find(({ value }) => foldText(value) === foldText(typed ?? text.trim()));
  const own = typed && !exact ? [typed] : [];
  const offered = prefersTyped ? [...own, ...counts.keys()] : [...counts.keys(), ...own];

  const add = (...added: string[]): void => {
    onChange(unique([...values, ...added]));
    setText('');
  };
  // Text left in the box is meant too: nobody expects Save to drop it for want of an Enter.
  const addOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const value = exact?.value ?? typed;
    if (value && !currentTarget.contains(relatedTarget)) add(value);
  };
  const renderItem: ItemRenderer<string> = (
    value,
    { handleClick, handleFocus, modifiers, ref, id },
  ) => {
    const count = counts.get(value);
    return (
      <MenuItem
        key={value}
        id={id}
        ref={ref}
        roleStructure="listoption"
        active={modifiers.active}
        text={count === undefined ? `Add "${value}"` : value}
        label={count === undefined ? undefined : countOf(count, ...counted)}
        onClick={handleClick}
        onFocus={handleFocus}
      />
    );
  };

  const isUnusable = text.trim() !== '' && !isPending && offered.length === 0;
  return (
    <FormGroup
      label={label}
      labelFor={field}
      intent={isUnusable ? 'danger' : 'none'}
      helperText={
        isUnusable ? `"${text.trim()}" is not ${accept ? 'a domain name' : 'in the list'}.` : help
      }
    >
      <div className={styles.listField} onBlur={addOnLeaving}>
        <MultiSelect<string>
          fill
          items={offered.filter((value) => !values.includes(value))}
          selectedItems={values}
          query={text}
          placeholder={placeholder}
          itemRenderer={renderItem}
          tagRenderer={(value) => <Chip description={description} value={value} />}
          onQueryChange={setText}
          onItemSelect={(value) => add(value)}
          onRemove={(removed) => onChange(values.filter((value) => value !== removed))}
          openOnKeyDown
          popoverProps={{ minimal: true, matchTargetWidth: true, usePortal: false }}
          tagInputProps={{
            inputProps: { id: field },
            tagProps: { minimal: true },
            addOnPaste: false,
          }}
        />
      </div>
    </FormGroup>
  );
}

function Chip({
  description,
  value,
}: {
  description: FieldDescription;
  value: string;
}): ReactElement {
  const { field, counted, prefersTyped } = description;
  const { data } = useQuery({
    ...suggestionsQuery({ field, text: value }),
    enabled: !prefersTyped,
  });
  if (!data || prefersTyped) return <>{value}</>;
  const count = data.find((each) => foldText(each.value) === foldText(value))?.count ?? 0;
  return (
    <>
      {value} <span className={styles.count}>{countOf(count, ...counted)}</span>
    </>
  );
}
