"""Draws docs/performance.svg from the last `cargo bench`, and prints every figure in nanoseconds.

python3 benches/chart.py [CRITERION'S FOLDER]
"""

import json
import math
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BANDS = ["0-4 walls", "5-12 walls", "13-20 walls"]
WAYS = [
    ("all walls by queue search", "a queue search for each wall", "#a39887"),
    ("all walls by flood", "a flood for each wall that closes a gap", "#d55e00"),
    ("all 128 wall checks at once", "loop parity", "#0072b2"),
]
LEFT, DECADE, ROW = 100, 105, 20


def figures(folder):
    """From (job, variant) to the time of one operation in the quickest sample, which noise touches least."""
    times = {}
    for path in folder.glob("**/new/benchmark.json"):
        name = json.loads(path.read_text())
        samples = json.loads(path.with_name("sample.json").read_text())
        quickest = min(time / passes for time, passes in zip(samples["times"], samples["iters"]))
        times[name["group_id"], name["function_id"]] = quickest / name["throughput"]["Elements"]
    return times


def chart(times):
    yield '<svg xmlns="http://www.w3.org/2000/svg" width="680" height="330" font-family="sans-serif" font-size="13">'
    yield '<rect width="680" height="330" rx="10" fill="#fbf7f0"/>'
    yield '<text x="16" y="26" font-weight="bold">Nanoseconds to find every legal wall, on a log scale</text>'
    for power in range(6):
        x = LEFT + power * DECADE
        yield f'<path d="M{x} 68v236" stroke="#e0d6c4"/><text x="{x}" y="320" text-anchor="middle">{10**power:,}</text>'
    for (_, label, colour), x in zip(WAYS, [16, 240, 520]):
        yield f'<rect x="{x}" y="42" width="12" height="12" fill="{colour}"/><text x="{x + 17}" y="53">{label}</text>'
    for band_index, band in enumerate(BANDS):
        top = 76 + band_index * 4 * ROW
        yield f'<text x="16" y="{top + ROW + 12}">{band}</text>'
        for way_index, (job, _, colour) in enumerate(WAYS):
            time, y = times[job, band], top + way_index * ROW
            width = round(math.log10(time) * DECADE)
            yield f'<rect x="{LEFT}" y="{y}" width="{width}" height="{ROW - 4}" fill="{colour}"/>'
            yield f'<text x="{LEFT + width + 6}" y="{y + 12}">{time:,.0f}</text>'
    yield "</svg>"


def main():
    times = figures(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "target/criterion")
    (ROOT / "docs/performance.svg").write_text("\n".join(chart(times)) + "\n")
    for (job, variant), time in sorted(times.items()):
        print(f"{job:34}{variant:18}{time:14,.1f}")


if __name__ == "__main__":
    main()
