import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readPolicy } from '#disk/policy-file.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

function fileOf(content?: string | Buffer) {
  const file = path.join(scratchFolder(), 'policy.json');
  if (content !== undefined) writeFileSync(file, content);
  return file;
}

const policyOf = (content: string | Buffer) => readPolicy(undefined, fileOf(content));

test('with no file, everything is allowed', () => {
  expect(readPolicy(undefined, fileOf())).toEqual({
    updates: true,
    collectors: true,
    file: null,
    problem: null,
  });
});

test.each(['utf8', 'utf16le'] as const)('a file saved on Windows as %s is read', (encoding) => {
  const text =
    '\ufeff{"collectors": false,\r\n"team_portal": {"address": "https://soc.example/login"}}';
  expect(policyOf(Buffer.from(text, encoding))).toMatchObject({
    collectors: false,
    updates: true,
    team_portal: { address: 'https://soc.example' },
    problem: null,
  });
});

test.each([
  ['', 'it is not JSON.'],
  ['{\n"updates": true,\n}', 'it is not JSON at line 3 column 1.'],
  ['[]', 'expected object'],
  ['{"colectors": false}', 'Unrecognized key: "colectors"'],
  ['{"updates": "false"}', 'updates: Invalid input: expected boolean'],
  ['{"update_feed": "releases"}', 'update_feed: It must be an https:// address'],
  ['{"update_feed": "http://feed.example"}', 'update_feed: It must be an https:// address'],
  ['{"update_feed": "https://a:b@feed.example"}', 'Leave the username and password out'],
  ['{"team_portal": {"address": "http://soc.example"}}', 'team_portal.address: It must be'],
])('%j turns everything off, and says why', (content, cause) => {
  const { file, problem, ...rules } = policyOf(content);
  expect(rules).toEqual({ updates: false, collectors: false });
  expect(problem).toContain(file);
  expect(problem).toContain(cause);
});

test('a file that cannot be read is not taken for no policy', () => {
  expect(readPolicy(undefined, scratchFolder())).toMatchObject({
    collectors: false,
    problem: expect.stringContaining('it is a folder'),
  });
});

test("a trial policy never lifts the machine's, even one that is broken", () => {
  const trial = fileOf('{"collectors": true, "updates": false}');
  expect(readPolicy(trial, fileOf('{"collectors": false}')).collectors).toBe(false);
  expect(readPolicy(trial, fileOf('{')).collectors).toBe(false);
  expect(readPolicy(trial, fileOf())).toMatchObject({ collectors: true, updates: false });
  expect(readPolicy(fileOf(), fileOf()).problem).toContain('There is no policy file');
});
