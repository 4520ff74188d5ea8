- key: open-status
  position: opening
  topic: 今日の調子
  beats:
  - line: おつかれー。俺は体力ゲージ残り三割なんだが、そっちの調子はどう？
    feeling: question
    answers:
      back: 俺は寝不足。でも口だけは元気なんよ。
      why what 夜更かし 寝不足 疲れる: あと一話だけ、を四回やっちゃったんよ。
      大丈夫 休む 寝る: しゃべってれば回復するから平気。
    example: おつかれ！こっちは八割くらいかな。三割って、何があったの？
    why_ja: 相手のたとえに乗って答え、疲れの理由を聞いています。
    why_en: It answers in his own metaphor, then asks what drained him.
- key: open-encounter
  position: opening
  topic: ばったり再会
  beats:
  - line: おっ、レアキャラ発見w 三日ぶりに人としゃべるから、ガチでうれしいんだが。
    feeling: good
    answers:
      why what 三日 話す しゃべる: 家にこもって、ずっとコード書いてたんよ。
      how 元気 最近: 元気だよ。声の出し方を忘れかけてたけど。
    example: 見つかっちゃった！会えてうれしいよ。三日も何してたの？
    why_ja: 冗談に乗って喜びを返し、「三日」を拾っています。
    why_en: It plays along, returns the warmth and picks up on the three days.
- key: open-green-lights
  position: opening
  topic: ついてる日
  beats:
  - line: よっす！ここに来るまで信号が全部青だったんよ。今日の俺、運の数値がバグってる。
    feeling: good
    answers:
      many 信号 連続: 七個連続。途中からちょっと怖かった。
      what 運 使う 宝くじ くじ 買う: 残りの運は、当たりつきアイスに使う予定。
    example: よっす！全部青はすごいね。その運で、くじでも買ってみたら？
    why_ja: 小さな幸運を一緒に喜び、楽しい提案につなげています。
    why_en: It celebrates a small win and adds a playful suggestion.
- key: open-recap
  position: opening
  topic: 近況報告
  beats:
  - line: 久しぶり！前回までのあらすじ、聞かせてよ。最近どうしてた？
    feeling: question
    answers:
      back: 俺は家と会社の往復。総集編なら五秒で終わる。
      how 元気 仕事 忙しい: 仕事はぼちぼち、趣味は大忙しって感じ。
    example: 久しぶり！最近は料理の修行編に入ったところ。そっちは？
    why_ja: 「あらすじ」に合わせて近況を伝え、聞き返しています。
    why_en: It gives news as a story arc, matching his joke, and asks back.
- key: old-save
  position: middle
  topic: 昔のセーブデータ
  beats:
  - line: 実家から持ってきた古いゲーム、小学生のときのセーブデータが生きてたんよ！
    feeling: good
    answers:
      what which ゲーム ソフト ジャンル: 竜を倒しに行く王道のRPG。父さんのお下がり。
      where 見つける 実家: 押し入れの、クッキーの缶に入ってた。
      when long 前 何年: 小三のときのだから、十五年前だね。
      how 名前 主人公 データ: 主人公の名前が「さいきょう」で、顔が熱くなった。
    example: すごい、タイムカプセルみたい！主人公はどんな名前だった？
    why_ja: 驚きをたとえで伝え、思い出の細部を聞いています。
    why_en: A time-capsule image shares his wonder and invites a detail.
  - line: 昔の俺、最後のボスの部屋の前で止めてたんよ。終わるのが寂しかったんだよな。
    feeling: neutral
    answers:
      倒す クリア 続き 進める: まだ倒してない。扉の前でうろうろしてる。
      why 寂しい 止める: 仲間との旅が終わるのが、嫌だったんよ。
      many レベル 強い: レベル99。魔王のほうが逃げたいと思う。
      long 待つ 時間 遊ぶ: 二百時間遊んで、十五年待たせてる。
    example: 分かる、好きな本の最終巻も読めないもん。今度こそ倒すの？
    why_ja: 似た経験で共感してから、続きを聞いています。
    why_en: It relates with a similar feeling, then asks what comes next.
  - line: あの頃はゲームの発売日だけで一か月幸せだったな。子どもの頃、何に夢中だった？
    feeling: question
    answers:
      back: ゲーム以外だと、方眼ノートに迷路を描いてた。
      what which 発売日 楽しみ: RPGの続編。チラシを枕元に置いて寝てた。
      how price 買う お小遣い: 風呂掃除一回五十円で、こつこつ貯めた。
      who 友達 一緒: 近所の友達と、交代で遊んでたよ。
    example: 泥だんご作りに夢中だったよ。あの頃の集中力、取り戻したいなあ。
    why_ja: 具体的な思い出で答え、懐かしさを分け合っています。
    why_en: A concrete memory answers him and shares the nostalgia.
