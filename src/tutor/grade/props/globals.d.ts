// What a scenario's program gives its props.
declare const finishingPicks: number[];
declare const console: { log(...values: unknown[]): void };
declare function setTimeout(callback: (value?: unknown) => void, ms: number): unknown;
