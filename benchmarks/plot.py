"""Draws docs/recall.svg from measured points: `uv run python -m benchmarks.plot`."""

from pathlib import Path

from matplotlib import pyplot, rcParams

# One LoCoMo conversation of 680 turns, on one machine: p50 ms for a search, and recall@10.
POINTS = {
    "Starkeep (REST)": (6.6, 0.869),
    "Hindsight 1.1.0 (HTTP)": (2315, 0.760),
    "mem0 2.2.1 (in-process)": (31.0, 0.647),
    "Basic Memory 0.24.1 (MCP)": (60.6, 0.635),
    "server-memory (MCP, substring match)": (1.2, 0.0),
}

if __name__ == "__main__":
    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "starkeep"})
    figure, axes = pyplot.subplots(figsize=(7.5, 4), layout="constrained")
    for name, (time, recall) in POINTS.items():
        axes.scatter(time, recall, s=60, color="#4338ca" if name.startswith("Starkeep") else "#8a8fa8")
        to_the_left = name.startswith(("Hindsight", "mem0"))
        offset, side = ((-8, -3), "right") if to_the_left else ((8, -3), "left")
        axes.annotate(name, (time, recall), offset, textcoords="offset points", ha=side)
    axes.set(xscale="log", xlim=(0.7, 5000), ylim=(-0.05, 1), xlabel="one search, p50 ms", ylabel="recall@10")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(Path(__file__).parents[1] / "docs/recall.svg", metadata={"Date": None, "Creator": None})
