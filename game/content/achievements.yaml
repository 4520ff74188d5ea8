first-run:
  name: はじめての完走
  name_en: First Finish
  description: 会話を最後まで続ける
  description_en: Play a run to its end
  icon: 🎉
  statistic: game.runs
  threshold: 1
speed-ninja:
  name: リアクション忍者
  name_en: Reaction Ninja
  description: 5ターン続けて、3秒以内に返す
  description_en: Reply within 3 seconds five turns running
  icon: ⚡
  statistic: game.fast_replies
  threshold: 5
empathy-master:
  name: 共感の達人
  name_en: Empathy Master
  description: 共感力で90点以上を3回とる
  description_en: Score 90 or more for empathy three times
  icon: 💕
  statistic: game.high.empathy
  threshold: 3
topic-expander:
  name: 話題製造機
  name_en: Topic Machine
  description: 10ターン以上で、話題展開力の平均を80点以上にする
  description_en: Average 80 or more for topic expansion, over at least 10 turns
  icon: 💬
  statistic: game.average.topic_expansion
  threshold: 80
  minimum_samples: 10
combo-master:
  name: コンボマスター
  name_en: Combo Master
  description: コンボを10までつなぐ
  description_en: Reach a combo of 10
  icon: 🔥
  statistic: game.best_combo
  threshold: 10
awkward-breaker:
  name: 気まずさ克服
  name_en: Awkwardness Breaker
  description: ピンチ返しでSをとる
  description_en: Get an S in Pinch Recovery
  icon: 😅
  statistic: game.s_grades.pinch-recovery
  threshold: 1
first-s:
  name: 会心の一言
  name_en: Just the Words
  description: はじめてSをとる
  description_en: Get your first S
  icon: 🌟
  statistic: game.s_grades
  threshold: 1
warmed-up:
  name: ノってきた
  name_en: On a Roll
  description: コンボを5までつなぐ
  description_en: Reach a combo of 5
  icon: 🎶
  statistic: game.best_combo
  threshold: 5
expressive:
  name: 気持ちが伝わる人
  name_en: Heart on Sleeve
  description: 感情表現で90点以上を10回とる
  description_en: Score 90 or more for emotion ten times
  icon: 🎭
  statistic: game.high.emotion
  threshold: 10
good-impression:
  name: 第一印象ばっちり
  name_en: Good First Impression
  description: 初対面チャレンジの標準ルールで80点以上
  description_en: Score 80 or more in a ranked First Meeting
  icon: 🤝
  statistic: game.best_score.first-meeting
  threshold: 80
hell-survivor:
  name: 地獄からの生還
  name_en: Back from HELL
  description: フリートークHELLの標準ルールで75点以上
  description_en: Score 75 or more in a ranked Free Talk HELL
  icon: 😈
  statistic: game.best_score.freetalk-hell
  threshold: 75
daily-regular:
  name: デイリーの常連
  name_en: Daily Regular
  description: デイリーチャレンジを5日分完走する
  description_en: Finish five daily challenges
  icon: 📅
  statistic: game.dailies
  threshold: 5
driller:
  name: 苦手と向き合う
  name_en: Facing It
  description: 特訓を3回やりきる
  description_en: Finish three drills
  icon: 🎯
  statistic: game.drills
  threshold: 3
chatterbox:
  name: おしゃべり三百
  name_en: Chatterbox
  description: 返答を300回する
  description_en: Reply 300 times
  icon: 📣
  statistic: game.turns
  threshold: 300
first-duel:
  name: いざ、勝負
  name_en: En Garde
  description: 対戦を最後までプレイする
  description_en: Play a duel to the end
  icon: ⚔️
  statistic: game.duels
  threshold: 1
duel-master:
  name: 話し上手の十勝
  name_en: Ten Wins
  description: 最後までプレイした対戦で10勝する
  description_en: Win ten duels that are played to the end
  icon: 🥇
  statistic: game.duel_wins
  threshold: 10
