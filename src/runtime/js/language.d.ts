// What runtime/v8/language.c adds to `native` for the language's own libraries.

/** What the trace calls a wait. */
type Suspension = 'for await' | 'yield' | 'yield*' | 'async generator' | 'Array.fromAsync';

interface Native {
  /** Sorts an array that has no holes, with the comparisons that V8 makes. */
  sort(items: unknown[], compare: Function): void;
  /**
   * Records a wait, and returns what must be awaited at once in place of `value`. `name` is that
   * of the function which waits, when it is not the one on the stack.
   */
  suspend(api: Suspension, call: number, line: number, value: unknown, name?: string): unknown;
  /** Awaits, and leaves nothing in the trace. */
  whenSettled(value: unknown, fulfilled: (value: unknown) => void, rejected: (reason: unknown) => void): void;
  /** `Promise.resolve(value).then(...)` with the engine's own methods, traced as `api`. */
  react(api: string, line: number, value: unknown, fulfilled: (value: unknown) => unknown, rejected: (reason: unknown) => unknown): Promise<unknown>;
}
