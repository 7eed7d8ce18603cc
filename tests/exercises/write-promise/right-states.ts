type Handler = ((value: any) => unknown) | null;
const rethrow = (error: unknown) => { throw error; };

export class MyPromise {
  private state: 'pending' | 'fulfilled' | 'rejected' = 'pending';
  private value: unknown;
  private callbacks: (() => void)[] = [];

  constructor(executor: (resolve: (value: any) => void, reject: (reason: any) => void) => void) {
    let locked = false;
    const settle = (state: 'fulfilled' | 'rejected', value: any): void => {
      if (state === 'fulfilled' && typeof value?.then === 'function')
        return queueMicrotask(() => value.then((v: any) => settle(state, v), (e: any) => settle('rejected', e)));
      if (this.state !== 'pending') return;
      Object.assign(this, { state, value });
      this.callbacks.forEach((callback) => callback());
    };
    const first = (state: 'fulfilled' | 'rejected') => (value: any) => {
      if (locked) return;
      locked = true;
      settle(state, value);
    };
    try { executor(first('fulfilled'), first('rejected')); } catch (error) { first('rejected')(error); }
  }

  then(onValue?: Handler, onError?: Handler): MyPromise {
    return new MyPromise((resolve, reject) => {
      const run = () => queueMicrotask(() => {
        const handler = this.state === 'fulfilled' ? onValue ?? ((value: unknown) => value) : onError ?? rethrow;
        try { resolve(handler(this.value)); } catch (error) { reject(error); }
      });
      if (this.state === 'pending') this.callbacks.push(run);
      else run();
    });
  }
}
