import fc from 'fast-check';

// A fixed seed makes a failing property fail on every machine.
const seed = Number(process.env.MINROOB_TEST_SEED ?? 2718);
if (!Number.isInteger(seed)) throw new Error('MINROOB_TEST_SEED must be a whole number.');
fc.configureGlobal({ seed, numRuns: 200 });
