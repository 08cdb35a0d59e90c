// Text kept across a reload of this tab. Storage is a courtesy: a browser may block it, or it may be full.

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(`kmeans-live.${key}`);
  } catch {
    return null;
  }
}

export function store(key: string, text: string): void {
  try {
    sessionStorage.setItem(`kmeans-live.${key}`, text);
  } catch {
    // The text is still on the page.
  }
}