- key: one-letter-bug
  position: middle
  topic: 一文字のバグ
  beats:
  - line: 仕事で三日探したバグの原因、たった一文字の打ち間違いだったんだが。
    feeling: bad
    answers:
      what which 文字 間違い: 数字のゼロと、英語のオー。双子かよって。
      how 見つける 気づく 分かる: やけになって音読したら、見つかった。
      who 自分 犯人 書く: 書いたのは先月の俺。怒る相手がいない。
      怒る 上司 大丈夫 間に合う 直る: 締め切りには間に合った。直すのは一秒。
    example: 三日かけて一文字は力が抜けるね。おつかれ！どうやって見つけたの？
    why_ja: 徒労感を受け止めてねぎらい、発見の経緯を聞いています。
    why_en: It names the deflation, credits the effort and asks how he found it.
  - line: バグでへこんでたら、無口な先輩が机にプリン置いてってさ。「俺は五日」ってメモつきで。
    feeling: good
    answers:
      who how 先輩 人: 十歳上の達人。一日に三言くらいしか話さない。
      what 五日 意味 メモ: 先輩も昔、同じミスで五日溶かしたらしい。
      プリン 味 おいしい 食べる: 固めのやつ。ちょっと泣きながら食べた。
      お礼 お返し 言う: お礼を言ったら、親指だけ立ててくれた。
    example: その先輩、かっこよすぎる！そんなの泣いちゃうよ。お礼は言えた？
    why_ja: 先輩の優しさに一緒に感動し、その後を聞いています。
    why_en: It shares how moving that was and asks about his thanks.
  - line: 俺も後輩がミスしたら、さらっと励ませる人になりたいんよ。何て言われたらうれしい？
    feeling: question
    answers:
      back: 俺は「ラーメン行くか」で完全に復活する。
      who how 後輩: 後輩は一人。真面目で、抱え込むタイプなんよ。
      many 何人: 一人だけ。俺の初めての後輩なんよ。
      励ます 声 言う 経験: 前に「残機あるよ」って言ったら、通じなかった。
    example: 「一緒に直そう」かな。一人じゃないと思えるから。後輩はどんな人？
    why_ja: 言葉と理由をセットで答え、後輩の話へ広げています。
    why_en: It offers a phrase with a reason, then turns to his junior.
