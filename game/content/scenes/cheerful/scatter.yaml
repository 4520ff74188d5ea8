- key: open-speed
  position: opening
  topic: 話したいこと
  beats:
  - line: やっほー！話したいこと三十個あるから飛ばすよ！
    feeling: neutral
    answers:
      what which 最初 一番 話: 順番は決めてない！出てきた順！
      why 多い 三十: 昨日、誰ともしゃべらず寝たから！
    example: やっほー、三十個は多いね！全部聞くよ。最初は何？
    why_ja: 数に驚きつつ、聞く気があると伝えています。
    why_en: It reacts to the number and shows you are ready to listen.

- key: open-mood
  position: opening
  topic: 今の気分
  beats:
  - line: おつかれ〜！今の気分、おにぎりの具で言うと何？🍙
    feeling: question
    answers:
      back what 気分 具: あたしは明太子！ぷちぷちはじけてる！
      why おにぎり: おなかすいてて、全部おにぎりに見えるの！
    example: おつかれ！ほっとしてるから昆布かな。そっちは何の具？
    why_ja: 変な質問にも理由つきで答え、聞き返しています。
    why_en: It answers an odd question with a reason and asks back.

- key: open-sugar
  position: opening
  topic: 糖分
  beats:
  - line: 来た来た！ドーナツ三個食べたから、今のあたし無敵！
    feeling: good
    answers:
      what which 味 種類 ドーナツ: チョコと、いちごと、もう一回チョコ！
      long 無敵 続く: 効き目は十五分！そのあと寝る！
    example: 三個は強いね、勝てる気がしない！何味を食べたの？
    why_ja: 「無敵」のノリに合わせてから質問しています。
    why_en: It plays along with "invincible" before asking a question.

- key: open-forgot
  position: opening
  topic: ど忘れ
  beats:
  - line: あ、やっほー！会ったら言おうとしたこと、今忘れた😂
    feeling: awkward
    answers:
      what ヒント 話 内容: たしか「ぬ」から始まる話だった！
      大事 思い出す 急ぐ: 大事だった気もするし、おやつの話な気もする！
    example: やっほー、あるある！気になるなあ。何かヒントはないの？
    why_ja: 「あるある」で共感し、一緒に思い出そうとしています。
    why_en: It relates to the lapse and helps her remember.

- key: pigeon
  position: middle
  topic: ハト
  beats:
  - line: 駅前のハトに、あたし顔を覚えられたっぽい！
    feeling: good
    answers:
      why how 分かる 覚える: 目が合うと、毎回会釈してくるの！
      名前 呼ぶ: 部長って呼んでる！胸の張り方が部長！
      餌 えさ あげる: えさはあげてない！純粋な友情！
    example: ハトの知り合いができたんだ、すごい！どうして分かったの？
    why_ja: 突飛な話を受け入れて、根拠を楽しく聞いています。
    why_en: It accepts the odd claim and asks for the evidence.

- key: tail
  position: middle
  topic: しっぽ
  beats:
  - line: しっぽ生やせるなら、何の動物のがいい？🐕
    feeling: question
    answers:
      back which what しっぽ 動物: あたしは柴犬！たぶん一日中振ってる！
      why 欲しい ほしい: うれしいとき、顔だけじゃ足りないから！
    example: リスがいい！ふわふわで枕にもなるし。そっちは？
    why_ja: すぐに選び、楽しい理由を添えています。
    why_en: It picks quickly and adds a fun reason.

- key: fridge-phone
  position: middle
  topic: 冷蔵庫のスマホ
  beats:
  - line: なくしたスマホ、冷蔵庫で冷えてたんだけど！
    feeling: awkward
    answers:
      why 冷蔵庫 入れる: プリンを出すとき、代わりに置いたみたい！
      壊れる 動く 大丈夫 無事: 無事！耳に当てると気持ちいい！
      how 見つける 気づく: 冷蔵庫から着信音がしたの！
    example: それは見つからないわけだ！冷え冷えでもちゃんと動いた？
    why_ja: 驚きを受け止め、スマホの無事を気にかけています。
    why_en: It reacts to the absurd spot and checks the phone survived.

- key: daifuku-bed
  position: middle
  topic: 大福の布団
  beats:
  - line: あたし、一回でいいから大福の中で寝てみたい。
    feeling: neutral
    answers:
      why 大福 寝る: 絶対もちもちで、あったかいもん！
      what which 中身 あん あんこ: こしあん！つぶあんは背中が痛そう！
      食べる べたべた 起きる: 朝は、食べながら出てくる予定！
    example: もちもちで最高の布団だね！中はこしあん？つぶあん？
    why_ja: 空想に乗って、細かい設定を聞いています。
    why_en: It joins the fantasy and asks about the details.

