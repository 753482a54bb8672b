import { describe, expect, test } from 'vitest';
import { findMentions } from '#portal/ingest/mentions/find-mentions.ts';
import { NameIndex, type NamedCollection } from '#portal/ingest/mentions/name-index.ts';

// prettier-ignore
const CATALOGUE: [NamedCollection, string, string[]?, string?][] = [
  ['threat_actors', 'Play'], ['threat_actors', 'APT41'], ['threat_actors', 'qilin'],
  ['threat_actors', 'Amber Stoat', ['Group 77', 'Thrip', 'Stoatworks']],
  ['threat_actors', 'Slate Heron', ['Group 77']], ['threat_actors', 'Thrip'],
  ['malware_kits', 'Net'], ['malware_kits', 'Reg'], ['malware_kits', 'at'],
  ['malware_kits', 'Ransomware'], ['malware_kits', 'New'], ['malware_kits', 'China Chopper'],
  ['malware_kits', 'Mimikatz', [], 'S0002'], ['malware_kits', 'WebShell'], ['malware_kits', 'Denis'],
  ['malware_kits', 'STOP Ransomware'],
  ['malware_kits', 'SynAck', ['Syn Ack']], ['malware_kits', 'OSX/Shlayer'], ['countries', 'Georgia'],
  ['attcks', 'Phishing', [], 'T1566'], ['attcks', 'Spearphishing Link', [], 'T1566.002'],
  ['attcks', 'Social Media', [], 'T1593.001'],
  ['countries', 'China', ['Chinese']], ['countries', 'Russia', ['Russian']],
  ['countries', 'Ukraine', ['Ukrainian']], ['countries', 'Turkey'], ['countries', 'Jordan'],
  ['countries', 'Mexico'], ['countries', 'United States', ['US']],
  ['sectors', 'Health', ['Healthcare']], ['sectors', 'Education'], ['sectors', 'Banking', ['Bank', 'Banks']],
  ['sectors', 'Infrastructure'],
];

const index = new NameIndex(
  CATALOGUE.map(([collection, name, aliases = [], externalId = null], id) => {
    return { id, collection, name, aliases, externalId, isLive: true };
  }),
);

/** The names that link, with ">" before those that are targeted. */
function linked(text: string, tags: string[] = []) {
  const { mentions } = findMentions(index, { texts: [text], tags });
  return mentions.map(({ entry, kind }) => (kind === 'targets' ? '>' : '') + entry.name).toSorted();
}

describe('in prose', () => {
  test.each([
    'Play the video at home, and use the Net to Reg your device.',
    'Apps on Google Play are affected.',
    'Ransomware Gangs Play Dirty',
    'New ransomware spreads through a webshell.',
    'Turkey is served, says Michael Jordan. Tell us.',
    'Health checks failed.',
    '#StopRansomware, says Denis Petrov.',
    'Phishing is on the rise. Follow Social Media for more.',
    'See https://blog.example/mimikatz/apt41 for more.',
    'A school in New Mexico closed.',
    'It targets bank accounts, and targets infrastructure.',
    'The server answers with a TCP SYN/ACK packet.',
    'Researchers in Georgia Tech found it.',
    'Hackers Target Georgia Tech',
    'The gang targeted Jordan Smith.',
    'The note is written in Russian.',
  ])('an everyday word does not link by itself: %s', (text) => {
    expect(linked(text)).toEqual([]);
  });

  test.each([
    ['Play ransomware is back.', ['Play']],
    ['It was the ransomware gang Play.', ['Play']],
    ['They ran the Net utility.', ['Net']],
    ['APT 41, Qilin and AmberStoat ran mimikatz.', ['APT41', 'Amber Stoat', 'Mimikatz', 'qilin']],
    ['攻撃者はMimikatzを使用', ['Mimikatz']],
    ['It drops OSX/Shlayer and SynAck/Mimikatz.', ['Mimikatz', 'OSX/Shlayer', 'SynAck']],
    ['Hackers Target Georgia With Wipers', ['>Georgia']],
    ['It drops China Chopper.', ['China Chopper']],
    ['See T1566.002 and S0002.', ['Mimikatz', 'Spearphishing Link']],
    ['A firm in Turkey reported it.', ['Turkey']],
    ['The health sector is growing.', ['Health']],
  ])('a plain name, or a word with a cue, links: %s', (text, names) => {
    expect(linked(text)).toEqual(names);
  });

  test("a shared alias links to none, unless it is one entry's own name", () => {
    expect(linked('Group 77 is active.')).toEqual([]);
    expect(linked('', ['Group 77'])).toEqual([]);
    expect(linked('The Thrip group is active.')).toEqual(['Thrip']);
    expect(linked('Stoatworks is active.')).toEqual(['Amber Stoat']);
  });

  test.each([
    [
      'A China-nexus actor targets healthcare and education in the U.S. this year.',
      ['>Education', '>Health', '>United States', 'China'],
    ],
    ['A Russian group attacked Ukrainian banks.', ['>Banking', '>Ukraine']],
    ['Ukraine was targeted by Russia.', ['>Ukraine', 'Russia']],
    [
      'It targets Turkey, Jordan and Mexico on behalf of China.',
      ['>Jordan', '>Mexico', '>Turkey', 'China'],
    ],
    ['The FBI targeted China-based hackers.', ['China']],
    ['Police target Russian cybercriminals.', []],
    ['The malware does not target Russia.', ['Russia']],
    ['New sanctions target Russia.', ['Russia']],
    ['Hackers in China have targeted Mexico.', ['>Mexico', 'China']],
    ['China has been targeting Mexico.', ['>Mexico', 'China']],
  ])('only a victim is a target, and never an origin: %s', (text, names) => {
    expect(linked(text)).toEqual(names);
  });
});

describe('as a tag', () => {
  test.each([
    ['Play', ['Play']],
    [' health', ['>Health']],
    ['Turkey', ['>Turkey']],
    ['Qilin Group', ['qilin']],
    ['misp-galaxy:tool="Net"', ['Net']],
    ['misp-galaxy:country="china"', ['China']],
    ['China-nexus', ['China']],
    ['Ransomware', []],
    ['Non-U.S.', []],
    ['workflow:state="Play"', []],
  ])('%s', (tag, names) => {
    expect(linked('', [tag])).toEqual(names);
  });
});
