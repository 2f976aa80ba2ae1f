export function location(file: string, line: number | null): string {
  return line === null ? file : `${file}:${line}`;
}

/** A path as part of a URL. */
export function encodePath(path: string): string {
  return encodeURIComponent(path.replace(/\p{Cs}/gu, '\ufffd'))
    .replaceAll('%2F', '/')
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