- key: keyboard
  position: middle
  topic: 自作キーボード
  beats:
  - line: 部品から組んでたキーボードがついに完成したんよ。打つ音がガチで神。
    feeling: good
    answers:
      how 音 感じ: コトコトって、雨だれみたいな音がする。
      long 時間 かかる: 毎晩ちょっとずつ組んで、三週間。
      price 値段 高い お金: 四万円。そこから先は数えるのをやめた。
      why 自作 作る 違う: 重さも音も、全部自分好みにできるんよ。
    example: 完成おめでとう！自分で作れるなんて知らなかった。どんな音なの？
    why_ja: まず祝い、相手がいちばん語りたい音を聞いています。
    why_en: It congratulates him and asks about the part he is proudest of.
  - line: キーボードを打ちたすぎて、母さんに二千字の近況メール送ったら、心配して電話きたw
    feeling: awkward
    answers:
      what 書く 内容 メール: 一週間の献立と、日頃の感謝を書いた。
      why 心配: 普段の返事が「りょ」だけだからね。
      how 母 お母さん 電話 言う 反応: 第一声が「いくら必要なの」だった。
      喜ぶ うれしい 本当: あとで印刷して、冷蔵庫に貼ったらしい。
    example: 急に二千字はびっくりするよ！でも本当は喜んでたんじゃない？
    why_ja: 軽くつっこんでから、母親の気持ちを想像しています。
    why_en: It teases lightly, then imagines the happier side for his mother.
  - line: しかも、もう次のキーボードの部品を見てる。手は二本しかないのに。これが沼なんよ。
    feeling: neutral
    answers:
      many 台 持つ: 今あるのが五台。曜日で使い分けてる。
      what how 次 作る: 次は左右に分かれてるやつ。肩が楽らしい。
      where 置く 場所: 食器棚に立ててる。皿は追い出した。
      why 欲しい 必要: 完成すると、作る楽しみが終わっちゃうからさ。
    example: 足でも打つ気？でもそこまで夢中になれるのいいな。今何台あるの？
    why_ja: つっこみの後に趣味を肯定し、話しやすくしています。
    why_en: A quick quip, then approval of his passion and an easy question.
- key: checkup
  position: middle
  topic: 健康診断
  beats:
  - line: 健康診断の結果が来たんだが、運動不足で体力が五十代らしい。俺、まだ24なのに。
    feeling: bad
    answers:
      what 医者 言う 先生: 「とりあえず立ちましょう」って言われた。
      why 原因 座る 運動: 一日十四時間、椅子と合体してるからね。
      大丈夫 病気 悪い ほか: 病気はなかった。ただ純粋に弱いだけ。
      many 歩く 歩数: 在宅の日は、三百歩しか歩いてなかった。
    example: 五十代はショックだね…。体力以外は大丈夫だったの？
    why_ja: ショックを受け止めて、体を気づかっています。
    why_en: It acknowledges the shock and shows concern for his health.
  - line: レベル上げだと思って散歩を始めたら、近所に知らない銭湯を見つけたんよ。隠しマップじゃん。
    feeling: good
    answers:
      where 場所 近く: 家から五分の、細い路地の奥にあった。
      how 銭湯 入る 雰囲気: 富士山の絵がある昔ながらのやつ。全回復した。
      long many 散歩 歩く 毎日: 一日三十分。今のとこ十日続いてる。
      what 牛乳 飲む: 風呂上がりはコーヒー牛乳。あれは儀式。
    example: 歩いたごほうびみたいでいいね！その銭湯、もう入ってみた？
    why_ja: 発見を努力のごほうびと捉え、感想を引き出しています。
    why_en: It frames the find as a reward and asks whether he tried it.
  - line: ただ、雨の日は散歩する気がゼロになるんよ。何かを続けるコツってある？
    feeling: question
    answers:
      back: 俺は歩数を経験値って呼んで、記録してる。
      what 雨 家 過ごす: 雨の日は、ゲームの主人公に歩いてもらってる。
      目標 目指す: 目標は、次の健診で三十代に若返ること。
      体操 筋トレ ストレッチ 室内: 家で腕立てしたら、三回で力尽きた。
    example: 雨の日は足踏み一分で合格にしよう！甘いルールのほうが続くよ。
    why_ja: すぐ試せる案を、理由と一緒に明るく伝えています。
    why_en: It gives a doable tip and a cheerful reason for it.
