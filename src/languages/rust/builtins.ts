import { words } from '../patterns.js';

/** The prelude, and the primitive types. */
export const GLOBALS = words(`
  Some None Ok Err Option Result Vec String Box Default Clone Into From TryFrom TryInto Iterator IntoIterator ToString
  AsRef AsMut PartialEq PartialOrd Ord drop size_of bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize
  println! print! eprintln! eprint! dbg! write! writeln! cfg! env! option_env! concat! stringify! include_str! include_bytes!
  trace! debug! info! warn! error! pin! pin_mut! json!
`);

/** Those that the lowering turns into operations are here too, since no reference to them is left. */
export const BUILTIN_MEMBERS = words(`
  len is_empty is_some is_none is_ok is_err ok err unwrap unwrap_err expect expect_err iter into_iter clone to_string to_owned
  into as_ref as_mut as_str as_slice as_bytes map and_then filter collect next get get_mut insert remove push pop contains
  contains_key extend join split trim parse min max abs first last keys values take
`);

/** Traits that have no method to call. */
export const INERT_BASES = words('Send Sync Sized Copy Eq Unpin');
