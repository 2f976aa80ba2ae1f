import { words } from '../patterns.js';

export const GLOBALS = words(`
  ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError BrokenPipeError
  BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning EnvironmentError Exception ExceptionGroup
  FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit IOError ImportError ImportWarning
  IndentationError IndexError InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError
  ModuleNotFoundError NameError NotADirectoryError NotImplemented NotImplementedError OSError OverflowError
  PendingDeprecationWarning PermissionError ProcessLookupError PythonFinalizationError RecursionError ReferenceError
  ResourceWarning RuntimeError RuntimeWarning StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError
  SystemExit TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError
  UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning WindowsError ZeroDivisionError __annotations__
  __build_class__ __builtins__ __class__ __debug__ __doc__ __file__ __import__ __loader__ __name__ __package__
  __path__ __spec__ abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile
  complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr
  globals hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min
  next object oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str
  sum super tuple type vars zip
`);

export const BUILTIN_MEMBERS = words(`
  add append appendleft as_integer_ratio bit_count bit_length capitalize casefold center clear close conjugate copy
  count decode denominator difference difference_update discard encode endswith expandtabs extend extendleft find
  findall finditer flush format format_map from_bytes fromhex fromkeys get getvalue group groupdict groups hex imag
  index insert intersection intersection_update is_integer isalnum isalpha isascii isdecimal isdigit isdisjoint
  isidentifier islower isnumeric isprintable isspace issubset issuperset istitle isupper items join keys ljust lower
  lstrip maketrans match maxlen numerator partition pop popitem popleft read readline readlines real remove
  removeprefix removesuffix replace reverse rfind rindex rjust rotate rpartition rsplit rstrip search seek setdefault
  sort split splitlines startswith strip sub swapcase symmetric_difference symmetric_difference_update tell title
  to_bytes translate union update upper values write writelines zfill
  fileno isatty makefile readable readinto recv recv_into seekable sendall settimeout truncate writable
`);

export const INERT_BASES: ReadonlySet<string> = new Set([
  ...words('object ABC Generic Protocol NamedTuple TypedDict Enum IntEnum StrEnum Flag IntFlag SimpleNamespace'),
  ...words('int float str bytes tuple frozenset'),
  ...[...GLOBALS].filter((name) => /(Error|Exception|Warning)$/.test(name)),
]);
