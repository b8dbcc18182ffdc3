from tests.benchmarks.solver import run


def test_the_solver_benchmark_times_two_solvers_that_agree():
    [row] = run(0, players=4)
    assert row["same payoff"]
