/** Numbers the functions, so that no two have the same source. */
let made = 0;

/**
 * Returns a function that calls each of these in turn. A loop has one call for them all, which V8
 * cannot inline. Source with a call for each is several times as fast.
 */
export function unroll(steps: readonly (() => void)[]): () => void {
  const names = steps.map((_, i) => `step${i}`);
  const calls = names.map((name) => `${name}();`).join(" ");
  // V8 shares the code of equal sources, and then tunes it for none of them.
  const source = `return function unrolled${made++}() { ${calls} }`;
  try {
    return new Function(...names, source)(...steps);
  } catch {
    // A page's Content-Security-Policy may forbid it.
    return () => steps.forEach((step) => step());
  }
}
