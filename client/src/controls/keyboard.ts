import { actions, type Action, type Intent } from "./intent";

// By `KeyboardEvent.code`, which names a key's place and not its letter. Control is left out,
// since with W it closes the tab.
export const keyBindings: Record<Action | "up" | "down" | "left" | "right", readonly string[]> = {
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  jump: ["Space"],
  sprint: ["ShiftLeft", "ShiftRight"],
  crouch: ["KeyC"],
  interact: ["KeyE"],
  ping: ["KeyQ"],
};

const boundCodes = new Set(Object.values(keyBindings).flat());

/** The keys that are down. */
export class Keyboard {
  private readonly down = new Set<string>();

  /** Says whether the key is one of the game's. */
  press(code: string): boolean {
    if (boundCodes.has(code)) this.down.add(code);
    return boundCodes.has(code);
  }

  release(code: string): void {
    this.down.delete(code);
  }

  releaseAll(): void {
    this.down.clear();
  }

  intent(): Intent {
    const holds = (binding: keyof typeof keyBindings) =>
      keyBindings[binding].some((code) => this.down.has(code));
    return {
      right: Number(holds("right")) - Number(holds("left")),
      up: Number(holds("up")) - Number(holds("down")),
      held: new Set(actions.filter(holds)),
    };
  }
}
