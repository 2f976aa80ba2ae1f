import { words } from '../patterns.js';

export const BASIC_TYPES = words(`
  any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string
  uint uint8 uint16 uint32 uint64 uintptr
`);

export const GLOBALS: ReadonlySet<string> = new Set([
  ...BASIC_TYPES,
  ...words(
    'append cap clear close complex copy delete imag iota len make max min new panic print println real recover',
  ),
]);

/** The methods of interfaces through which the standard library and common codecs call a type. */
export const BUILTIN_MEMBERS = words(`
  Accept AppendBinary AppendText As Close Deadline Done Enabled Err Error Flush Format Get GoString GobDecode GobEncode
  Handle Header Hijack Is Len Less Lock LogValue MarshalBinary MarshalJSON MarshalText MarshalTOML MarshalXML MarshalYAML
  Open Pop Push Read ReadAt ReadByte ReadDir ReadFrom ReadRune RoundTrip Scan Seek ServeHTTP Set Stat String Swap
  Temporary Timeout Type Unlock UnmarshalBinary UnmarshalJSON UnmarshalText UnmarshalTOML UnmarshalXML UnmarshalYAML
  Unwrap Value WithAttrs WithGroup Write WriteAt WriteByte WriteHeader WriteString WriteTo IsZero Equal
`);

/** An embedded type never calls the methods of the struct around it. These also add none that others would call. */
export const INERT_BASES = words('Mutex RWMutex Once WaitGroup Mock Suite');
