/** Browser storage that falls back to memory where it is forbidden or full. */
class Shelf {
  private readonly fallback = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  get(key: string): string {
    try {
      return this.fallback.get(key) ?? this.storage().getItem(`tiptoe.${key}`) ?? "";
    } catch {
      return "";
    }
  }

  set(key: string, value: string): void {
    try {
      this.storage().setItem(`tiptoe.${key}`, value);
      this.fallback.delete(key);
    } catch {
      this.fallback.set(key, value);
    }
  }

  /** Whether the key's value would be lost with this page. */
  isInMemory(key: string): boolean {
    return this.fallback.has(key);
  }

  /** What is kept under the key, which is made and kept the first time. */
  ensure(key: string, make: () => string): string {
    if (this.get(key) === "") this.set(key, make());
    return this.get(key);
  }
}

export const preferences = new Shelf(() => localStorage);

/** Survives a reload, but a second tab has its own and so is a second player. */
export const tabMemory = new Shelf(() => sessionStorage);
