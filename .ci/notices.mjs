import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** The installed packages that these files belong to. */
export function packageFolders(files) {
  return new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
}

function notice(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((name) => LICENCE_FILE.test(name))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim());
  const licence = manifest.license?.type ?? manifest.license;
  const author = manifest.author?.name ?? manifest.author;
  const body = texts.join('\n\n') || `The package has no licence file.${author ? ` Its author is ${author}.` : ''}`;
  return `${manifest.name}@${manifest.version} (${licence ?? 'its manifest names no licence'})\n\n${body}\n`;
}

export function notices(folders) {
  const entries = [...new Set([...folders].map(notice))].sort();
  return ['This folder contains code from the following packages.\n', ...entries].join(`\n${'-'.repeat(80)}\n`);
}
