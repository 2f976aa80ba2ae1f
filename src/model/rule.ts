export type Level = 'off' | 'warn' | 'error';

/** From the surest down: shown by a run or a report, read from the source, or true but perhaps explained by the change. */
export const CONFIDENCES = ['proven', 'likely', 'possible'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

export function isBelow(grade: Confidence, other: Confidence): boolean {
  return CONFIDENCES.indexOf(grade) > CONFIDENCES.indexOf(other);
}

/** Something in a change that speaks against a candidate. */
export interface Mitigation {
  /** `explains` moves the candidate to the suppressed findings; `lowers` makes it `possible`. */
  readonly effect: 'explains' | 'lowers';
  /** One sentence. */
  readonly when: string;
  /** It is harmless by nature, so it stays `possible` even where a run shows it. */
  readonly harmless?: true;
}

/** A rule about weak or missing checks declares this mitigation, and deep mode then proves or explains its findings. */
export const MUTANTS_KILLED = 'mutants-killed';

/** The names whose condition holds, in the order given. */
export function applying<Name extends string>(conditions: Readonly<Partial<Record<Name, boolean>>>): Name[] {
  return (Object.keys(conditions) as Name[]).filter((name) => conditions[name]);
}

/** A line of the table of rules. */
export interface RuleEntry {
  readonly id: string;
  readonly name: string;
  readonly defaultLevel: Level;
  /** The evidence that it needs beyond the change itself. */
  readonly needs: 'nothing' | 'coverage' | 'coverage-contexts' | 'test-results' | 'deep' | 'contract' | 'triage';
}

/** What `explain`, the rule reference and SARIF's rule table say. */
export interface RuleInfo extends RuleEntry {
  /** How much a warning of this rule weighs in the verdict. */
  readonly weight: 'low' | 'medium' | 'high';
  /** One sentence. */
  readonly summary: string;
  readonly firesWhen: string;
  readonly why: string;
  /** Source, or a diff, that it flags. */
  readonly example: string;
  /** What gives no candidate at all, one short sentence each. */
  readonly quietWhen: readonly string[];
  /** By name, all that its candidates may carry. */
  readonly mitigations?: Readonly<Record<string, Mitigation>>;
}

/** What a rule found. Grading decides whether it stands, and policy how severe it is. */
export interface Candidate {
  readonly file: string | null;
  /** In the analysed head. */
  readonly line: number | null;
  readonly endLine?: number;
  /** One sentence that says what is wrong and names the test or function. */
  readonly message: string;
  /** One sentence that says what would settle it. */
  readonly help: string;
  /** Becomes `key=value; ...`, in this order. */
  readonly evidence: Readonly<Record<string, string | number>>;
  /** Tells it from the rule's other findings in the file, and stays the same when lines shift. */
  readonly key: string;
  /** The id of the test that it is about, for folding findings with one cause. */
  readonly test?: string;
  /** The ids of the changed functions that it is about, for folding and for weighing the mutants in them. */
  readonly units?: readonly string[];
  /** Names among its rule's `mitigations`. */
  readonly mitigations?: readonly string[];
  /** Whether a run or a report showed it. By default, that follows from what its rule needs. */
  readonly proven?: boolean;
}

export interface RuleOutcome {
  readonly candidates: readonly Candidate[];
  readonly notes?: readonly string[];
  /** Why it did not run: its optional input was not given. */
  readonly skipped?: string;
  /**
   * `whole`: its evidence failed, or a changed file that it needs could not be parsed; an error-level rule then
   * ends the check with status 2. `part`: one probe or function has no verdict, or a bound was reached.
   */
  readonly inconclusive?: {
    readonly extent: 'whole' | 'part';
    readonly reason: string;
    /** The languages of the files that it did not read for want of a parser. */
    readonly languages?: readonly string[];
  };
}
