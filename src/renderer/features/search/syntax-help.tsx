import { Fragment, type ReactElement } from 'react';
import styles from './search.module.css';

const EXAMPLES = {
  'fortinet vpn': 'Both words, in any order',
  '"cozy bear"': 'A phrase, a name or an alias',
  'lockb*': 'Words that start this way',
  'qilin OR akira NOT school': 'Operators are in capitals; brackets group',
  'hxxps://203.0.113[.]9/in': 'An indicator, defanged or not',
  'threat_actors:APT29': 'Related to an entry',
  'cvss3:>=9 known_exploited:true': 'Fields and comparisons',
  'published_at:[2026-01 TO now]': 'A range of dates or numbers',
  'relevant:true': 'Matches your relevancy',
  '*': 'Everything, to narrow with the filters',
};

export function SyntaxHelp(): ReactElement {
  return (
    <dl className={styles.syntax}>
      {Object.entries(EXAMPLES).map(([example, meaning]) => (
        <Fragment key={example}>
          <dt>{example}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
