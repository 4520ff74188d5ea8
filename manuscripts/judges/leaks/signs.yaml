# What each sign adds to the log odds that a sentence gives a claim away. They come from a logistic regression
# on model-written leaks against the innocent sentences around them; docs/secrets.md has the figures.
prior: -10.7

# What of the claim it has.
weight: 1.7  # the root of its echoes' weight
share: 3.9  # of the whole claim
echoes: 0.8  # each
same_words: -1.6  # each that is the secret's own word
other_party: 0.6  # someone else whom the secret names
point: 0.5  # what the secret ends on
heart: 0.4  # a telling deed or tie, reworded
heartless: -0.9  # none of its telling words
drift: 2.4  # looser likeness, by the vectors

# Whom it is about.
beside: 0.6  # the subject is named within two sentences
nearby: 2.1  # or within six
stranger: -1.3  # its topic is someone whom the secret does not name

# How it speaks; see cues.yaml.
irony: 3.3
disclosure: 1.8
reason: 1.8
cleft: 2.0
epithet: 2.1
pointing: 1.2
past: 1.2
deed: -1.6
verbs: 0.5
rambling: -4.3