- key: ramen-regular
  position: middle
  topic: 行きつけのラーメン屋
  beats:
  - line: 二年通ったラーメン屋で、ついに大将に「いつものね」って言われたんよ。称号ゲット。
    feeling: good
    answers:
      what いつも 注文 頼む: 俺のいつものは、しょうゆの味玉のせ。
      where 店 場所: 駅の裏の、カウンター七席の店。
      many long 通う 週: 週二で二年だから、二百杯くらい。
      how 答える 返事 気持ち: うれしすぎて、返事の声が裏返った。
    example: 常連デビューおめでとう！それ憧れるなあ。いつものって何なの？
    why_ja: 喜びを「常連デビュー」と言い換えて祝っています。
    why_en: It names the milestone, admires it and asks the natural question.
  - line: でも常連になったせいで、ずっと気になってるみそラーメンが頼めない。詰んだ。
    feeling: awkward
    answers:
      why 頼む 言う: 俺が戸を開けた瞬間、もう作り始めてるんよ。
      how みそ 味噌 おいしい: 隣の人のを見る限り、バターがのってて絶対うまい。
      両方 二杯: 二杯いくには、胃の容量が足りない。
      who 大将 怖い 優しい: 大将は顔が怖いだけで、いい人だよ。
    example: 期待を裏切れないやつだ！今度一緒に行って、みそを頼んであげるよ。
    why_ja: 気まずさを言い当て、誘いを兼ねた解決策を出しています。
    why_en: It names his dilemma and offers a fix that doubles as an invitation.
  - line: 俺、ラーメン以外の店も開拓しなきゃとは思ってるんよ。つい通っちゃう店ってある？
    feeling: question
    answers:
      back: 俺はほかだと、会社の下のパン屋くらい。
      what which 気になる 食べる 開拓: 近所のカレー屋が気になる。三回素通りした。
      why 以外 初めて: 新しい店って、注文の仕方が謎で緊張するんよ。
      魚 定食 和食: 焼き魚は好き。骨との戦いは長引くけど。
    example: 近所の定食屋！さばの塩焼きが最高なんだよ。魚は好き？
    why_ja: おすすめの一品まで挙げて、相手の好みを聞いています。
    why_en: It names a place and a dish, then checks his taste.
- key: grandma
  position: middle
  topic: ばあちゃんとゲーム
  beats:
  - line: ばあちゃんにパズルゲームを教えたら、一か月で俺の最高記録を抜かれたんだが。
    feeling: bad
    answers:
      many 歳 年齢: ばあちゃんは八十一歳。今が全盛期。
      what which ゲーム パズル: 同じ色の玉をそろえて消すやつ。
      why how 強い 上手 コツ 練習: 毎朝五時から練習してる。部活なんよ。
      long 記録 かかる: 俺はあの記録に三年かけたんよ。
    example: おばあちゃん天才じゃん！師匠としては悔しいね。なんでそんなに強いの？
    why_ja: 祖母をほめつつ、相手の悔しさも拾っています。
    why_en: It praises Grandma while noticing his wounded pride.
  - line: ばあちゃん、ゲームを頑張るのは俺と電話する用事ができるからだって。反則だろ、それ。
    feeling: good
    answers:
      who 聞く 言う 本人: 母さんがこっそり教えてくれた。
      many when 電話: 週に二回、記録更新の報告が来る。
      what 話す 話: 点数の自慢と、飯は食ってるかの確認。
      how 泣く うれしい 気持ち: 駅のホームで聞いて、電車を一本見送った。
    example: それは泣いちゃうね。話せるのが本当にうれしいんだよ。よく電話するの？
    why_ja: 感動を共有し、祖母の気持ちを言葉にしています。
    why_en: It shares the emotion and puts Grandma's feelings into words.
  - line: 今度帰って、ばあちゃんと直接対決するんよ。手土産、何がいいと思う？
    feeling: question
    answers:
      back: 俺の案は、どら焼きかタッチペン。
      when 帰る: 次の連休に、一泊で帰るつもり。
      what 好物 甘い 和菓子 あんこ: ばあちゃんは、あんこなら何でも喜ぶ。
      勝つ 自信 手加減: 勝率は二割かな。手加減はされる側。
    example: 遊びながらつまめる一口ようかんはどう？甘いものは好きかな？
    why_ja: 対決の場面に合う品を提案し、好みを確かめています。
    why_en: It suggests a gift that suits the match and checks her taste.
