export const tableCalls = {};
