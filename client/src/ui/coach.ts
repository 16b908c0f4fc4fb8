import type { Stage } from "../world/stage";
import { gameHas, type ControlNames } from "./control_names";

const hintMs = 8000;
const readingMs = 2500;

/** Teaches a first round, one hint at a time. It waits at the first until the player has moved. */
export class Coach {
  private lesson = 0;
  private sinceMs: number | null = null;
  private hasMoved = false;

  constructor(
    private readonly stage: Stage,
    private readonly details?: { throwRange: number },
  ) {}

  /** Empty once there is no more to teach. */
  hintAt(nowMs: number, moving: boolean, names: ControlNames): string {
    this.sinceMs ??= nowMs;
    this.hasMoved ||= moving;
    if (this.hasMoved && nowMs - this.sinceMs >= (this.lesson === 0 ? readingMs : hintMs)) {
      ++this.lesson;
      this.sinceMs = nowMs;
    }
    return this.lessons(names)[this.lesson] ?? "";
  }

  private lessons(names: ControlNames): string[] {
    const moves = (["crouch", "sprint", "jump"] as const)
      .filter((action) => gameHas(action, this.stage))
      .filter((action) => names[action].toLowerCase() !== action) // A touch button explains itself.
      .map((action) => `${names[action]} to ${action}`);
    const throws = (this.details?.throwRange ?? 0) > 0;
    const acorns = `Walk over an acorn. ${names.throw} to throw it, and he looks there.`;
    // A script's goal is at the top left already.
    const goal = this.stage.script ? "" : `${this.stage.goal}. `;
    return [
      `${goal}Move with ${names.move}.`,
      ...this.stage.hints,
      ...(throws ? [acorns] : []),
      ...(moves.length > 0 ? [`Press ${moves.join(", ")}.`] : []),
    ];
  }
}
