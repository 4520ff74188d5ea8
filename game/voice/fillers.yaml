# Patterns over folded text: hiragana, with ー for every long-vowel mark.

# Between any two words, since a browser's transcript has no punctuation.
anywhere:
  - え[えぇー]*[っーえぇ]と(?!っ?ても|ころで|にかく|りあえず|うとう|きどき)(?:[ぉー]+)?
  - う?[んー]ー*んと[ぉー]*(?!\w)
  - あの[ーぉ]+
  - その[ーぉ]+

# Only at the start of a phrase: elsewhere they draw out the word before, as in いいなあー.
leading:
  - うー+ん
  - んー+(?:っ?と(?!\w))?
  - えー[ぇー]*
  - あー[ぁー]*(?!あ(?!\w))

# Words in their own right (あの店, 私なんか), unless they are set off on both sides.
set_off:
  - あのう?
  - その
  - えと
  - なんか
  - ま[あぁー]
  - (?:なん|何)て(?:いう|言う)か
