export type ProblemParams = Readonly<Record<string, string | number>>;

/** What went wrong, as plain data that can cross to the page and be put into the user's language. */
export interface Problem {
  readonly code: string;
  readonly params: ProblemParams;
}

export class ProblemError extends Error implements Problem {
  readonly code: string;
  readonly params: ProblemParams;

  constructor(code: string, params: ProblemParams = {}) {
    super(`${code} ${JSON.stringify(params)}`);
    this.code = code;
    this.params = params;
  }
}