- key: socks
  position: middle
  topic: 靴下
  beats:
  - line: 靴下が片方だけ、もう七枚も家出してるの😭
    feeling: bad
    answers:
      where 探す 行く 洗濯機: 洗濯機の裏にもいなかった！たぶん海外！
      how 残る 残り 履く: 残された子同士で、ペア組ませてる！
    example: 七枚はもう集団家出だね！残った片方はどうしてるの？
    why_ja: 「家出」のたとえをふくらませて返しています。
    why_en: It builds on her runaway image and asks about those left behind.

- key: alien
  position: middle
  topic: 宇宙人
  beats:
  - line: 宇宙人が家に来たら、最初に何食べさせる？
    feeling: question
    answers:
      back what 食べる: あたしはとんこつラーメン！替え玉も教える！
      怖い 逃げる 来る: おなかいっぱいなら、きっと仲良くなれる！
    example: おにぎりかな！箸なしで食べられるし。そっちは何を出す？
    why_ja: 宇宙人目線の理由で、空想を具体的にしています。
    why_en: It makes the fantasy concrete with a reason from the alien's side.

- key: double-yolk
  position: middle
  topic: 双子の卵
  beats:
  - line: 卵割ったら双子だった！今年の運、使い切ったかも🥚
    feeling: good
    answers:
      what how 料理 食べる 作る: 目玉焼きにした！本当に目玉になった！
      写真 撮る: 写真は撮った！家族全員に送った！
    example: おめでとう、むしろ幸運の始まりだよ！何にして食べたの？
    why_ja: 心配を前向きに言い換えて祝っています。
    why_en: It flips her worry into good luck and asks how she ate it.

- key: mannequin
  position: middle
  topic: マネキン
  beats:
  - line: 服屋でマネキンに、サイズの相談しちゃった。
    feeling: awkward
    answers:
      long when 気づく 話す: 一分しゃべって、顔がないのに気づいた！
      店員 見る 周り: 本物の店員さんが、後ろで震えてた！
      買う 服: 気まずくて、マネキンの服をそのまま買った！
    example: おしゃれな店員さんに見えるよね！いつ気づいたの？
    why_ja: 間違いをかばってから、続きを聞いています。
    why_en: It excuses the mistake and asks when she noticed.

- key: cactus
  position: middle
  topic: サボテン
  beats:
  - line: うちのサボテン、毎日ほめてたら花が咲いた🌵
    feeling: good
    answers:
      what how ほめる 褒める 言う: 「今日もとがってるね」って言ってた！
      色 花: ピンクの花！照れてるんだと思う！
      long 育てる: 一年ほめ続けたよ！
    example: ほめて伸びるタイプなんだね！なんて声をかけてたの？
    why_ja: サボテンを人に見立てて、一緒に喜んでいます。
    why_en: It treats the cactus as a person and shares her joy.

- key: entrance-music
  position: middle
  topic: 登場曲
  beats:
  - line: 部屋に入るたび曲が流れるなら、どんなのがいい？
    feeling: question
    answers:
      back what 曲: あたしはサンバ！寝坊した日もサンバ！
      困る うるさい 恥ずかしい: 図書館には、もう行けなくなるね！
    example: 映画みたいな壮大な曲！コンビニでも主役になれる。そっちは？
    why_ja: 場面が浮かぶ答えで、笑いを足しています。
    why_en: It adds a laugh with an answer you can picture.

- key: penguin-knees
  position: middle
  topic: ペンギンのひざ
  beats:
  - line: ペンギンって、実はひざがあるんだって！🐧
    feeling: neutral
    answers:
      where ひざ 膝 場所: 羽毛の中で、ずっと曲げてるらしいよ！
      who how 聞く 知る 本当: 常連の小学生が、図鑑で見せてくれた！
    example: えっ、あの短い足に？知らなかった！どこに隠れてるの？
    why_ja: 素直に驚いて、相手に説明の機会を渡しています。
    why_en: It shows real surprise and lets her explain.

- key: hiccup
  position: middle
  topic: しゃっくり
  beats:
  - line: しゃっくり止まんない！ひっく。今すぐ驚かせて！
    feeling: bad
    answers:
      long when 続く いつから: もう一時間！リズムに乗ってきちゃった！
      水 息 試す: 水は三杯飲んだ！おなかたぷたぷ！
      how 止まる 驚く びっくり: 止まったかも！…ひっく。だめだった！
    example: 大変、世界中のパフェが今日で販売終了だって！どう、止まった？
    why_ja: 相手の好物を使って、頼みにすぐ応えています。
    why_en: It answers the request at once, using her favourite treat.

