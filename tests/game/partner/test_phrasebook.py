import pytest
from pydantic import ValidationError

from game.partner.phrasebook import Phrasebook, fill
from tests.game.partner.shipped import load


@pytest.mark.parametrize(
    ("phrases", "complaint"),
    [
        ([], "at least 1 item"),
        ([" "], "at least 1 character"),
        (["{player}さん"], "unknown placeholder"),
        (["{thing}ですね"], "unknown placeholder"),
        (["{you、どうも"], "unknown placeholder"),
    ],
)
def test_a_bad_list_of_phrases_is_refused(phrases, complaint):
    book = load("phrasebooks/polite")
    book["reactions"]["thanks"] = phrases
    with pytest.raises(ValidationError, match=complaint):
        Phrasebook.model_validate(book)


def test_a_missing_occasion_is_named():
    book = load("phrasebooks/polite")
    del book["reactions"]["apology"]
    with pytest.raises(ValidationError, match="missing: apology"):
        Phrasebook.model_validate(book)


def test_braces_in_a_value_stay_text():
    assert fill("{you}と{me}", you="{me}", me="{0}") == "{me}と{0}"