- key: anime-finale
  position: middle
  topic: アニメの最終回
  beats:
  - line: 毎週追ってた深夜アニメが終わっちゃってさ。心のデータが一個消えた感じなんよ。
    feeling: bad
    answers:
      what which アニメ 話 内容: 引退した魔王が、弁当屋をやる話。
      how 最終回 最後 泣く: 最終回は神だった。バスタオルで泣いた。
      続編 続き 二期: 続編の発表はまだ。毎日祈ってる。
      who キャラ 推し: 推しは配達係のガイコツ。働き者なんよ。
    example: 毎週の楽しみがなくなると寂しいよね。どんな話だったの？
    why_ja: 寂しさに寄り添い、作品を語るきっかけを渡しています。
    why_en: It meets his sense of loss and lets him talk about the show.
  - line: アニメの感想を初めて手紙で送ったら、制作会社からお礼のはがきが届いたんよ！
    feeling: good
    answers:
      what 書く はがき 内容: 手描きの絵と「励みになります」の一言。
      many long 枚 手紙 長い: 便せん九枚。これでも半分に削った。
      where 飾る 宝物 保管: 額に入れて、日の当たらない壁に飾った。
      why 送る きっかけ: あの作品のおかげで、残業を乗り切れたから。
    example: すごい、気持ちが届いたんだね！一生の宝物じゃん。どこに飾ったの？
    why_ja: 返事の価値を一緒に喜び、その後を聞いています。
    why_en: It celebrates what the card means and asks where it lives now.
  - line: 好きって、作った人にちゃんと言うべきなんだな。…なんか今の俺、最終回っぽくて恥ずい。
    feeling: neutral
    answers:
      who 次 ほか 伝える: 次は、ラーメン屋の大将に伝えたい。
      why 恥ずかしい 照れる: 真面目な顔は、十秒しかもたないんよ。
      仕事 自分 言う 経験: 俺も仕事で「便利」って言われた日は覚えてる。
      how 手紙 書く コツ: 好きな場面を一個書くだけで、十分だと思う。
    example: 照れなくていいよ、名言だった！私も好きな作家に手紙を書こうかな。
    why_ja: 照れを受け止め、自分も影響されたと伝えています。
    why_en: It eases his embarrassment by showing his words had an effect.
- key: lost-part
  position: middle
  topic: プラモデルの部品
  beats:
  - line: プラモデルが完成する直前に、米粒サイズの部品を床に飛ばしたんよ。詰んだ。
    feeling: bad
    answers:
      what which 部品 パーツ プラモデル: ロボットの角。ないと、ただの丸顔なんよ。
      long 探す 時間: 二時間、床にほっぺたつけて探した。
      why how 飛ぶ: ピンセットでつまんだら、ピンって旅立った。
      見つかる ある 予備: まだ行方不明。予備も入ってない。
    example: あと少しだったのに、それはつらい！どの部品だったの？
    why_ja: 完成直前の悔しさに共感し、状況を聞いています。
    why_en: It feels the so-close frustration and asks which part it was.
  - line: 部品を探して家具を全部どかしたら、なくしたイヤホンと千円札が出てきた。宝箱かよ。
    feeling: good
    answers:
      where 出る 場所: 両方ベッドの下。ほこりが門番してた。
      what 千円 使う 買う: 千円は、その日のうちにラーメンになった。
      when long イヤホン なくす: イヤホンは半年ぶり。もう新しいの買ってた。
      部品 肝心 見つかる: 肝心の部品だけは、出てこなかった。
    example: 思わぬごほうびだね！掃除までできたし。千円は何に使うの？
    why_ja: よかった点を一つ足して、楽しい質問をしています。
    why_en: It adds another silver lining and asks a fun question.
  - line: プラモは結局、欠けたとこを焦がした色に塗って、歴戦の勇者ってことにした。
    feeling: neutral
    answers:
      how 出来 見た目 かっこいい 塗る: 正直、箱の見本よりかっこよくなった。
      what 設定 物語: 仲間をかばって角を失った、という設定。
      写真 見る 見せる: 写真なら八十枚ある。全部ほぼ同じ角度。
      where 飾る 置く: 机の特等席で、俺の仕事を見張ってる。
    example: 失敗を物語に変えるの、うまいなあ！見てみたい。写真ある？
    why_ja: 工夫をほめ、作品を見たい気持ちを示しています。
    why_en: It praises his inventiveness and asks to see the result.
