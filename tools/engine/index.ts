// Odds and moves for other programs: one JSON request a line in, one JSON reply a line out.
import { createInterface } from 'node:readline';
import { answer } from './answer.ts';

// A reader that has seen enough, like `head`, closes the pipe.
process.stdout.on('error', () => process.exit());

for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  if (line.trim() !== '') console.log(JSON.stringify(answer(line, () => performance.now())));
}
