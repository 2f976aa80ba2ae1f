// A definition is registered under an address, and a test uses an address: routes and commands alike.
import type { Expr, ExprOf } from './code.js';

/** In the text of an address, a part that is computed or not known. */
export const COMPUTED = '\0';
/** In a registered path, a parameter that takes one segment. */
export const PARAMETER = '\x01';

export type AddressKind = 'route' | 'command';

/** Gives the text that an expression holds, with `COMPUTED` for what cannot be told. */
export type Spell = (expr: Expr | undefined) => string;

/** A call or decorator that adds handlers, or another router, to a router. */
export interface Registration {
  readonly kind: AddressKind;
  /** Null where the list that holds the call is the router. */
  readonly router: Expr | null;
  /** The path below the router. Empty for a command. */
  readonly path: string;
  /** The path takes the place of the prefix that a mounted router gave itself. */
  readonly replacesPrefix?: boolean;
  /** In lower case; null for all. */
  readonly methods: readonly string[] | null;
  /** What a handler of this name can be asked for as: a command's words, or a route's names. */
  names(handler: string): readonly string[];
  /** The handlers or routers, or a module's name. Empty for a decorator. */
  readonly targets: readonly Expr[];
}

export interface Router {
  readonly prefix: string;
  /** It needs no mount to be served. */
  readonly isApplication: boolean;
}

/** A call with which a test asks for an address. */
export type AddressUse =
  | { readonly kind: 'route'; readonly method: string | null; readonly url: Expr }
  | { readonly kind: 'command'; readonly program: Expr; readonly words: readonly Expr[] };

/** What a language knows of its web frameworks, command-line libraries and their test clients. */
export interface Addressing {
  registrationOf(call: ExprOf<'call'>, spell: Spell): Registration | null;
  /** For a call that makes one. */
  routerOf(call: ExprOf<'call'>, spell: Spell): Router | null;
  useOf(call: ExprOf<'call'>, spell: Spell): AddressUse | null;
  /** The route's name, for a call that turns one into its path. */
  routeNameIn?(call: ExprOf<'call'>): Expr | undefined;
  /** The request methods for which a registered class runs this member: null for all, undefined for none. */
  methodsServedBy?(member: string): readonly string[] | null | undefined;
  /** Matches the source of any code that holds a use. */
  readonly useHint: RegExp;
  /** Matches a test file that may get to addresses that it never writes, as a browser or a crawler does. */
  readonly roamingHint: RegExp;
}
