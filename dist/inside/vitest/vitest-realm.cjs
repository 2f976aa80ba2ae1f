// What a new worker would give each test file, for a worker that is used again.
const { clearTimeout, setImmediate } = require('node:timers');

const HOOKS = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll'];

function intercept(name, onCall) {
  if (typeof globalThis[name] !== 'function') return;
  globalThis[name] = new Proxy(globalThis[name], {
    apply(target, self, args) {
      const result = Reflect.apply(target, self, args);
      onCall({ target, args, result });
      return result;
    },
  });
}

/** A package is loaded only once, so the hooks that it adds as it loads, such as Testing Library's clean-up, are kept. */
exports.keepLibraryHooks = () => {
  const kept = [];
  for (const name of HOOKS) {
    intercept(name, ({ target, args }) => {
      // After the heading come this function, the proxy, and the caller.
      const [caller = '', ...outer] = new Error().stack.split('\n').slice(3);
      const loader = outer.findIndex((frame) => !frame.includes('node_modules'));
      if (caller.includes('node_modules') && /node:internal.modules/.test(outer[loader])) {
        kept.push(() => target(...args));
      }
    });
  }
  return {
    /** Gives a function that adds them on its first call. */
    once() {
      const waiting = [...kept];
      return () => {
        for (const add of waiting.splice(0)) add();
      };
    },
  };
};

function rememberProperties(object) {
  const saved = new Map(
    Object.getOwnPropertyNames(object).map((name) => [name, Object.getOwnPropertyDescriptor(object, name)]),
  );
  return () => {
    for (const name of Object.getOwnPropertyNames(object)) if (!saved.has(name)) Reflect.deleteProperty(object, name);
    for (const [name, before] of saved) {
      const now = Object.getOwnPropertyDescriptor(object, name);
      if (!now || !Object.is(now.value, before.value) || now.get !== before.get) {
        Reflect.defineProperty(object, name, before);
      }
    }
  };
}

function rememberPage() {
  const { document } = globalThis;
  if (!document) return () => {};
  const { history, localStorage, location, sessionStorage } = globalThis;
  const { href } = location;
  return () => {
    for (const element of [document.documentElement, document.head, document.body]) {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
    }
    document.head.replaceChildren();
    document.body.replaceChildren();
    localStorage?.clear?.();
    sessionStorage?.clear?.();
    if (location.href !== href) history.replaceState(null, '', href);
  };
}

const serversAndProcesses = () => process.getActiveResourcesInfo().filter((kind) => /Server|Process/.test(kind)).length;

/** Gives a function that puts back globals, variables, timers and the page, and says if nothing else was left running. */
exports.rememberRealm = () => {
  const timers = [];
  for (const name of ['setTimeout', 'setInterval']) intercept(name, ({ result }) => timers.push(result));
  const running = serversAndProcesses();
  const restorers = [rememberProperties(globalThis), rememberProperties(process.env), rememberPage()];
  return async () => {
    // A promise that was rejected and left is reported by then.
    await new Promise((resolve) => setImmediate(resolve));
    for (const timer of timers.splice(0)) clearTimeout(timer);
    for (const restore of restorers) restore();
    return serversAndProcesses() <= running;
  };
};
