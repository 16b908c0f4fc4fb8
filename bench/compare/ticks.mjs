// How long Tiptoe's ticks took, from its /metrics.

/** Each series' value, by its name with its labels. */
export async function readMetrics(url) {
  const lines = (await (await fetch(`${url}metrics`)).text()).split("\n");
  const samples = lines.filter((line) => /^\w/.test(line)).map((line) => line.split(" "));
  return new Map(samples.map(([series, value]) => [series, Number(value)]));
}

/** The ticks between two readings. A skipped tick counts as a late one. */
export function ticksBetween(before, after) {
  const rise = (series) => after.get(series) - before.get(series);
  const histogram = "tiptoe_tick_duration_seconds";
  const played = rise(`${histogram}_count`);
  const longest = [...after.keys()].find((key) => key.includes("{le=") && rise(key) === played);
  return {
    due: played + rise("tiptoe_ticks_skipped_total"),
    onTime: rise(`${histogram}_bucket{le="0.05"}`),
    meanMs: (1000 * rise(`${histogram}_sum`)) / played,
    allWithinMs: 1000 * Number(longest.split('"')[1].replace("+Inf", "Infinity")),
  };
}
