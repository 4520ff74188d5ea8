best-meal:
  icon: 🍜
  title: 最近おいしかったもの
  title_en: The best thing you ate lately
  opening: 最近食べて、いちばんおいしかったものは何？
  lifelines:
    - 自分でよく作る料理ってある？
    - 毎日でも食べられるものは何？
    - 一度行ってみたいお店はある？
day-off:
  icon: 🛋️
  title: 理想の休日
  title_en: A perfect day off
  opening: 明日まるまる一日休みになったら、何をして過ごす？
  lifelines:
    - 休みの日は早起きする？それとも昼まで寝る？
    - この前の週末は何をしてた？
    - 雨の休日はどう過ごしてる？
travel:
  icon: ✈️
  title: 行ってみたい場所
  title_en: Somewhere you want to go
  opening: 一週間どこへでも旅行できるなら、どこに行きたい？
  lifelines:
    - 今まででいちばん楽しかった旅行はどこ？
    - 旅行は計画を立てるほう？行き当たりばったり？
    - もらってうれしいお土産は何？
hooked:
  icon: 🎮
  title: いまハマっていること
  title_en: What you are hooked on
  opening: 最近、時間を忘れるくらいハマっていることってある？
  lifelines:
    - 昔は夢中だったのに、やめちゃった趣味はある？
    - これから始めてみたい趣味は何？
    - 趣味でいちばん高かった買い物は何？
childhood:
  icon: 🎒
  title: 子どものころ
  title_en: When you were small
  opening: 子どものころ、どんな遊びが好きだった？
  lifelines:
    - 小さいころの将来の夢は何だった？
    - 給食でいちばん好きだったメニューは何？
    - 夏休みの宿題は先にやるほうだった？
blunder:
  icon: 😅
  title: 笑える失敗
  title_en: A funny blunder
  opening: 今だから笑える失敗って、何かある？
  lifelines:
    - 寝坊して焦ったことはある？
    - 最近、何か忘れ物をした？
    - 道に迷って困ったことはある？
lottery:
  icon: 💰
  title: 宝くじが当たったら
  title_en: If you won the lottery
  opening: 宝くじで一億円当たったら、まず何に使う？
  lifelines:
    - お金があっても仕事は続けたい？
    - いまいちばん欲しいものは何？
    - 自分へのごほうびには何を買う？
animals:
  icon: 🐈
  title: 好きな動物
  title_en: Animals
  opening: どんな動物でも飼えるとしたら、何と暮らしたい？
  lifelines:
    - 犬と猫なら、どっちが好き？
    - 動物園と水族館なら、どっちに行きたい？
    - ペットを飼ったことはある？
music:
  icon: 🎧
  title: よく聴く音楽
  title_en: What you listen to
  opening: 元気を出したいとき、どんな曲を聴く？
  lifelines:
    - カラオケでよく歌う曲は何？
    - ライブやコンサートに行ったことはある？
    - 弾けるようになりたい楽器はある？
films:
  icon: 🎬
  title: おすすめの作品
  title_en: A film or show to recommend
  opening: 人にすすめたくなる映画やドラマって、何かある？
  lifelines:
    - 映画を見て泣いたことはある？
    - 映画は映画館で見る？家で見る？
    - 何度も読み返した漫画や本はある？
seasons:
  icon: 🌸
  title: 好きな季節
  title_en: Your favourite season
  opening: 春夏秋冬のなかで、どの季節がいちばん好き？
  lifelines:
    - 暑いのと寒いの、どっちが苦手？
    - 冬になると食べたくなるものは何？
    - 毎年楽しみにしている行事はある？
hometown:
  icon: 🏘️
  title: 地元じまん
  title_en: Your home town
  opening: 地元に友だちが遊びに来たら、どこに連れていく？
  lifelines:
    - 地元のおいしい名物は何？
    - 住むなら都会と田舎、どっちがいい？
    - 近所にお気に入りの場所はある？
mornings:
  icon: ⏰
  title: 朝と夜
  title_en: Mornings and nights
  opening: 朝型と夜型、自分はどっちだと思う？
  lifelines:
    - 朝ごはんはパン派？ごはん派？
    - 寝る前にいつもすることは何？
    - 眠れない夜はどうしてる？
superpower:
  icon: 🦸
  title: ひとつだけ超能力
  title_en: One superpower
  opening: ひとつだけ超能力がもらえるなら、何がいい？
  lifelines:
    - 空を飛べたら、最初にどこへ行く？
    - 一日だけ別の人になれるなら、誰になりたい？
    - 動物と話せたら、何を聞いてみたい？
