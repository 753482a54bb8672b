import { readdirSync } from 'node:fs';
import { defineConfig, type OxlintOverride } from 'oxlint';

/** What each folder under src/ may import, besides its own files. */
const LAYERS: Record<string, { folders: string[]; node?: true; electron?: true }> = {
  shared: { folders: [] },
  disk: { folders: ['shared'], node: true },
  keychain: { folders: ['shared', 'disk'], node: true },
  portal: { folders: ['shared'], node: true },
  backup: { folders: ['shared', 'disk', 'portal'], node: true },
  cli: { folders: ['shared', 'disk', 'keychain', 'portal', 'backup'], node: true },
  main: { folders: ['shared', 'disk', 'keychain'], node: true, electron: true },
  preload: { folders: ['shared'], electron: true },
  renderer: { folders: ['shared'] },
};

/** Each part of the renderer may import only the parts after it. */
const RENDERER_PARTS = ['app', 'features', 'entities', 'ui', 'api'];

interface Restriction {
  regex: string;
  importNames?: string[];
  message: string;
}

const BLUEPRINT_POPOVER: Restriction = {
  regex: '^@blueprintjs/core$',
  importNames: ['Popover', 'PopoverNext'],
  message: 'Use the Popover of renderer/ui, which never takes the focus from a field.',
};

function layerRestrictions(layer: string): Restriction[] {
  const { folders = [], node, electron } = LAYERS[layer] ?? {};
  const others = Object.keys(LAYERS).filter((name) => name !== layer);
  const forbidden = others.filter((name) => !folders.includes(name));
  const cannot = (what: string): string => `src/${layer} may not import ${what}.`;
  return [
    { regex: `^#(${forbidden.join('|')})/`, message: cannot('that layer') },
    {
      regex: `^(\\.\\./)+(src/)?(${others.join('|')})/`,
      message: cannot('a layer by relative path'),
    },
    ...(node ? [] : [{ regex: '^(node:|better-sqlite3|keytar)', message: cannot('Node') }]),
    ...(electron ? [] : [{ regex: '^electron(/|$)', message: cannot('Electron') }]),
  ];
}

function restrict(folder: string, patterns: Restriction[]): OxlintOverride {
  return {
    files: [`**/src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

function rendererRestrictions(part: string): Restriction[] {
  const earlier = RENDERER_PARTS.slice(0, RENDERER_PARTS.indexOf(part));
  const regex = `^(#renderer/|(\\.\\./)+)(${earlier.join('|')})/`;
  const message = `renderer/${part} may not import ${earlier.join(', ')}.`;
  const order = earlier.length > 0 ? [{ regex, message }] : [];
  return [...layerRestrictions('renderer'), ...order, BLUEPRINT_POPOVER];
}

function featureOverride(feature: string, features: string[]): OxlintOverride {
  const others = features.filter((name) => name !== feature).join('|');
  return restrict(`renderer/features/${feature}`, [
    ...rendererRestrictions('features'),
    {
      regex: `^(#renderer/features/|(\\.\\./)+(features/)?(${others})/)`,
      message: 'One feature never imports another. Compose them in renderer/app.',
    },
  ]);
}

const features = readdirSync(new URL('src/renderer/features', import.meta.url));

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'react'],
  options: { typeAware: true },
  categories: { correctness: 'error', suspicious: 'error' },
  rules: {
    eqeqeq: 'error',
    'max-lines': ['error', 350],
    // The type checker does this, and understands CommonJS packages.
    'import/default': 'off',
    'import/no-cycle': 'error',
    'import/no-unassigned-import': ['error', { allow: ['**/*.css', '**/strict-zod.ts'] }],
    'react/no-danger': 'error',
    // Blueprint takes its cell and tag renderers as props.
    'react/no-unstable-nested-components': ['error', { allowAsProps: true }],
    // It is for the React Compiler, which this project does not use.
    'react/incompatible-library': 'off',
    'react/react-in-jsx-scope': 'off',
    'react/rules-of-hooks': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/no-non-null-assertion': 'error',
    // A row's type is named once, by the caller that wrote the SQL.
    'typescript/no-unnecessary-type-parameters': 'off',
    'unicorn/filename-case': ['error', { case: 'kebabCase' }],
    'unicorn/prefer-node-protocol': 'error',
    // It is for windows, and mistakes a process's postMessage for one.
    'unicorn/require-post-message-target-origin': 'off',
  },
  overrides: [
    ...Object.keys(LAYERS).map((layer) => restrict(layer, layerRestrictions(layer))),
    ...RENDERER_PARTS.map((part) => restrict(`renderer/${part}`, rendererRestrictions(part))),
    ...features.map((feature) => featureOverride(feature, features)),
    {
      files: ['src/**'],
      rules: { 'typescript/explicit-function-return-type': ['error', { allowExpressions: true }] },
    },
    // Playwright reads a fixture's needs from its first argument, even when it has none.
    {
      files: ['tests/**'],
      rules: {
        'unicorn/consistent-function-scoping': 'off',
        'no-empty-pattern': 'off',
        'react/rules-of-hooks': 'off',
      },
    },
  ],
});
