from game.benchmarks import speech


def test_the_benchmark_finds_every_voice_and_room_within_the_promised_errors():
    figures = speech.run(clip_seconds=6, clips=16)
    assert figures["worst_onset_error_ms"] <= 100
    assert figures["worst_pause_error_ms"] <= 50
    assert figures["worst_pitch_error_percent"] <= 5
    assert figures["clips_with_pauses_miscounted"] == 0
