from django import template

from game import labels
from game.cards import render_card
from game.cards.parts import label_of, signed
from game.voice.chart import pitch_chart

register = template.Library()
register.filter(pitch_chart)
register.filter(signed)
register.filter("label", label_of)
register.simple_tag(render_card, name="card")


@register.filter
def delivery_tip(code: str) -> str:
    return str(labels.DELIVERY_TIPS[code])


@register.filter
def pointer(aspect: str) -> str:
    return str(labels.POINTERS[aspect])
