"""What the rules' codes are called on a page. The rules themselves know no language."""

from django.utils.translation import gettext_lazy as _

from convdash.llm.calls import Outcome
from game.judges.verdict import Engine
from game.partner.script import Feeling, Flow, Position
from game.ranking import Kind, Period, Unranked
from game.voice.clips import Fault
from game.voice.delivery import Tip

ASPECTS = {
    "naturalness": _("Naturalness"),
    "empathy": _("Empathy"),
    "topic_expansion": _("Topic expansion"),
    "emotion": _("Emotion"),
}
ENGINES = {
    Engine.EMBEDDED.value: _("Embedded judge"),
    Engine.LLM.value: _("LLM judge"),
    Engine.NONE.value: _("No judge"),
}
FALLBACKS = {
    Outcome.LATE.value: _("the LLM was too slow"),
    Outcome.ERROR.value: _("the LLM could not be reached"),
    Outcome.INVALID.value: _("the LLM's answer was unusable"),
    Outcome.RESTING.value: _("the LLM has been failing"),
    Outcome.CAPPED.value: _("today's LLM allowance is used up"),
}
FLOWS = {
    Flow.INTRODUCTION.value: _("Getting acquainted"),
    Flow.CHAT.value: _("Everyday chat"),
    Flow.PINCH.value: _("Awkward moments"),
    Flow.SCATTER.value: _("Abrupt topic changes"),
}
POSITIONS = {
    Position.OPENING.value: _("Opening"),
    Position.MIDDLE.value: _("Middle"),
    Position.CLOSING.value: _("Closing"),
}
FEELINGS = {
    Feeling.GOOD.value: _("Good news"),
    Feeling.BAD.value: _("Bad news"),
    Feeling.AWKWARD.value: _("Awkward"),
    Feeling.QUESTION.value: _("A question"),
    Feeling.NEUTRAL.value: _("Neutral"),
}
BOARDS = {
    Kind.XP: "XP",
    Kind.COMBO: _("Best combo"),
    Kind.DAILY: _("Daily challenge"),
    Kind.DUEL: _("Duel rating"),
}
PERIODS = {Period.TODAY: _("Today"), Period.WEEK: _("This week"), Period.ALL: _("All time")}
UNRANKED = {
    Unranked.UNFINISHED.value: _("not played to the end"),
    Unranked.PRACTICE.value: _("practice"),
    Unranked.NO_JUDGE.value: _("a reply could not be judged"),
    Unranked.FALLBACKS.value: _("another judge scored more than two turns"),
    Unranked.PASTED.value: _("a reply was pasted"),
    Unranked.IMPOSSIBLE.value: _("a reply came faster than it could be typed"),
    Unranked.TYPED.value: _("a reply in a voice run was typed"),
}
FAULTS = {
    Fault.MALFORMED.value: _(
        "The recording could not be read. It must be a WAV of 16-bit mono PCM at 16 kHz."
    ),
    Fault.TOO_LONG.value: _("That was over 30 seconds. Try a shorter reply."),
    Fault.SILENCE.value: _("Nothing was heard. If you spoke, check that the microphone is on."),
    Fault.NOISE.value: _("Only noise was heard. Move closer to the microphone, or somewhere quieter."),
    Fault.NO_WORDS.value: _("No words could be made out. Please say it again."),
    Fault.NO_TRANSCRIBER.value: _("Neither this site nor your browser can transcribe speech. Please type."),
    Fault.TRANSCRIBER_FAILED.value: _(
        "Your reply could not be transcribed. This turn starts again, at no cost."
    ),
    Fault.INTERRUPTED.value: _("Your recording was lost on the way. Please say it again."),
}
DELIVERY_TIPS = {
    Tip.HESITATION.value: _(
        "The clock runs on through a filler. Open with a short reaction, such as 「へえ！」."
    ),
    Tip.FILLERS.value: _("Where a filler wants to come, try a short pause instead."),
    Tip.LONG_PAUSE.value: _("One pause ran past a second. Short sentences are easier to finish."),
    Tip.FAST.value: _("That was quick. Slow down a little on the words that matter."),
    Tip.FLAT.value: _("Your pitch stayed level. Lift it on the word that carries the feeling."),
    Tip.SLOW.value: _("That was leisurely. Try saying each phrase in one breath."),
    Tip.BREATHLESS.value: _("Take a breath between sentences, so that they can follow you."),
    Tip.GOOD.value: _("An easy pace to follow. Keep it up."),
}
POINTERS = {
    "naturalness": _("Pick up their words, and answer what they actually said."),
    "empathy": _("Name how they must feel before you say anything else."),
    "topic_expansion": _("Ask about one detail, or add a story of your own."),
    "emotion": _("Say how it makes you feel: surprised, glad, worried."),
}
