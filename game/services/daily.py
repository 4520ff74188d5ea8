"""Which challenge a day has."""

from datetime import date

from game.models import Character, DailyChallenge, Mode, Scene


def challenge_on(day: date) -> DailyChallenge | None:
    """The day's row or, until its first player saves one, the pair whose turn it is."""
    if chosen := DailyChallenge.objects.filter(day=day).select_related("mode", "character").first():
        return chosen
    written = set(Scene.objects.filter(is_active=True).values_list("style", "flow").distinct())
    modes, characters = (
        list(Mode.objects.filter(is_active=True)),
        list(Character.objects.filter(is_active=True)),
    )
    # Along the diagonals, so that the mode and the partner both change from one day to the next.
    pairs = [
        (mode, characters[(step + shift) % len(characters)])
        for shift in range(len(characters))
        for step, mode in enumerate(modes)
    ]
    playable = [(mode, character) for mode, character in pairs if (character.style_id, mode.flow) in written]
    if not playable:
        return None
    mode, character = playable[day.toordinal() % len(playable)]
    return DailyChallenge(day=day, mode=mode, character=character)