- key: hair-salon
  position: middle
  topic: 初めての美容院
  beats:
  - line: 妹に言われて、初めておしゃれな美容院に行ったんよ。入り口からもうボスの城だった。
    feeling: awkward
    answers:
      where 場所 店: 表参道。ガラス張りで、隠れる場所がない。
      how 注文 頼む 髪型: 妹が書いた注文を、呪文みたいに読み上げた。
      price 値段 高い: 七千円。ゲーム一本分を頭に使った。
      why 妹 言う: 「その髪、初期設定のままだよ」って言われた。
    example: おしゃれな店って緊張するよね。よく入った！どうやって注文したの？
    why_ja: 緊張に共感して勇気をほめ、続きを促しています。
    why_en: It relates to the nerves, praises his courage and prompts the story.
  - line: 美容師さんがまさかのレトロゲーム好きでさ。語りすぎて、予定より三センチ短くなったw
    feeling: good
    answers:
      why how 分かる 気づく きっかけ: 俺のかばんのキーホルダーに気づいてくれた。
      what 話す ゲーム: 昔のゲームの、理不尽な落とし穴の話。
      また 次 通う 予約: 次の予約もした。話の続きがあるからね。
      who 美容師 人: 金髪のお兄さん。見た目で怖がってごめんって感じ。
    example: 盛り上がった分だけ短くなったんだ！いい出会いだね。また行くの？
    why_ja: オチを楽しみ、出会いを喜んで次を聞いています。
    why_en: It enjoys the punchline and asks whether he will go back.
  - line: なのに家で髪をセットすると、全然再現できないんよ。どう見ても寝ぐせなんだが。
    feeling: bad
    answers:
      what ワックス 使う: 店でワックスは買った。装備しても使えてない。
      long 時間 練習: 毎朝十五分かけて、寝起きに戻してる。
      how 妹 周り 反応 言う: 妹に写真を送ったら「強風」とだけ返ってきた。
      教わる 教える 聞く 動画: 「くしゃっと」って教わった。数値で言ってほしい。
    example: あるある、お店の魔法って一日で解けるよね。やり方は教わった？
    why_ja: 誰にでもあることだと安心させ、助けを探っています。
    why_en: It reassures him it happens to everyone and looks for a fix.
- key: fried-rice
  position: middle
  topic: 自炊修行
  beats:
  - line: チャーハンのレシピの「塩少々」が分からなくて、海みたいな味になったんだが。
    feeling: bad
    answers:
      many 塩 量 入れる: 大さじ一杯。俺の中では少々だった。
      how 食べる 味 全部: 白いご飯のおかずにして、完食した。
      why 自炊 料理 作る: 趣味に使いすぎて、外食する金が尽きたんよ。
      what 具 材料: 卵とねぎとハム。素材に罪はない。
    example: 「少々」って不親切だよね！海の味は笑ったけど、全部食べたの？
    why_ja: つまずきに味方してから、結末を聞いています。
    why_en: It sides with him against the recipe and asks how it ended.
  - line: 母さんにチャーハンの分量を聞いたら「いい感じに」だって。達人は説明書を残さないんよ。
    feeling: neutral
    answers:
      how 母 お母さん 味 上手: 母さんのは毎回同じ味。計ってないのに謎。
      what 隠し味 コツ 違う: 最後にしょうゆを焦がすらしい。量は不明。
      動画 撮る 見る 習う 教わる: 今度帰ったら、手元を撮らせてもらうわ。
      得意 ほか 料理: 母さんの最強技は、から揚げだね。
    example: 長年の勘ってすごいよね。作るところを動画に撮らせてもらったら？
    why_ja: 母親の腕を認め、現実的な方法を提案しています。
    why_en: It respects her skill and offers a practical way to learn it.
  - line: そろそろ料理の技を増やしたいんよ。レベル1でも失敗しないメニューって何かある？
    feeling: question
    answers:
      back: 俺が確実に勝てるのは、冷ややっこだけ。
      what 道具 鍋 フライパン レンジ: 装備はフライパン一個と電子レンジ。
      包丁 切る: 包丁は使える。玉ねぎ一個に十分かかるけど。
      肉 野菜 豚肉 もやし: 肉も野菜も好き。しいたけ以外なら歓迎。
    example: 豚肉ともやしのレンジ蒸し！味は後でポン酢だから安心。レンジある？
    why_ja: 味つけの失敗を踏まえた、簡単な料理を勧めています。
    why_en: It picks a dish that avoids his weak point, seasoning.
