import { words } from '../patterns.js';

/** Listed, not read from the running Node, so that every version gives the same report. */
export const GLOBALS = words(`
  AbortController AbortSignal AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array Blob Boolean
  BroadcastChannel Buffer Bun CompressionStream CustomEvent DOMException DOMParser DataView Date DecompressionStream Deno
  Element Error EvalError Event EventSource EventTarget File FileReader FinalizationRegistry Float32Array Float64Array
  FormData Function HTMLElement Headers Image Infinity Int16Array Int32Array Int8Array IntersectionObserver Intl Iterator
  JSON KeyboardEvent Map Math MessageChannel MessageEvent MouseEvent MutationObserver NaN Node Number Object Promise Proxy
  RangeError ReadableStream ReferenceError Reflect RegExp Request ResizeObserver Response Set SharedArrayBuffer String
  Symbol SyntaxError TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream TypeError URIError URL
  URLSearchParams Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet WebAssembly WebSocket
  Worker WritableStream XMLHttpRequest __dirname __filename alert arguments atob btoa caches cancelAnimationFrame
  clearImmediate clearInterval clearTimeout console crypto customElements decodeURI decodeURIComponent document encodeURI
  encodeURIComponent escape exports fetch getComputedStyle global globalThis history import.meta isFinite isNaN
  localStorage location module navigator new.target parseFloat parseInt performance process queueMicrotask
  requestAnimationFrame require self sessionStorage setImmediate setInterval setTimeout structuredClone unescape window
  after afterAll afterEach before beforeAll beforeEach cy describe expect it jasmine jest onTestFinished test vi`);

export const BUILTIN_MEMBERS = words(`
  add all allSettled any apply assign at bind call catch charAt charCodeAt clear codePointAt concat copyWithin delete
  endsWith entries every exec fill filter finally find findIndex findLast findLastIndex flat flatMap forEach freeze from
  fromEntries get getTime has hasOwnProperty includes indexOf join keys lastIndexOf length localeCompare map match
  matchAll message normalize padEnd padStart pop push race reduce reduceRight repeat replace replaceAll reverse search
  set shift size slice some sort splice split stack startsWith substr substring test then toFixed toISOString toLowerCase
  toReversed toSorted toString toUpperCase trim trimEnd trimStart unshift valueOf values`);

export const INERT_BASES = words(`
  AggregateError Array Date DOMException Error EvalError Event EventEmitter EventTarget Object RangeError ReferenceError
  SyntaxError TypeError URIError`);
