/** Drawn pixels for each CSS pixel, from the best to the cheapest. */
const pixelRatios = [2, 1.5, 1.25, 1, 0.85, 0.75];
/** Slower than a screen that saves power by showing 30 frames a second. */
const slowFrameMs = 38;
const fastFrameMs = 18;
/** A longer gap is a hidden tab or a paused replay, not a slow frame. */
const pauseMs = 1500;
const windowMs = 1500;
const minWindowFrames = 6;
/** Fast windows before a better quality is tried again. It doubles each time, so it settles. */
const firstPatience = 6;

/** Without a GPU, smoothing edges doubles the cost of a frame. */
export function drawsInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** Lowers the resolution while frames come slowly, and raises it again when they do not. */
export class QualityGovernor {
  private recentGapsMs = [0, 0, 0];
  private stepsDown = 0;
  private lastMs = -Infinity;
  private gapsMs: number[] = [];
  private fastWindows = 0;
  private patience = firstPatience;

  /** The gap between frames, which one long frame does not raise. */
  get usualFrameMs(): number {
    return Math.min(...this.recentGapsMs);
  }

  /** Call once a frame. Gives the pixel ratio to draw it with. */
  pixelRatioAt(nowMs: number, deviceRatio: number): number {
    const best = Math.min(deviceRatio, pixelRatios[0]);
    const ratios = [best, ...pixelRatios.filter((ratio) => ratio < best)];
    const frameMs = nowMs - this.lastMs;
    this.recentGapsMs = [...this.recentGapsMs.slice(1), frameMs];
    this.lastMs = nowMs;
    if (frameMs < pauseMs) this.gapsMs.push(frameMs);
    const measuredMs = this.gapsMs.reduce((sum, gapMs) => sum + gapMs, 0);
    if (measuredMs >= windowMs && this.gapsMs.length >= minWindowFrames) this.judgeWindow();
    this.stepsDown = Math.min(this.stepsDown, ratios.length - 1);
    return ratios[this.stepsDown];
  }

  private judgeWindow(): void {
    const medianMs = this.gapsMs.sort((a, b) => a - b)[this.gapsMs.length >> 1];
    this.gapsMs = [];
    this.fastWindows = medianMs < fastFrameMs ? this.fastWindows + 1 : 0;
    if (medianMs > slowFrameMs) {
      ++this.stepsDown;
    } else if (this.stepsDown > 0 && this.fastWindows >= this.patience) {
      --this.stepsDown;
      this.fastWindows = 0;
      this.patience *= 2;
    }
  }
}
