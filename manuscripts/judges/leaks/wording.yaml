forbidden-keyword:
  message:
    ja: 「{told}」は、{until}伏せておく言葉です。
    en: “{told}” is a forbidden keyword {until}.
  suggestion:
    ja: この言葉を削るか、別の言い方にしてください。{hint}
    en: Cut the word, or put it another way.{hint}
secret-quoted:
  message:
    ja: "{until}伏せておく秘密の文面が、そのまま本文に出ています：「{told}」"
    en: "This copies a secret that is to be kept {until}: “{told}”"
  suggestion:
    ja: 設定の文を削り、人物がその場で見聞きできることだけを書いてください。{hint}
    en: Cut the copied words, and write only what the characters can see and hear.{hint}
secret-paraphrased:
  message:
    ja: "{until}伏せておく秘密が、ここから読者に伝わるおそれがあります：「{told}」"
    en: "This may tell the reader a secret that is to be kept {until}: “{told}”"
  suggestion:
    ja: 言い切らずにおくか、この部分を削ってください。{hint}
    en: Stop short of saying it, or cut the passage.{hint}
until:
  episode:
    ja: 第{number}話で明かすまで
    en: until episode {number}
  open:
    ja: 今はまだ
    en: for now
hint:
  allowed:
    ja: ほのめかすなら「{expression}」が使えます。
    en: " To hint at it, you may use “{expression}”."
  none:
    ja: ""
    en: ""
