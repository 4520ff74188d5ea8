modes:
  first-meeting:
    name: 初対面チャレンジ
    name_en: First Meeting
    description: はじめましての相手と、自己紹介から打ち解けよう。
    description_en: Introduce yourself and break the ice with a stranger.
    icon: 🤝
    flow: introduction
    speed_weight: 0.15
    quality_weight: 0.85
    time_limit: 40
  casual-sprint:
    name: 雑談スプリント
    name_en: Casual Sprint
    description: 友だちの近況を、テンポよく受け止めて広げよう。
    description_en: Catch a friend's news and keep it rolling.
    icon: ☕
    flow: chat
    speed_weight: 0.2
    quality_weight: 0.8
    time_limit: 25
  pinch-recovery:
    name: ピンチ返し
    name_en: Pinch Recovery
    description: 返事に困るひと言を、うまく切り返そう。
    description_en: Find a graceful answer to an awkward line.
    icon: 😅
    flow: pinch
    speed_weight: 0.2
    quality_weight: 0.8
    time_limit: 30
  freetalk-hell:
    name: フリートークHELL
    name_en: Free Talk HELL
    description: 毎ターン話題が飛ぶ。考える前に返そう。
    description_en: A new topic every turn, and no time to think.
    icon: 🔥
    flow: scatter
    speed_weight: 0.4
    quality_weight: 0.6
    time_limit: 12
    voice_time_limit: 3

styles:
  polite:
    name: 丁寧・論理的
    guide: 一人称は「僕」。いつも「です・ます」で、筋道を立てて話す。数字や手順が好き。感嘆符や絵文字はほとんど使わない。
  cheerful:
    name: 明るい・タメ口
    guide: 一人称は「あたし」。タメ口で、リアクションが大きい。「めっちゃ」「〜！」をよく使い、ときどき絵文字を添える。
  geeky:
    name: オタク・早口
    guide: 一人称は「俺」。気さくなタメ口で「〜なんだが」「〜なんよ」「ガチで」と話し、日常をゲームにたとえる。
  cool:
    name: 冷静・無口
    guide: 一人称は「私」。短い言い切りで淡々と話す。感嘆符は使わず、感情は控えめ。ときどき乾いた冗談を言う。

characters:
  akari:
    name: 明るい女子
    name_en: The Cheerful One
    given_name: あかり
    description: リアクション大きめのカフェ店員。はじめての相手にぴったり。
    description_en: A café worker with big reactions. The easiest to start with.
    style: cheerful
    artwork: akari
  majime:
    name: 真面目くん
    name_en: Mr. Earnest
    given_name: まこと
    description: 丁寧で理屈っぽい経理担当。なんでも検証したがる。
    description_en: A polite, logical accountant who tests everything.
    style: polite
    artwork: majime
  otaku:
    name: オタク仲間
    name_en: The Fellow Geek
    given_name: タクミ
    description: ゲームとアニメとガジェットの話になると止まらない。
    description_en: Unstoppable on games, anime and tech.
    style: geeky
    artwork: otaku
  reisei:
    name: 冷静タイプ
    name_en: The Cool One
    given_name: レイ
    description: 口数の少ない校正者。本音を引き出せるか、いちばんの難関。
    description_en: A proofreader of few words. The hardest to draw out.
    style: cool
    artwork: reisei
