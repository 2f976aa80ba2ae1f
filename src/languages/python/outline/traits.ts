import type { Trait } from '../../../model/facts.js';
import { words } from '../../patterns.js';
import { traitsAmong } from '../../traits.js';
import { lastName } from '../dotted-names.js';
import { blockOf, dottedText, isFiller, type Node } from '../syntax/nodes.js';
import type { Part } from '../syntax/outline.js';
import type { Module } from './module.js';

const CONSTRUCTORS = words('__init__ __new__ __post_init__ __attrs_post_init__ __attrs_pre_init__ model_post_init');
const SPECIAL = /^__\w+__$|^_(missing|generate_next_value|repr_\w+|ipython_\w+)_$/;
const PROPERTY = /property$|\.(setter|getter|deleter)$|memoized_(attribute|instancemethod)$|(^|\.)reify$/i;
const HOOK = /^(async)?(set_?up|tear_?down)_?(method|function|class|module|TestData)?$/i;
/** A decorator of the project's own may stand for an automatic fixture. */
export const HOOK_HINT = /set_?up|tear_?down|autouse|^\s*@\w+\s*$/im;
const ENTRY = /^(pytest_\w+|__getattr__|__dir__|load_tests|lambda_handler)$/;
/** Decorators that leave a function to be called by its name, and by nothing else. */
const WRAPPERS = words(`
  staticmethod classmethod abstractmethod abstractclassmethod abstractstaticmethod overload override final
  no_type_check runtime_checkable dataclass_transform deprecated wraps cache lru_cache cached cachedmethod alru_cache
  memoize memoized total_ordering singledispatch singledispatchmethod contextmanager asynccontextmanager dataclass
  define frozen mutable s attrs unique retry atomic jit njit no_grad inference_mode validate_call beartype typechecked
`);

export function isProtocol(part: Part | null, module: Module): boolean {
  return part?.form === 'class' && module.basesOf(part).some((base) => module.qualify(base) === 'typing.Protocol');
}

/** Whether a function's body does nothing, or only says that it is not implemented. */
export function isStub(definition: Node): boolean {
  return blockOf(definition).every((statement) => {
    const raised = statement.type === 'raise_statement' ? statement.parts[0] : undefined;
    return raised ? dottedText(raised.child('function') ?? raised) === 'NotImplementedError' : isFiller(statement);
  });
}

export function isOverload(part: Part, module: Module): boolean {
  return part.decorators.some((name) => lastName(module.qualify(name)) === 'overload');
}

export function isRegistered(decorators: readonly string[], module: Module): boolean {
  return decorators
    .map((name) => name && module.qualify(name))
    .some(
      (name) => !WRAPPERS.has(lastName(name)) && !PROPERTY.test(name) && !/^(pytest\.mark|mock|unittest)\./.test(name),
    );
}

/** The traits that a function has for its name, its decorators and the form of its body. */
export function functionTraits(part: Part, definition: Node, module: Module): Trait[] {
  const { name, owner, decorators } = part;
  const stub = isStub(definition);
  const isAbstract = decorators.some((decorator) => lastName(decorator).startsWith('abstract'));
  const isMigration = /^(up|down)grade$/.test(name) && module.uses('alembic');
  const isPlugIn = name === 'plugin' && module.uses('mypy');
  const isHandler = /^\(event\b[^,]*,\s*_?context\b/.test(definition.get('parameters').text);
  return traitsAmong({
    constructor: owner !== null && CONSTRUCTORS.has(name),
    special: owner !== null && !CONSTRUCTORS.has(name) && SPECIAL.test(name),
    property: decorators.some((decorator) => PROPERTY.test(decorator)),
    declaration: isOverload(part, module) || (stub && (isAbstract || isProtocol(owner, module))),
    stub,
    entry: owner === null ? ENTRY.test(name) || isMigration || isPlugIn || isHandler : name.startsWith('pytest_'),
    hook: module.options.testCode && HOOK.test(name),
    async: definition.ofType('async') !== undefined,
  });
}

export function variableTraits({ name, owner }: Part): Trait[] {
  return owner !== null && SPECIAL.test(name) ? ['special'] : [];
}