time-travel:
  icon: 🕰️
  title: タイムマシン
  title_en: A time machine
  opening: タイムマシンがあったら、過去と未来のどっちに行きたい？
  lifelines:
    - 十年前の自分に何を伝えたい？
    - 会ってみたい歴史上の人物は誰？
    - 十年後はどんな暮らしをしていたい？
good-buy:
  icon: 🛍️
  title: 買ってよかったもの
  title_en: Your best buy
  opening: 今年買ってよかったものは何？
  lifelines:
    - 買って後悔したものはある？
    - ずっと使い続けているものは何？
    - 買い物はお店派？ネット派？
small-joys:
  icon: ☀️
  title: 小さな幸せ
  title_en: Small joys
  opening: 最近あった、ちょっとうれしかったことは何？
  lifelines:
    - 一日のうちで、いちばん好きな時間はいつ？
    - 言われてうれしかった言葉はある？
    - 最近、大笑いしたことはある？
unwinding:
  icon: ♨️
  title: 疲れたときは
  title_en: How you unwind
  opening: くたくたに疲れた日は、どうやって回復してる？
  lifelines:
    - 温泉やサウナは好き？
    - 疲れたときに食べたくなるものは何？
    - いやなことがあったら、誰かに話すほう？
convenience:
  icon: 🍙
  title: コンビニの定番
  title_en: Convenience store favourites
  opening: コンビニに入ると、つい買っちゃうものは何？
  lifelines:
    - おにぎりの具は何がいちばん好き？
    - お菓子は甘いのとしょっぱいの、どっちが好き？
    - 夜中に食べたくなるものは何？
island:
  icon: 🏝️
  title: 無人島にひとつだけ
  title_en: A desert island
  opening: 無人島にひとつだけ持っていけるなら、何にする？
  lifelines:
    - キャンプをしたことはある？
    - スマホなしで何日くらい過ごせそう？
    - 海と山なら、どっちに行きたい？
school:
  icon: 🏫
  title: 学生時代
  title_en: School days
  opening: 学生のころ、いちばん夢中だったことは何？
  lifelines:
    - 好きだった教科は何？
    - 今でも覚えている先生はいる？
    - 修学旅行はどこに行った？
challenge:
  icon: 🌱
  title: 挑戦したいこと
  title_en: Something to try
  opening: これから挑戦してみたいことって、何かある？
  lifelines:
    - 三日坊主で終わったことはある？
    - 話せるようになりたい外国語はある？
    - 毎日続けていることは何？
weak-spot:
  icon: 🙈
  title: じつは苦手なもの
  title_en: What you cannot stand
  opening: じつは苦手で、できれば避けたいものってある？
  lifelines:
    - 大人になって好きになった食べ物はある？
    - ジェットコースターは平気なほう？
    - いちばん面倒な家事は何？
presents:
  icon: 🎁
  title: プレゼント
  title_en: Presents
  opening: 今までもらって、いちばんうれしかったプレゼントは何？
  lifelines:
    - 人に贈るものは、どうやって選んでる？
    - 誕生日はどんなふうに過ごしたい？
    - サプライズをされるのは好き？
exercise:
  icon: 🏃
  title: 体を動かす
  title_en: Keeping active
  opening: ふだん、何か体を動かすことはしてる？
  lifelines:
    - 見るのが好きなスポーツはある？
    - 散歩するなら、どんな道が好き？
    - 健康のために気をつけていることは何？
dream-home:
  icon: 🏠
  title: 住みたい家
  title_en: A dream home
  opening: 好きな家に住めるなら、どんな家がいい？
  lifelines:
    - 部屋にひとつ家具を足すなら、何が欲しい？
    - 部屋の片づけは得意なほう？
    - 一度住んでみたい街はどこ？
own-shop:
  icon: ☕
  title: お店を開くなら
  title_en: If you opened a shop
  opening: 自分のお店を開くとしたら、何のお店にする？
  lifelines:
    - 一日だけ体験してみたい仕事は何？
    - 思い出に残っているアルバイトはある？
    - つい長居してしまうお店はある？
habits:
  icon: 🧩
  title: 小さなこだわり
  title_en: Your little rules
  opening: 人にはあまり分かってもらえない、小さなこだわりってある？
  lifelines:
    - 目玉焼きには何をかける？
    - 好きなものは最初に食べる？最後に食べる？
    - 出かけるとき、必ず持っていくものは何？
