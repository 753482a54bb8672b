import { peakKilobytes } from './peak-memory.ts';

process.on('exit', () => console.error(`peak ${peakKilobytes()}`));
