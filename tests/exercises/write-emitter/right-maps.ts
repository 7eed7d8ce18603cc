type Listener = (...args: unknown[]) => void;
export default class Emitter {
  private events: Record<string, Map<Listener, boolean>> = Object.create(null);
  on(name: string, listener: Listener) { (this.events[name] ??= new Map()).set(listener, false); }
  once(name: string, listener: Listener) { (this.events[name] ??= new Map()).set(listener, true); }
  off(name: string, listener: Listener) { this.events[name]?.delete(listener); }
  emit(name: string, ...args: unknown[]) {
    for (const [listener, once] of [...(this.events[name] ?? [])]) {
      if (once) this.off(name, listener);
      listener(...args);
    }
  }
}
