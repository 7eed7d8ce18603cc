// What C offers to the embedded libraries. Each host adds its own members to `Native`.

/** The kinds of job that a library may record. */
type JobKind =
  | 'microtask' | 'observer' | 'tick' | 'timeout' | 'interval' | 'immediate'
  | 'io' | 'close' | 'message' | 'frame' | 'idle' | 'network' | 'event';

interface Native {
  readonly host: 'node' | 'browser';

  // runtime.h
  now(): number;
  readClock(): number;
  dialect(question: number): boolean;
  /** Ask only in Node, and only where the versions differ: the search then runs it as each. */
  isNode26(): boolean;
  /** Of the files that the program expects, from 0. Those after the third share its answer. */
  isFileMissing(nth: number): boolean;
  note(sentence: string): void;
  placeholder(what: string, mayCount?: boolean): 0 | 1;
  /** runtime_refuse_scrutiny */
  refuseTests(what: string, sources: string): void;
  refuse(message: string): never;
  refuseMembers(object: object, owner: string, names: string): void;
  markMessage(message: string): void;
  mentions(words: string): boolean;
  mayName(members: string): boolean;
  source(): string;
  /** The source with its comments blanked. */
  bareSource(): string;
  stopped(): boolean;
  /** Queues a microtask, which the trace shows as made by `api`. */
  queueMicrotask(callback: () => void, kind: 'microtask' | 'observer', api: string): void;

  // recorder.h
  job(kind: JobKind, api: string, callback?: unknown): number;
  cancelJob(job: number): void;
  startJob(job: number): void;
  enterDispatch(api: string): number;
  leaveSpan(span: number): void;

  // promises.h
  promise<T>(api: string): { promise: Promise<T>; resolve(value?: T): void; reject(reason: unknown): void };
}

declare const native: Native;