- key: dream-mentaiko
  position: middle
  topic: 明太子の夢
  beats:
  - line: 夢で、巨大な明太子に説教されたんだけど😂
    feeling: bad
    answers:
      what why 説教 言う 怒る: 「最近たらこと仲良くしすぎ」だって！
      how 大きい 声 怖い: 二メートルあって、お父さんの声だった！
    example: それは辛口の説教だっただろうね！なんて怒られたの？
    why_ja: 明太子と「辛口」をかけて、内容を聞いています。
    why_en: It puns on spicy criticism and asks what the scolding was about.

- key: holiday
  position: middle
  topic: 新しい祝日
  beats:
  - line: 祝日を一個作れるなら、何の日にする？
    feeling: question
    answers:
      back what 祝日 日: あたしは「おやつの日」！三時に全国で乾杯！
      when 月 時期: 祝日がない六月に入れたい！
    example: 二度寝の日！目覚ましは全国で禁止にする。そっちは何の日？
    why_ja: 名前にルールも足して、想像を広げています。
    why_en: It names the day and adds a rule that brings it to life.

- key: rice-cooker
  position: middle
  topic: 炊飯器の曲
  beats:
  - line: 炊飯器の炊けた音に、振り付けつけちゃった💃
    feeling: good
    answers:
      how what 振り付け 踊る 見る 見せる: しゃもじを回して、最後は湯気になるの！
      姉 お姉ちゃん 家族 反応: お姉ちゃんは、無言でごはんよそってる！
    example: ごはんのたびにライブだね、楽しそう！どんな振り付けなの？
    why_ja: 楽しさを言い換えて、中身に興味を示しています。
    why_en: It pictures the fun and asks to hear the moves.

- key: umbrella
  position: middle
  topic: 傘
  beats:
  - line: 傘買って五分で雨やんで、十分で傘なくした。
    feeling: bad
    answers:
      where なくす 置く 忘れる: たぶんパン屋さん！両手がパンだったから！
      price 値段: 七百円！一分あたり七十円！
      many 本 目: なくした傘、これで通算二十本目！
    example: 短すぎる付き合いで切ないね！どこに置いたか心当たりは？
    why_ja: 不運をユーモアでねぎらい、一緒に探そうとしています。
    why_en: It consoles her with humour and helps her retrace her steps.

- key: past-life
  position: middle
  topic: 前世
  beats:
  - line: あたしの前世、絶対ポップコーンだと思う🍿
    feeling: neutral
    answers:
      why 理由 思う: 熱くなると、すぐはじけるから！
      what which 味: もちろんキャラメル味！
      私 僕 俺 自分 前世: そっちの前世は、たぶんあったかいお茶！
    example: いつもはじけてるもんね、納得！ちなみに何味だったの？
    why_ja: 相手らしさと結びつけて、冗談に乗っています。
    why_en: It links the joke to her personality and keeps it going.

- key: faucet
  position: middle
  topic: 蛇口
  beats:
  - line: 蛇口から好きなもの出せるなら、何がいい？
    feeling: question
    answers:
      back what 蛇口 出す: あたしはチョコ！いちご持って待機する！
      水 お風呂 困る 洗う: 手を洗うときのことは、考えてなかった！
    example: コーンスープ！毎朝すぐ温まれるなんて幸せ。そっちは？
    why_ja: 使う場面まで伝えて、聞き返しています。
    why_en: It says when you would enjoy it and asks back.

- key: baby-stare
  position: middle
  topic: にらめっこ
  beats:
  - line: 電車で赤ちゃんに変顔したら、ため息つかれた😭
    feeling: bad
    answers:
      how what 変顔 顔: 一番自信ある、ふぐの顔！
      親 お母さん 周り 反応: 隣のおじさんだけ、めっちゃ笑ってた！
    example: 赤ちゃん、審査が厳しすぎる！どんな変顔で挑んだの？
    why_ja: 赤ちゃんを審査員に見立てて、相手の味方をしています。
    why_en: It casts the baby as a harsh judge and takes her side.

- key: doughnut-hole
  position: middle
  topic: ドーナツの穴
  beats:
  - line: ドーナツの穴の分、あたしたち損してると思う！
    feeling: neutral
    answers:
      how what 穴 埋める 解決: 穴の分だけ、別でもらえる制度がほしい！
      why 損 思う: あそこ、あと二口はいけたもん！
    example: その発想はなかった、たしかに一口損だ！どうすれば解決する？
    why_ja: 発想をほめて、まじめに議論するふりで遊んでいます。
    why_en: It praises the idea and plays at debating it seriously.

