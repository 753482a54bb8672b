import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Command } from '#renderer/ui/commands.ts';
import { optionsMatching, Picker, type Option } from '#renderer/ui/picker.tsx';
import { defangText } from '#shared/defang.ts';
import { searchRoute } from '#shared/search/search-address.ts';
import { useFoundRecords } from './found-records.ts';
import type { Place } from './place.ts';

interface Props {
  commands: Command[];
  places: Place[];
  onClose: () => void;
}

export function CommandPalette({ commands, places, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const typed = text.trim();
  const { records, notice } = useFoundRecords(typed);
  const goTo = ({ route, ...words }: Place): Option => ({
    ...words,
    id: route,
    run: () => void navigate(route),
  });

  const offered = commands.filter(({ isDisabled }) => !isDisabled).toSorted(keyedFirst);
  const near = optionsMatching([...offered.map(optionFor), ...places.map(goTo)], typed);
  const search: Place = {
    route: searchRoute({ q: typed }),
    title: `Search for “${defangText(typed)}”`,
    icon: 'search',
    hint: 'Everything',
  };
  return (
    <Picker
      label="Command palette"
      placeholder="An action, a page, an entity or a ticket"
      options={[...near, ...(typed ? [...records, search] : []).map(goTo)]}
      notice={notice}
      text={text}
      onType={setText}
      onClose={onClose}
    />
  );
}

/** The page's own commands come first, and those with a key are the most used. */
function keyedFirst(first: Command, second: Command): number {
  return rankOf(first) - rankOf(second);
}

function rankOf({ keys, isGlobal }: Command): number {
  if (isGlobal) return 2;
  return keys ? 0 : 1;
}

function optionFor({ title, group, keys, icon, run }: Command, index: number): Option {
  return { id: String(index), title, icon: icon ?? 'blank', hint: group, combo: keys?.[0], run };
}
