import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { parse } from 'yaml';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));
const schema = createRequire(import.meta.url)('app-builder-lib/scheme.json');
const validate = new Ajv({ strict: false }).compile(schema);

it('fits electron-builder’s schema', () => {
  validate(config);
  expect(validate.errors).toBeNull();
  expect(validate({ ...config, nsis: { oneClik: false } })).toBe(false);
});

it('names icons that exist', () => {
  expect(['mac', 'win', 'linux'].filter((system) => !existsSync(config[system].icon))).toEqual([]);
});

it('gives Windows the id that the app gives itself', () => {
  expect(readFileSync('main/index.ts', 'utf8')).toContain(`setAppUserModelId('${config.appId}')`);
});

it('removes the folder in which electron-builder keeps its copy of the installer', () => {
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(readFileSync(config.nsis.include, 'utf8')).toContain(`RMDir "$LOCALAPPDATA\\${name}-updater"`);
});
