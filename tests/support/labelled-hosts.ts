// The real hosts that the look-alike scorer is measured on.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Brand } from '#shared/api/profile.ts';
import { unique } from '#shared/words.ts';
import { realFile } from './real-data.ts';

export const TUNING_MONTH = realFile('phishing/jpcert-202508.csv');
export const HELD_OUT_MONTH = realFile('phishing/jpcert-202509.csv');

function readJson(name: string) {
  return JSON.parse(readFileSync(realFile(name), 'utf8'));
}

export function labelledBrands(): (Brand & { jpcert_labels: string[] })[] {
  return readJson('phishing/brands.json');
}

/** Each host in JPCERT/CC's files, with those of the brands that it is said to spoof. */
export function phishingHosts(...files: string[]) {
  const brands = labelledBrands();
  const hosts = new Map<string, Set<string>>();
  for (const file of files) {
    for (const row of parse<Record<string, string>>(readFileSync(file), { columns: true })) {
      const host = URL.parse(row.URL)?.hostname;
      if (!host) continue;
      const spoofed = hosts.get(host) ?? new Set();
      for (const { name, jpcert_labels: labels } of brands) {
        if (labels.includes(row.description)) spoofed.add(name);
      }
      hosts.set(host, spoofed);
    }
  }
  return hosts;
}

export function popularHosts(): string[] {
  const lists = ['tranco10k', 'cisco_top20k'];
  return unique(lists.flatMap((name) => readJson(`misp-warninglists/${name}.json`).list));
}