- key: call-mom
  position: middle
  topic: 呼び間違い
  beats:
  - line: 店長のこと「お母さん」って呼んじゃった。ひげなのに！
    feeling: awkward
    answers:
      how what 反応 返事 店長: 「ごはんできてるよ」って、まかないくれた！
      why 間違える: 「手洗ったの」の言い方がそっくりで！
    example: それだけ安心できる人なんだね！店長はなんて返事したの？
    why_ja: 恥ずかしい失敗を、信頼の表れと捉えています。
    why_en: It reads the slip as a sign of trust and asks how he took it.

- key: zombie
  position: middle
  topic: ゾンビ
  beats:
  - line: ゾンビに追われたら、どこに逃げる？🧟
    feeling: question
    answers:
      back where 逃げる: あたしはカラオケ！防音だしポテトもある！
      戦う 武器 走る 怖い: 戦うのは無理！一緒に踊ってごまかす！
    example: ホームセンター！道具も布団もあって安心だし。そっちは？
    why_ja: 即答に納得できる理由をつけています。
    why_en: It answers at once with a convincing reason.

- key: ice-win
  position: middle
  topic: 当たり棒
  beats:
  - line: アイスの当たり出た！うれしすぎて額縁に入れた！
    feeling: good
    answers:
      交換 もらう 替える: 交換しない！これはもう家宝！
      where 飾る 額縁: 玄関の一番目立つとこに飾ってる！
      初めて 当たる: 二十二年生きてきて、初めて！
    example: おめでとう、もう家宝だね！交換はしなくていいの？
    why_ja: 大げさな喜びに合わせつつ、軽くツッコんでいます。
    why_en: It matches her outsized joy and adds a light tease.

- key: cloud
  position: middle
  topic: 雲
  beats:
  - line: さっき、エビフライそっくりの雲見たの！🍤
    feeling: good
    answers:
      写真 撮る 見る 見せる: 撮ろうとしたら、もうちくわになってた！
      where 雲 空: 駅の真上！しっぽまで完璧だった！
      おなか お腹 食べる: おかげで、口がずっとエビフライ！
    example: 見たかった！聞いただけでおなかすくね。写真は撮れた？
    why_ja: うらやましさを伝え、発見を共有しようとしています。
    why_en: It shows envy and asks to share in the find.

- key: ninja
  position: middle
  topic: 忍者
  beats:
  - line: あたし、今から忍者を目指そうと思うの。
    feeling: neutral
    answers:
      why 忍者 理由 きっかけ: 夜中に音を立てずに、お菓子を開けたいから！
      what how 修行 修業 術 練習: まずは三分黙る修行から！
      声 静か 向く 隠れる: かくれんぼは、笑い声で毎回見つかる！
    example: 日本一にぎやかな忍者になりそう！まず何の修行をするの？
    why_ja: 相手の個性を使ってツッコみ、計画を聞いています。
    why_en: It teases her in character and asks about the plan.

- key: dog-talk
  position: middle
  topic: 動物と会話
  beats:
  - line: 動物と一分だけ話せるなら、誰に何聞く？
    feeling: question
    answers:
      back who what 聞く 話す: あたしは実家の柴犬に、好きって言わせたい！
      短い 一分 足りる: あたしは挨拶だけで一分使いそう！
    example: 近所の猫に、毎日どこへ行くのか聞きたい！そっちは？
    why_ja: 相手と質問の両方に、短く具体的に答えています。
    why_en: It answers both parts briefly and concretely.

- key: robot-cleaner
  position: middle
  topic: 掃除ロボット
  beats:
  - line: 掃除ロボが段差でもがいてて、泣いちゃった🥺
    feeling: bad
    answers:
      why 泣く: 何回ぶつかっても、あきらめないんだもん！
      助ける 無事 その後: 抱っこして助けたら、同じ段差に戻ってった！
      名前 呼ぶ: 名前はまるお！うちの末っ子！
    example: けなげで応援したくなるよね！ちゃんと助けてあげた？
    why_ja: 笑わずに気持ちに寄り添い、その後を聞いています。
    why_en: It takes her feeling seriously and asks what happened next.

- key: password
  position: middle
  topic: 秘密の質問
  beats:
  - line: 秘密の質問「好きな食べ物」、五回外した！
    feeling: bad
    answers:
      what 正解 答え 食べ物: 正解は「全部」だった！昔のあたし、ずるい！
      ログイン ロック 大丈夫 入る: 丸一日、ロックされたよ〜。
    example: 好きな物が多すぎるのも大変だね！結局、正解は何だったの？
    why_ja: 失敗の理由を好意的に察して、オチを聞いています。
    why_en: It guesses a kind reason and asks for the punchline.

