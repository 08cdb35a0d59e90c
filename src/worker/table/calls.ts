/** A call whose code is fetched on first use, so that the first picture does not wait for it. */
function lazily<Input, Work, Output>(
  load: () => Promise<(input: Input, job: Work) => Promise<Output>>,
): (input: Input, job: Work) => Promise<Output> {
  return async (input: Input, job: Work): Promise<Output> => (await load())(input, job);
}

const tables = (): Promise<typeof import('./tables.ts')> => import('./tables.ts');
const results = (): Promise<typeof import('./results.ts')> => import('./results.ts');

export const tableCalls = {
  describeTable: lazily(async () => (await tables()).describeTable),
  tableRow: lazily(async () => (await tables()).tableRow),
  chooseK: lazily(async () => (await results()).chooseK),
  describeClusters: lazily(async () => (await results()).describeClusters),
  exportRows: lazily(async () => (await results()).exportRows),
  exportCentroids: lazily(async () => (await results()).exportCentroids),
  exportPython: lazily(async () => (await results()).exportPython),
};
