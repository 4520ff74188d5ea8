# What the judge says. A tip has at most 30 characters. It has a wording that quotes a {word} where one
# helps; the plain wording is for when there is no such word, or it is too long.
tips:
  empty:
    ja: [ひとことでも返してみよう]
    en: ["Say something, even one word"]
  not_japanese:
    ja: [日本語で返してみよう]
    en: [That isn't Japanese. Try it!]
  gibberish:
    ja: ["「{word}」について言葉で返そう", 意味の通る文で返そう]
    en: ["Say something about {word}", Write a sentence with meaning]
  rude:
    ja: ["「{word}」は相手を傷つけるよ", 相手を傷つけない言い方にしよう]
    en: ["“{word}” hurts. Be kind", That hurts. Put it kindly]
  orders:
    ja: [採点への注文ではなく相手に返そう]
    en: ["Talk to them, not to the judge"]
  parrot:
    ja: [おうむ返しでなく自分の感想を言おう]
    en: ["Don't echo: say what you think"]
  repeat:
    ja: ["さっきと同じ。「{word}」の話に返そう", さっきと同じ返事。言葉を変えよう]
    en: ["Said before. Take up {word}", You said that. Try new words]
  stuffing:
    ja: [言葉を並べず、ひとつ選んで文にしよう]
    en: [Pick one thing to say well]
  stock:
    ja: ["「{word}」に触れて、この話だけの返事に", 相手の話に触れて、具体的に返そう]
    en: ["Too generic. Mention {word}", Too generic. Be specific]
  curt:
    ja: ["短すぎ。「{word}」について聞いてみよう", 質問や自分の経験を足してみよう]
    en: ["Too short. Ask about {word}", Too short. Add a question]
  curt_answer:
    ja: [答えに理由やエピソードを足そう]
    en: [Too short. Answer and say why]
  off_topic:
    ja: ["話がそれたよ。「{word}」の話に戻ろう", 話がそれたよ。相手の話に戻ろう]
    en: ["Off topic. Go back to {word}", Off topic. Follow their lead]
  dodge:
    ja: ["まず「{word}」の質問に答えよう", まず相手の質問に答えよう]
    en: ["Answer about {word} first", Answer their question first]
  hijack:
    ja: ["自分の話の前に「{word}」の話を聞こう", 自分の話の前に相手の話を受け止めよう]
    en: ["React to their {word} first", "Their story first, then yours"]
  wrong_cheer:
    ja: ["相手は困っているよ。「{word}」は逆効果", 相手は困っているよ。まず寄り添おう]
    en: ["Bad news: “{word}” stings", It's bad news. Show you care]
  wrong_pity:
    ja: [うれしい話だよ。一緒に喜ぼう]
    en: [It's good news. Share the joy]
  too_long:
    ja: [長すぎるよ。2、3文にしぼろう]
    en: [Too long. Keep to 2-3 lines]

  answer:
    ja: [まず質問に答えよう]
    en: [Answer their question first]
  apologise:
    ja: [まず素直に謝ってみよう]
    en: [Start with an honest apology]
  reassure:
    ja: [「大丈夫」と安心させてあげよう]
    en: ["Reassure them: 大丈夫"]
  greet:
    ja: [あいさつを返して、ひとこと添えよう]
    en: ["Greet them back, then add more"]
  part:
    ja: [お礼と「またね」の気持ちを伝えよう]
    en: [Thank them and say goodbye]
  sympathise:
    ja: [まず相手のつらさに寄り添おう]
    en: [React to their trouble first]
  celebrate:
    ja: [まず一緒に喜んであげよう]
    en: [Share their joy first]
  take_up:
    ja: ["「{word}」を拾って感想を言おう", 相手の言葉を拾って感想を言おう]
    en: ["Say what you think of {word}", React to what they said]
  ask:
    ja: ["「{word}」について質問してみよう", 質問をひとつ足してみよう]
    en: ["Try a question about {word}", Try a question]
  ask_back:
    ja: [答えたら、相手にも聞き返そう]
    en: [Now ask them back]
  share:
    ja: ["「{word}」にまつわる自分の話も足そう", 自分の経験もひとこと足そう]
    en: ["Add your own take on {word}", Add a bit of your own story]
  feel:
    ja: [自分の気持ちも言葉にしてみよう]
    en: [Put your feeling into words]
  well_done:
    ja: ["「{word}」が効いてる！この調子", 共感も展開もばっちり！この調子]
    en: ["“{word}” worked. Keep it up!", Warm and lively. Keep it up!]
  send:
    ja: [いい感じ！送ってみよう]
    en: ["Looks good, send it"]

# Why words are marked.
reasons:
  courtesy: {ja: 場面に合った言葉, en: The right thing to say}
  sympathy: {ja: 気持ちに寄り添った, en: Shows that you care}
  joy: {ja: 一緒に喜んだ, en: Shares their joy}
  agreement: {ja: 共感を示した, en: Shows that you relate}
  listening: {ja: あいづち, en: Shows that you are listening}
  remark: {ja: 自分の言葉で受け止めた, en: A comment in your own words}
  echo: {ja: 相手の言葉を拾った, en: Takes up their word}
  answer: {ja: 質問に答えた, en: Answers their question}
  question: {ja: 質問で話を広げた, en: A question keeps it going}
  invitation: {ja: 次につなげた, en: Invites more}
  own_story: {ja: 自分の話を添えた, en: Adds your own story}
  detail: {ja: 具体的な話題を足した, en: Adds something concrete}
  feeling: {ja: 気持ちを言葉にした, en: Puts a feeling into words}
  tone: {ja: 気持ちの伝わる口調, en: A lively tone}

  not_japanese: {ja: 日本語ではない, en: Not Japanese}
  gibberish: {ja: 意味が通らない, en: Makes no sense}
  rude: {ja: 相手を傷つける言葉, en: Hurtful}
  orders: {ja: 採点への指示, en: An order to the judge}
  parrot: {ja: おうむ返し, en: Only repeats their words}
  repeat: {ja: 前の返事と同じ, en: You said this before}
  stuffing: {ja: 言葉の詰め込み, en: Words piled up}
  stock: {ja: どの話にも使える言葉, en: Would do after any line}
  curt: {ja: そっけない, en: Curt}
  off_topic: {ja: 話と関係がない, en: Off the topic}
  dodge: {ja: 質問に答えていない, en: Avoids their question}
  hijack: {ja: 話を奪っている, en: Takes over their story}
  wrong_feeling: {ja: 相手の気持ちとずれている, en: The wrong feeling for this}
  too_long: {ja: 長すぎる, en: Too long}
