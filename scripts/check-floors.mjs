// Checks what every package's source imports. Usage: node scripts/check-floors.mjs [root]
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = /\.[cm]?[jt]sx?$/;

function readPackages(root) {
  const folders = ['packages', 'apps']
    .map((group) => join(root, group))
    .filter(existsSync)
    .flatMap((group) => readdirSync(group).map((name) => join(group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')));
  return folders.map((folder) => ({
    ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
    folder,
  }));
}

function sourcesOf({ folder }) {
  const src = join(folder, 'src');
  const names = existsSync(src) ? readdirSync(src, { recursive: true }) : [];
  return names.filter((name) => SOURCE.test(name)).map((name) => join(src, name));
}

/** The module that a node names, and whether that is gone once compiled. `import { type A }` is not. */
function importIn(node) {
  if (ts.isImportDeclaration(node)) return [node.moduleSpecifier, node.importClause?.isTypeOnly];
  if (ts.isExportDeclaration(node)) return [node.moduleSpecifier, node.isTypeOnly];
  if (ts.isImportTypeNode(node)) return [node.argument.literal, true];
  const isDynamic =
    ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return isDynamic ? [node.arguments[0], false] : [];
}

function importsOf(file) {
  const source = ts.createSourceFile(
    file,
    readFileSync(file, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const found = [];
  const visit = (node) => {
    const [named, isTypeOnly] = importIn(node);
    if (named && ts.isStringLiteralLike(named)) {
      const { line } = source.getLineAndCharacterOfPosition(named.getStart());
      found.push({ file, line: line + 1, specifier: named.text, isTypeOnly });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

const isRelative = (specifier) => specifier.startsWith('.');
const isPlugin = ({ name }) => name.startsWith('@splodge/plugin-');

function faultOf({ file, specifier, isTypeOnly }, from, packages) {
  if (isRelative(specifier)) {
    const isInside = resolve(dirname(file), specifier).startsWith(from.folder + sep);
    // An app is bundled and never published, so it may take in data such as a scene.
    const isAppData = from.private && specifier.endsWith('.json');
    return isInside || isAppData ? undefined : 'reaches outside its package';
  }
  if (isBuiltin(specifier)) return undefined;

  const [, name, entry] = /^((?:@[^/]+\/)?[^/]*)(.*)$/.exec(specifier);
  const isPeer = Boolean(from.peerDependencies?.[name]);
  const isBundled = from.splodge.bundled && from.devDependencies?.[name];
  if (!isPeer && !isBundled && !from.dependencies?.[name])
    return 'is not a dependency in package.json';
  const to = packages.find((other) => other.name === name);
  if (!to) return undefined;
  if (!to.exports?.[`.${entry}`]) return 'is not a public entry';
  if (!(to.splodge?.floor < from.splodge?.floor)) {
    return `is on floor ${to.splodge?.floor}, which is not below floor ${from.splodge?.floor}`;
  }
  if (isPlugin(from) && isPlugin(to) && !isPeer) return 'is a plugin, so it must be a peer';
  if (from.peerDependenciesMeta?.[name]?.optional && !isTypeOnly) {
    return "is optional, so only 'import type' may name it";
  }
  return undefined;
}

function sourceFor({ file, specifier }) {
  const path = resolve(dirname(file), specifier).replace(/\.js$/, '');
  const candidates = [path, `${path}.ts`, join(path, 'index.ts')];
  return candidates.find((one) => SOURCE.test(one) && existsSync(one) && statSync(one).isFile());
}

/** A `./view` entry, anything in a folder called view, or the view kit in a package that has a view. */
function isView(found, from) {
  const { specifier } = found;
  if (specifier === '@splodge/view') return Boolean(from.exports['./view']);
  if (!isRelative(specifier)) return /^@splodge\/.+\/view$/.test(specifier);
  const source = sourceFor(found);
  return source !== undefined && relative(from.folder, source).split(sep).includes('view');
}

/** A simulation must load with no DOM, so nothing that its main entry reaches may import a view. */
function viewsInMain(from) {
  const main = from.exports?.['.']?.source;
  const reached = new Set(main ? [join(from.folder, main)].filter(existsSync) : []);
  const faults = [];
  for (const file of reached) {
    for (const found of importsOf(file)) {
      if (isView(found, from))
        faults.push({ ...found, fault: 'is a view, which a main entry may not import' });
      else if (isRelative(found.specifier)) reached.add(sourceFor(found) ?? file);
    }
  }
  return faults;
}

const root = resolve(process.argv[2] ?? fileURLToPath(new URL('..', import.meta.url)));
const packages = readPackages(root);
const shown = (path) => relative(root, path).replaceAll(sep, '/');
const faults = packages.flatMap((from) => {
  if (!Number.isFinite(from.splodge?.floor)) {
    return [`${shown(from.folder)}/package.json: splodge.floor is missing`];
  }
  const checked = sourcesOf(from)
    .flatMap(importsOf)
    .map((found) => ({ ...found, fault: faultOf(found, from, packages) }));
  return [...checked.filter(({ fault }) => fault), ...viewsInMain(from)].map(
    ({ file, line, specifier, fault }) => `${shown(file)}:${line}: '${specifier}' ${fault}`,
  );
});

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log(`All imports of ${packages.length} packages are declared and from lower floors.`);
