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

/** Anything thrown, as a problem. What carries no code of its own is `unexpected`. */
export function toProblem(error: unknown): Problem {
  const { code, params, message } = Object(error) as Partial<Problem & Error>;
  if (typeof code === 'string' && params) return { code, params };
  return { code: 'unexpected', params: { message: message ?? String(error) } };
}
