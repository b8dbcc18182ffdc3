from tests.benchmarks.__main__ import table
from tests.benchmarks.ratings.comparison import Size, kendall_tau, run, share_needed


def test_the_ratings_benchmark_runs_and_repeats():
    size = Size(simulated=2, configs=1, truth_rounds=1, schedules=1, games=12)
    rows = run(0, ["bargaining"], size)
    assert rows == run(0, ["bargaining"], size)
    assert {row["volumes"] for row in rows} == {"equal", "uneven"}
    assert "95% coverage" in table(rows)


def test_its_measures():
    assert kendall_tau({"a": 1, "b": 3, "c": 2}, {"a": 1, "b": 2, "c": 3}) == 1 / 3
    assert share_needed([0.6, 0.4, 0.5, 0.7], 0.5) == 0.75
    assert share_needed([0.6, 0.4], 0.5) is None
