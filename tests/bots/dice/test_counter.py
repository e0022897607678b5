from benchmarks import learning


def test_it_does_worse_than_the_equilibrium_in_a_short_match():
    assert learning.captured("counter", learning.usual_opponents(), 50, seeds=2).mean < 0


def test_it_finds_the_best_response_in_the_end():
    plan = learning.fixed(learning.usual_opponents()["over_bluffer"])
    results = learning.earnings("counter", plan, 50_000, seed=1, max_batch=256)
    assert learning.share(results[-1000:]) > 0.95