- key: tiny
  position: middle
  topic: 小さくなったら
  beats:
  - line: 体が五センチになったら、まず何する？✨
    feeling: question
    answers:
      back what する 最初: あたしはシュークリームに住む！
      怖い 危ない 虫 戻る: 掃除機にだけは気をつける！
    example: カステラの上で思いきり跳ねたい！そっちは何する？
    why_ja: 小さい体ならではの楽しみを、絵が浮かぶ形で答えています。
    why_en: It gives a vivid pleasure only a tiny person could have.

- key: sneeze
  position: middle
  topic: くしゃみ
  beats:
  - line: あたしのくしゃみで、玄関のライトついた😂
    feeling: awkward
    answers:
      how 大きい 音 くしゃみ: お姉ちゃんは、花火かと思ったって！
      why 風邪 大丈夫 花粉: 元気だよ！こしょうをかけすぎただけ！
    example: くしゃみで電気がつくの便利すぎる！風邪じゃないよね？
    why_ja: 笑いに乗ったあと、体調も気づかっています。
    why_en: It enjoys the joke, then checks on her health.

- key: broccoli
  position: middle
  topic: ブロッコリー
  beats:
  - line: ブロッコリー食べるとき、巨人の気分になるよね🥦
    feeling: neutral
    answers:
      why 巨人 気分: どう見ても、ちっちゃい森だもん！
      what 他 ほか 野菜: しらすのときは、くじらの気分！
    example: 分かる、森を丸かじりしてる感じ！ほかの食べ物でもある？
    why_ja: 感覚を自分の言葉で言い直し、話を広げています。
    why_en: It restates the feeling in your own words and widens the topic.

- key: one-word
  position: middle
  topic: 語尾
  beats:
  - line: 一生語尾が「ワン」か「ござる」なら、どっち？
    feeling: question
    answers:
      back which 語尾: あたしは「ワン」！実家の犬と対等になれる！
      仕事 困る 接客 謝る: 謝るときだけ、めっちゃ困るワン！
    example: ござる一択でござる！礼儀正しく聞こえるし。そっちは？
    why_ja: 選んだ語尾をその場で使って、笑いを取っています。
    why_en: It gets a laugh by using the chosen ending right away.

- key: close-battery
  position: closing
  topic: 電池切れ
  beats:
  - line: しゃべりすぎて電池切れ〜！そろそろ帰るね🔋
    feeling: neutral
    answers:
      how 充電 回復 大丈夫: 甘いもの食べたら、三分で満タン！
      when また 次 会う: 充電できたら、すぐ連絡する！
    example: 全力だったもんね、楽しかった！充電できたらまた話せる？
    why_ja: 「電池」のたとえを受けて、次につなげています。
    why_en: It picks up her battery image and looks to next time.

- key: close-blank
  position: closing
  topic: 何の話だっけ
  beats:
  - line: もう帰る時間だ！結局、何の話だったっけ？😂
    feeling: awkward
    answers:
      back 覚える 話: あたしは楽しかったことしか覚えてない！
      when また 次 続き: 続きは来週！たぶん全部違う話だけど！
    example: 全然思い出せないけど、楽しかったのは確か！続きはいつにする？
    why_ja: 話の散らかりも楽しさとしてまとめています。
    why_en: It sums up the chaos as fun and asks for a sequel.

- key: close-bus
  position: closing
  topic: バスの時間
  beats:
  - line: あ、バス来た！最後にひとこと、急いでちょうだい！
    feeling: neutral
    answers:
      when また 次 会う 連絡: 乗ったらすぐメッセージ送る！
      忘れ物 大丈夫 間に合う 財布: 鍵よし、財布よし、たぶん大丈夫！
    example: 今日も最高に楽しかった、またね！忘れ物はない？
    why_ja: 短く気持ちを伝え、相手に合った気づかいを添えています。
    why_en: It is quick and warm, with a check that suits her.

- key: close-champion
  position: closing
  topic: 完走
  beats:
  - line: 最後までついてきてくれたの初めて！また話そうね！
    feeling: good
    answers:
      普段 みんな 他 ほか 初めて: みんな、だいたい三つ目で遠い目になる！
      when また 次 話す: 次は話題を倍にして持ってくるね！
    example: 目が回ったけど楽しかったよ！次はいつ挑戦できる？
    why_ja: 正直な感想を笑いにして、次回を楽しみにしています。
    why_en: It makes a joke of the dizziness and asks for another round.
