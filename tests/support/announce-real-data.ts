import { hasRealData, realDataFolder } from './real-data.ts';

export default function announceRealData() {
  if (hasRealData) return;
  const missing = `There is no real data in ${realDataFolder}`;
  if (process.env.CI) throw new Error(`${missing}, and CI must run the tests that use it.`);
  console.warn(`${missing}, so the tests that use it are skipped. See docs/development.md.`);
}