- key: online-friend
  position: middle
  topic: ゲーム仲間と初対面
  beats:
  - line: 五年間ネットで一緒に戦ってたゲーム仲間と、この前初めて会ったんよ。
    feeling: good
    answers:
      where 場所 会う: 秋葉原の喫茶店。仲間四人で集まった。
      how 緊張 感じ 気持ち: 緊張しすぎて、一時間前に着いた。
      what which ゲーム: みんなで巨大な怪物を倒すRPG。
      why きっかけ: チームの五周年記念で、集まることになった。
    example: 五年越しの初対面ってドラマみたい！会う前、緊張しなかった？
    why_ja: 五年の重みに反応し、そのときの気持ちを聞いています。
    why_en: It reacts to the five years and asks how he felt.
  - line: いつも真っ先に敵に突っ込む仲間の正体、六十八歳の元校長先生だったんだが。
    feeling: neutral
    answers:
      how 人 感じ 雰囲気 実際: すごく上品な紳士。おせんべいまでくれた。
      why 突っ込む 始める: 四十年我慢したから、暴れたいんだって。
      敬語 タメ口 呼ぶ: 敬語にしたら「水くさい」って叱られた。
      気づく 知る 予想: 全然気づかなかった。あいさつが長いとは思ってた。
    example: まさかの校長先生！ギャップがすごいね。思わず敬語になった？
    why_ja: 意外さに驚き、場面を想像した質問をしています。
    why_en: It enjoys the twist and asks a question that pictures the scene.
  - line: 年が四十以上離れてても相棒になれるの、ゲームのいちばん好きなとこかもしれん。
    feeling: neutral
    answers:
      when また 次 会う: 次は半年後に、みんなで温泉に行く予定。
      what 話す 相談: 攻略の話が九割、人生相談が一割。
      why 仲良く 相棒: 同じ敵に百回負けると、年とか関係なくなる。
      将来 続ける 老後: 俺も七十になっても、現役でいたいね。
    example: 好きなものが同じなら年は関係ないんだね。うらやましい！また会うの？
    why_ja: 考えを自分の言葉で受け止め、今後を聞いています。
    why_en: It restates his point warmly and asks about the next meeting.
