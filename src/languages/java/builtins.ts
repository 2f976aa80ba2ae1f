import { words } from '../patterns.js';

export const GLOBALS = words(`
  Object String StringBuilder CharSequence Math System Thread Runtime Class Enum Record Number Integer Long Short Byte
  Double Float Boolean Character Iterable Comparable Runnable Throwable Exception Error RuntimeException AssertionError
  IllegalArgumentException IllegalStateException NullPointerException UnsupportedOperationException
`);

export const BUILTIN_MEMBERS = words(`
  equals hashCode toString clone finalize compareTo compare close iterator spliterator hasNext next run call apply accept
  test get set add addAll put remove clear size length isEmpty contains containsKey keySet values entrySet stream forEach
  getMessage getLocalizedMessage getCause fillInStackTrace readObject writeObject readResolve writeReplace valueOf
`);

/** What the platform calls on these is among the members above. */
export const INERT_BASES = words(`
  Object Serializable Cloneable Comparable Comparator AutoCloseable Closeable Iterable Iterator Runnable Callable
  Throwable Exception Error RuntimeException IllegalArgumentException IllegalStateException IOException
`);

/** Annotations for the compiler, a checker or the reader. Any other may hand its carrier to a framework. */
export const INERT_ANNOTATIONS = words(`
  Override Deprecated SuppressWarnings SuppressFBWarnings SafeVarargs FunctionalInterface Serial Nullable NonNull Nonnull
  NullMarked CheckForNull CheckReturnValue CanIgnoreReturnValue VisibleForTesting Beta API Immutable ThreadSafe
  NotThreadSafe GuardedBy Contract Since InlineMe Documented
`);
