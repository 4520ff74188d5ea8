from eavesdrop.benchmarks import rooms


def test_the_benchmark_counts_each_delivery_to_each_other_member():
    figures = rooms.run(rooms=2, members=3, seconds=2, typing=True)

    assert [figures[name] for name in ("messages", "deliveries", "lost", "errors")] == [4, 8, 0, 0]
    assert 0 < figures["p50_ms"] <= figures["p95_ms"]