- key: own-game
  position: middle
  topic: 自作のRPG
  beats:
  - line: 実はこっそり自分のRPGを作ってるんだが、二年かけてまだ最初の村なんよ。
    feeling: awkward
    answers:
      why 進む かかる: 村人全員に、人生の設定をつけちゃったんよ。
      what how 話 内容 ストーリー ゲーム: 勇者の忘れ物を届けに行く、宿屋の息子の話。
      when 完成: このペースだと、完成は俺が六十のとき。
      who 一人 絵 音楽: 絵も音楽も一人で作ってる。
    example: 二年も続けてるのがすごいよ！こだわりの村なんだね。どんな話？
    why_ja: 遅さではなく継続をほめて、内容を聞いています。
    why_en: It praises the persistence over the pace and asks about the story.
  - line: 作りかけのゲームを妹に遊ばせたら、一言「続きは」って。あの辛口の妹がだよ。
    feeling: good
    answers:
      long 遊ぶ 時間: 十分で終わる内容を、一時間遊んでた。
      what where 気に入る 面白い: 毎回違う言い訳をする門番が、ツボだったらしい。
      how うれしい 気持ち やる気: うれしくて、その晩に橋を一本作った。
      遊ぶ 私 試す やる: 遊んでくれるなら送るよ。手が震えるけど。
    example: それ最高のほめ言葉じゃん！私も遊びたいな。どこが気に入ったって？
    why_ja: 一言の価値を認め、自分の興味も伝えています。
    why_en: It recognises the compliment and adds the player's own interest.
  - line: 俺のRPGに村人として出てほしいんだが、何屋さんをやりたい？
    feeling: question
    answers:
      back: 俺は井戸の横で、同じことしか言わない男の役。
      what which 店 空く ほか: 武器屋と宿屋以外は、全部空いてるよ。
      セリフ 台詞 決める: セリフも決めていいよ。三十文字までね。
      強い 戦う 仲間 回復 効果: 特別に、すごい回復効果をつけとくわ。
    example: いいの？じゃあパン屋がいい！食べたら全回復するパンも置ける？
    why_ja: 喜んで役を選び、アイデアを一つ足しています。
    why_en: It gladly picks a role and builds on his game with an idea.
- key: close-save
  position: closing
  topic: 今日はここでセーブ
  beats:
  - line: やば、もうこんな時間か。今日はここでセーブしとこう。続きはまた今度な！
    feeling: good
    answers:
      when 次 今度 会う: 来週ならだいたい空いてるよ。
      what where 用事 帰る 予定: 帰って洗濯。着る服の在庫がゼロなんよ。
    example: セーブ完了！楽しくてあっという間だったね。次はいつ会える？
    why_ja: たとえに乗って楽しさを伝え、次の約束につなげています。
    why_en: It joins the metaphor, says it was fun and sets up next time.
- key: close-healed
  position: closing
  topic: 元気をもらったお礼
  beats:
  - line: そろそろ行くわ。話してたらガチで回復した。宿屋より効くんだが。
    feeling: good
    answers:
      where what 行く 予定 これから: スーパーに寄って、食料を補給して帰る。
      when また 次 話す: また体力が減ったころに連絡するわ。
    example: こっちこそ元気出たよ！宿代は無料だから、いつでも来てね。
    why_ja: お礼を返し、「宿屋」の冗談で次に誘っています。
    why_en: It returns the thanks and uses his inn joke to invite him back.
- key: close-talked-much
  position: closing
  topic: しゃべりすぎの反省
  beats:
  - line: 帰る前に謝っとく。今日も俺ばっか早口でしゃべったよな。次は聞き役やるわ。
    feeling: awkward
    answers:
      when 次 今度: 次の休みにでも。相づちの練習しとく。
      本当 できる 聞く 黙る: 五分は黙れる。それ以上は未検証。
    example: 謝らないで、聞いてて楽しかったよ！次は私も話をためておくね。
    why_ja: 不安を打ち消し、次の楽しみを作っています。
    why_en: It lifts his worry and gives him something to look forward to.
- key: close-next-quest
  position: closing
  topic: 次の約束
  beats:
  - line: 電車の時間だから落ちるわ、じゃなくて帰るわw 次はどこ集合にする？
    feeling: question
    answers:
      back where: 俺は池袋だと助かる。迷わず行けるから。
      when 空く 都合: 土曜の午後なら、確実に起きてる。
    example: 池袋でご飯はどう？今日は楽しかった、気をつけて帰ってね！
    why_ja: 場所を具体的に提案し、気づかいで締めています。
    why_en: It proposes a place and ends with a caring goodbye.
