levels:
  - [はじめの一言, First Words]
  - [あいさつ見習い, Greeter]
  - [相づちルーキー, Rookie Nodder]
  - [立ち話ビギナー, Hallway Chatter]
  - [聞き役の卵, Budding Listener]
  - [質問ハンター, Question Hunter]
  - [おしゃべり仲間, Good Company]
  - [話のつなぎ役, Bridge Builder]
  - [リアクション上手, Quick Reactor]
  - [聞き上手, Good Listener]
  - [話し上手, Good Talker]
  - [ムードメーカー, Mood Maker]
  - [切り返しの名手, Comeback Artist]
  - [茶飲み話の達人, Teatime Expert]
  - [場回しのプロ, Master of Ceremonies]
  - [雑談師範, Small Talk Sensei]
  - [言葉の魔術師, Word Wizard]
  - [会話の名人, Conversation Master]
  - [トークの鉄人, Iron Talker]
  - [伝説の話し相手, Living Legend]

achievements:
  three-days:
    name: 三日坊主の先へ
    name_en: Past Day Three
    description: 4日続けてXPを獲得する
    description_en: Earn XP four days running
    icon: 🌱
    statistic: best_streak
    threshold: 4
  two-weeks:
    name: 会話が日課
    name_en: Daily Habit
    description: 14日続けてXPを獲得する
    description_en: Earn XP fourteen days running
    icon: 🌳
    statistic: best_streak
    threshold: 14
