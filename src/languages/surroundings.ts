// How a condition asks where the code runs, in the spellings of any language. From the widest sense to the narrowest.

/** The platform, a version, the runtime or the environment. */
export const ASKS_FOR_SURROUNDINGS =
  /platform|version|\bos\.(name|sep)|environ|process\.(env|arch)|import\.meta\.env|\bvendor\b|\.features\.|\b(is_?)?(win(32|dows)?|darwin|mac(os)?|linux|posix|pypy|ci|bun|deno|browser|node\d*)\b|\bpy\d+|\btypeof (window|document)\b/i;

/** The operating system, or the interpreter's version. */
export function asksForPlatform(condition: string): boolean {
  return /\b(platform|os\.name|version_info|(is_?)?(win32|windows|darwin|macos|linux))\b/i.test(condition);
}

/** A whole condition that holds on Windows or macOS alone:  sys.platform == "win32" */
export const ONLY_WINDOWS_OR_MAC =
  /^\(?([\w.]+(\(\))? == ["'](win32|nt|windows|darwin)["']|[\w.]+\.startswith\(["']win\w*["']\)|[\w.]+ != ["']posix["']|_?(is|on)_?(win|windows|mac|macos))\)?$/i;
