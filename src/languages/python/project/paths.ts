/** The empty string stands for the repository's root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function within(folder: string, name: string): string {
  return folder && name ? `${folder}/${name}` : folder || name;
}

/** A folder and all above it, nearest first. */
export function upwards(folder: string): string[] {
  return folder ? [folder, ...upwards(folderOf(folder))] : [''];
}

export function inTestFolder(path: string): boolean {
  return /(^|\/)tests?(\/|$)/.test(path);
}
