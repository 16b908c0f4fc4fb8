import { gameText, phrase, t } from "../language/language";
import type { Stage } from "../world/stage";
import { controlNamesOf, gameHas, type ControlNames } from "./control_names";

const hintMs = 8000;
const readingMs = 2500;

const moveWords = {
  crouch: phrase("{control} to crouch"),
  sprint: phrase("{control} to sprint"),
  jump: phrase("{control} to jump"),
};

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
    const gazes = this.stage.role?.controls === "gaze";
    this.hasMoved ||= moving || gazes;
    // Whoever has moved has learnt the first, which cannot be told of one who plays a guard.
    const lastsMs = this.lesson === 0 && !gazes ? readingMs : hintMs;
    if (this.hasMoved && nowMs - this.sinceMs >= lastsMs) {
      ++this.lesson;
      this.sinceMs = nowMs;
    }
    return this.lessons(names)[this.lesson] ?? "";
  }

  private lessons(names: ControlNames): string[] {
    const { stage } = this;
    const buttons = controlNamesOf("touch");
    const moves = (["crouch", "sprint", "jump"] as const)
      .filter((action) => gameHas(action, stage))
      .filter((action) => names[action] !== buttons[action]) // It explains itself.
      .map((action) => t(moveWords[action], { control: names[action] }));
    const throws = (this.details?.throwRange ?? 0) > 0 && stage.role?.controls !== "gaze";
    const acorns = t("Walk over an acorn. {control} to throw it, and he looks there.", {
      control: names.throw,
    });
    // A script's goal is at the top left already, and a role's is in its briefing.
    const goal = stage.script || stage.role ? "" : `${gameText(stage.goal)}. `;
    const steering =
      stage.role?.controls === "gaze"
        ? t("Turn your head with {control}.", { control: names.move })
        : t("Move with {control}.", { control: names.move });
    return [
      goal + steering,
      ...stage.hints.map(gameText),
      ...(throws ? [acorns] : []),
      ...(moves.length > 0 ? [t("Press {moves}.", { moves: moves.join(", ") })] : []),
    ];
  }
}
