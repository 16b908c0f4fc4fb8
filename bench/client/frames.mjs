// Reads what each frame cost from a Chromium trace, by the main thread's own clock.

export const traceCategories = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  "blink.user_timing",
];

const scriptEvents = ["FireAnimationFrame", "FunctionCall", "RunMicrotasks", "MinorGC", "MajorGC"];

/** Leaves out those that lie inside another. */
function outermost(events) {
  let end = 0;
  return events.filter(({ ts, dur }) => ts >= end && (end = ts + dur));
}

/**
 * Gives a function for the frames between two of the page's marks. A frame is charged with all that
 * the thread did since the one before: messages, timers and garbage as well as its drawing.
 */
export function readFrames(trace) {
  const all = JSON.parse(trace).traceEvents;
  const mark = (name) => all.find((event) => event.name === name);
  const { pid, tid } = mark("first frame");
  const events = all
    .filter((event) => event.pid === pid && event.tid === tid && event.ph === "X")
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const tasks = outermost(events.filter(({ name }) => name === "RunTask"));
  const scripts = outermost(events.filter(({ name }) => scriptEvents.includes(name)));
  const draws = events.filter(({ name }) => name === "FireAnimationFrame");
  const frameTasks = tasks.filter(({ ts, dur }) =>
    draws.some((draw) => draw.ts >= ts && draw.ts < ts + dur),
  );

  const frames = frameTasks.slice(1).map(({ ts, dur }, index) => {
    const from = frameTasks[index].ts + frameTasks[index].dur;
    const msOf = (parts) =>
      parts
        .filter((part) => part.ts >= from && part.ts < ts + dur)
        .reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
    return { ts, scriptMs: msOf(scripts), busyMs: msOf(tasks) };
  });
  return (from, to) => frames.filter(({ ts }) => ts > mark(from).ts && ts < mark(to).ts);
}
