from prometheus_client import Histogram

MOVE_SECONDS = Histogram(
    "glee_move_seconds",
    "Moves that this process handled, refused ones too, from asking for the lock to the push.",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
