- key: crow
  position: opening
  topic: カラスの会釈
  beats:
  - line: どうも。今、カラスに会釈された。
    feeling: neutral
    answers:
      返す 会釈 挨拶 how: 返した。向こうが先輩に見えた。
      where 場所 知り合い: 角の電柱。顔見知りではある。
    example: 黒い服だから仲間だと思われたのかも。ちゃんと会釈は返した？
    why_ja: 突飛な話を疑わず、理由を想像して乗っています。
    why_en: It accepts the odd premise and offers a playful reason.

- key: alibi
  position: opening
  topic: アリバイ
  beats:
  - line: やあ。昨夜九時、どこにいた？
    feeling: question
    answers:
      back 自分 アリバイ: 私は銭湯。証人は番台。
      why what 事件 理由: 事件はない。一度、言ってみたかった。
    example: 家でお風呂に入ってました、刑事さん。いったい何の事件ですか？
    why_ja: 取り調べごっこにすぐ乗り、役で聞き返しています。
    why_en: It jumps into the interrogation game and asks back in character.

- key: socks
  position: opening
  topic: 左右違う靴下
  beats:
  - line: どうも。靴下が左右違う。どっちも黒だけど。
    feeling: awkward
    answers:
      how 違う 分かる: 右のほうが、少し年上。
      when 気づく: 電車の中。以来、落ち着かない。
    example: それは本人しか解けない間違い探しだね。どうやって気づいたの？
    why_ja: 小さな違和感をたとえで受け、話を促しています。
    why_en: It meets a tiny worry with an apt image and asks for more.

- key: no-preface
  position: opening
  topic: 前置きなし
  beats:
  - line: 挨拶は省略。好きな句読点は？
    feeling: question
    answers:
      back 好き 句読点: 私は句点。終われるから。
      why 省略 挨拶 理由: 三文字以上の挨拶は、疲れる。
    example: 読点かな。まだ話が続く感じがして好き。そっちは句点派？
    why_ja: 即答に理由を添え、相手の好みも予想しています。
    why_en: It answers at once with a reason and guesses her preference.

- key: jellyfish
  position: middle
  topic: クラゲの来世
  beats:
  - line: 来世はクラゲ。もう決めた。
    feeling: neutral
    answers:
      why 理由 魅力: 脳がない。反省会もない。
      where 海 水族館: 水族館勤務を希望。海は広すぎる。
    example: 漂ってるだけで褒められるの、いいよね。海と水族館、どこ希望？
    why_ja: 夢に共感し、具体的な選択肢で話を進めています。
    why_en: It buys into the dream and moves it on with a concrete choice.

- key: fridge
  position: middle
  topic: 冷蔵庫のため息
  beats:
  - line: 冷蔵庫が、ため息をつく。私より深い。
    feeling: bad
    answers:
      when 夜 音: 夜中の二時。開けると黙る。
      long 使う 古い 年: 十年目。上京からの付き合い。
    example: 休みなしで働いてるもんね。もうどのくらい使ってるの？
    why_ja: 冷蔵庫を人のようにねぎらい、自然な質問につなげています。
    why_en: It sympathises with the fridge and follows with a natural question.

- key: island
  position: middle
  topic: 無人島の一冊
  beats:
  - line: 無人島に一冊。何を持っていく？
    feeling: question
    answers:
      back 本 自分: 私は辞書。枕にもなる。
      why 理由 一冊: 本の選び方で、だいたい人が分かる。
    example: 食べられる草の図鑑。まず生き延びたいからね。そっちは？
    why_ja: すぐに一冊を決め、短い理由をつけて返しています。
    why_en: It picks quickly, gives a short reason and asks back.

- key: auto-door
  position: middle
  topic: 自動ドア
  beats:
  - line: 自動ドアに、無視された。三回。
    feeling: bad
    answers:
      where 店 場所: 図書館。気配を消しすぎた。
      how 入る 開く: 後ろから来た鳩で、開いた。
    example: 三回は傷つくね。忍者の才能があるよ。結局どうやって入ったの？
    why_ja: 共感してから才能に言い換え、結末を聞いています。
    why_en: It sympathises, recasts it as a talent and asks how it ended.

- key: nu
  position: middle
  topic: ひらがなの「ぬ」
  beats:
  - line: 「ぬ」を見すぎた。もう猫にしか見えない。
    feeling: neutral
    answers:
      where how 猫 しっぽ 見える: 最後の丸が、しっぽ。
      ほか 他 字 め ね: 「め」は、しっぽをしまった猫。
    example: 言われたら丸まった猫に見えてきた。じゃあ「め」は何になるの？
    why_ja: 同じ見方を試し、似た字で遊びを広げています。
    why_en: It tries on her way of seeing and extends the game.

- key: pudding-bath
  position: middle
  topic: 浴槽のプリン
  beats:
  - line: 浴槽一杯のプリン、卵は千二百個。計算した。
    feeling: neutral
    answers:
      why 計算 理由: 眠れなかった。羊よりはかどる。
      作る 食べる 本当: 作らない。自重で崩れる。……残念。
    example: 計算するくらい本気なんだ。作るなら呼んで。どうして調べたの？
    why_ja: 数字の裏の情熱を拾い、参加を申し出ています。
    why_en: It spots the passion behind the sum and volunteers to join.

- key: cat-salary
  position: middle
  topic: 猫の就職
  beats:
  - line: うちの猫を働かせたい。何が向いてる？
    feeling: question
    answers:
      back 自分 案: 私の案は、文鎮。
      what 特技 得意: 大事な紙の上に、正確に座る。
    example: 布団の品質検査はどう？寝るだけで出世できそう。特技は何？
    why_ja: 猫らしさを生かした案を出し、情報を求めています。
    why_en: It proposes a job that suits a cat and asks for its skills.

- key: tea-stalk
  position: middle
  topic: 茶柱
  beats:
  - line: 茶柱が立った。コーヒーなのに。
    feeling: good
    answers:
      what 正体 茶柱: 正体は不明。調べない勇気。
      飲む いいこと 運: よけて飲んだ。運だけもらった。
    example: 縁起がいいのか事件なのか迷うね。それ、結局飲んだの？
    why_ja: おかしな点に軽くつっこみ、その後を聞いています。
    why_en: It points out the absurdity lightly and asks what she did.

- key: ghost
  position: middle
  topic: 幽霊への質問
  beats:
  - line: 幽霊が出たら、最初に何を聞く？
    feeling: question
    answers:
      back 聞く 自分: 私は、家賃を折半できるか。
      怖い 見る 信じる: 怖くはない。静かな同居人は歓迎。
    example: 壁を抜けるとき痛くないのか聞きたい。ずっと気になってて。そっちは？
    why_ja: 意外で具体的な答えを出し、相手にも振っています。
    why_en: It gives a surprising, specific answer and passes the turn.

- key: snowman
  position: middle
  topic: 冷凍庫の雪だるま
  beats:
  - line: 冷凍庫に、雪だるまがいる。三年目。
    feeling: neutral
    answers:
      why 理由 捨てる: 目をつけたら、捨てられなくなった。
      how 大きさ 元気 様子: 卵くらい。少し痩せた。
    example: 三年もいたら、もう家族だね。今も元気にしてるの？
    why_ja: 捨てられない優しさをくみ、家族のように尋ねています。
    why_en: It senses her attachment and asks after it like a relative.

- key: hiccup
  position: middle
  topic: しゃっくり
  beats:
  - line: しゃっくりが止まらない。驚かせて。
    feeling: bad
    answers:
      long when 続く: 二時間。真顔で跳ねてる。
      止まる 効く 驚く: ……止まった。今ので。
      水 息 試す: 水は試した。おなかが重いだけ。
    example: さっき送った書類、表紙に誤字があったよ。……どう、止まった？
    why_ja: 相手が一番驚くことを選び、すぐ実行しています。
    why_en: It picks the one thing that would startle a proofreader.

- key: eight-arms
  position: middle
  topic: 八本の腕
  beats:
  - line: 腕が八本あったら、何に使う？
    feeling: question
    answers:
      back 自分 使う: 私は二本で読書。六本で猫をなでる。
      why 理由 タコ: タコを見てたら、うらやましくなった。
    example: 寝たまま家事を全部やりたい。でも袖を通すだけで遅刻しそう。
    why_ja: 願望に自分で落ちをつけ、返しやすくしています。
    why_en: It adds its own punchline, giving her something to react to.

- key: taiyaki
  position: middle
  topic: たい焼きの視線
  beats:
  - line: たい焼きと目が合った。食べられない。
    feeling: bad
    answers:
      how 食べる どうする: 紙で目隠しして、しっぽからいく予定。
      what 中身 味 あん: つぶあん。冷めていく。
    example: 情が移るの早いね。目を閉じてもらうわけにもいかないし、どうするの？
    why_ja: 優しさを軽くからかい、一緒に困っています。
    why_en: It teases her soft heart and shares the dilemma.

- key: elevator
  position: middle
  topic: エレベーターの閉ボタン
  beats:
  - line: 「開」と「閉」を間違えた。部長をはさんだ。
    feeling: awkward
    answers:
      大丈夫 部長 怒る けが: 無事。「おはよう」の途中だった。
      how 謝る その後: 謝った。七階まで、二人きり。
    example: 助けようとしたのに、それは気まずいね。部長は大丈夫だった？
    why_ja: 善意だったことをくみ取り、相手の無事を聞いています。
    why_en: It recognises the good intention and asks if he was all right.

- key: moon
  position: middle
  topic: 月の尾行
  beats:
  - line: 月に尾行されてる。二十八年間。
    feeling: neutral
    answers:
      why 理由 心当たり 目的: 心当たりはない。団子は食べたけど。
      逃げる まく how: 地下鉄でまいた。出口で待ってた。
    example: 奇遇だね、私もつけられてる。複数犯かも。心当たりはある？
    why_ja: 同じ設定に入り、推理ものの言葉で広げています。
    why_en: It joins the premise and builds on it in detective terms.

- key: rice-ball
  position: middle
  topic: おにぎりの具
  beats:
  - line: おにぎりの具、一生ひとつなら？
    feeling: question
    answers:
      back 具 自分: 私は筋子。北の人間だから。
      塩 なし 変える: 塩むすびも認める。変更は不可。
    example: 鮭。毎日会っても疲れない友達みたいだから。そっちは何にする？
    why_ja: たとえで理由を伝え、同じ質問を返しています。
    why_en: It explains the choice with an image and returns the question.

- key: cactus
  position: middle
  topic: サボテン
  beats:
  - line: サボテンを枯らした。構いすぎで。
    feeling: bad
    answers:
      how 水 世話 構う: 毎日、水をやった。喉が渇いて見えた。
      名前 what: 名前は、とげ夫。短い付き合いだった。
    example: 大事にしすぎたんだね、それは切ない。名前もつけてたの？
    why_ja: 失敗を愛情の結果として受け止めています。
    why_en: It treats the failure as a result of too much love.

- key: fortune
  position: middle
  topic: おみくじの誤字
  beats:
  - line: おみくじに誤字を見つけた。実質、大吉。
    feeling: good
    answers:
      what 誤字 間違い: 「待ち人、来る」が「持ち人」。
      結果 本当 運勢: 本当は末吉。
    example: 運を実力で上げる人、初めて見た。どんな誤字だったの？
    why_ja: 独特の喜び方を褒め、発見の中身を聞いています。
    why_en: It admires her way of making luck and asks about the find.

- key: invisible
  position: middle
  topic: 透明人間
  beats:
  - line: 一日だけ透明になれる。どこへ行く？
    feeling: question
    answers:
      back 自分 行く: 私は閉館後の水族館。
      why 理由 透明: 普段から半透明だから、興味がある。
    example: 動物園のパンダの隣で昼寝したい。見られる側の気分も分かりそう。
    why_ja: 絵が浮かぶ答えで、相手の想像を誘っています。
    why_en: It gives a vivid answer that invites her to imagine it too.

- key: bookmark
  position: middle
  topic: しおりの代わり
  beats:
  - line: しおりがなくて、のりをはさんだ。焼きのり。
    feeling: awkward
    answers:
      本 大丈夫 匂い how: 本は無事。三章だけ、磯の香り。
      食べる のり その後: 読み終えてから、食べた。
    example: 薄さは完璧だけど、おなかがすく本になりそう。そののりは食べたの？
    why_ja: よい点を一つ認めてから、気になる続きを聞いています。
    why_en: It grants the one merit of the idea and asks the obvious question.

- key: pigeon
  position: middle
  topic: 鳩の首
  beats:
  - line: 鳩の歩き方を試した。酔う。
    feeling: neutral
    answers:
      why 理由 試す: 景色がどう見えるか、知りたかった。
      where 場所 見る 人: 公園で。鳩には見られた。
    example: 真顔でやってる姿を想像しちゃった。まさか外で？どこで試したの？
    why_ja: 想像した反応を素直に伝え、状況を聞いています。
    why_en: It shares the picture she conjured up and asks for the setting.

- key: password
  position: middle
  topic: 秘密の質問
  beats:
  - line: 秘密の質問に答えられない。私は誰。
    feeling: bad
    answers:
      what 質問 内容: 「好きな食べ物」。見栄を張ったらしい。
      how 入る ログイン 解決: 三回外して、締め出された。
    example: 過去の自分って一番手ごわいよね。何ていう質問だったの？
    why_ja: よくある困り事として共感し、一緒に考えようとしています。
    why_en: It relates to a familiar problem and offers to puzzle it out.

- key: hibernate
  position: middle
  topic: 冬眠の制度
  beats:
  - line: 冬眠休暇があったら、取る？
    feeling: question
    answers:
      back 取る 自分: 私は取る。猫と交代で寝返りを打つ。
      long 期間 給料: 三か月。有給で。
    example: 絶対取る。前の月に好きなだけ食べられるのも最高。期間はどのくらい？
    why_ja: 即答し、制度の細部を一緒に考えています。
    why_en: It says yes at once and helps flesh out the policy.

- key: eraser
  position: middle
  topic: 消しゴムの最期
  beats:
  - line: 消しゴムを、最後まで使い切った。人生初。
    feeling: good
    answers:
      how 最後 気持ち: 最後は米粒。消しかすと区別がつかなかった。
      long 期間 かかる: 二年四か月。いい同僚だった。
    example: それは偉業だよ、普通は先に行方不明になる。最後はどうなるの？
    why_ja: 小さな達成を大きく祝い、当事者だけが知ることを聞いています。
    why_en: It celebrates a tiny feat and asks what only she would know.

- key: penguin-knee
  position: middle
  topic: ペンギンのひざ
  beats:
  - line: ペンギンは、ずっと空気椅子。骨格が。
    feeling: neutral
    answers:
      本当 ひざ 膝 骨 how: ひざを曲げたまま、羽毛の中に隠してる。
      疲れる 大変 つらい: 平気らしい。顔に出ないだけかも。
    example: あの涼しい顔で筋トレしてたの？尊敬する。疲れないのかな。
    why_ja: 豆知識に驚き、素朴な疑問で続けています。
    why_en: It reacts to the trivia with surprise and a simple wonder.

- key: vending
  position: middle
  topic: 自販機の当たり
  beats:
  - line: 自販機で当たった。焦って、おしるこを押した。
    feeling: awkward
    answers:
      飲む 味 おいしい: 飲んだ。……悪くなかった。
      what 本当 欲しい 押す: 本当は水。残り三秒で、指が裏切った。
    example: あの制限時間は焦るよね。指が本音を出したのかも。おいしかった？
    why_ja: 焦りに共感し、隠れた甘党ぶりを軽くつついています。
    why_en: It relates to the panic and gently pokes at her sweet tooth.

- key: dream-subtitle
  position: middle
  topic: 夢の字幕
  beats:
  - line: 夢に字幕がついてた。直してたら、朝。
    feeling: bad
    answers:
      what how 夢 内容: 内容は見てない。字幕で手一杯。
      many 誤字 間違い: 十二か所。作ったのは私の脳。
    example: 寝てる間まで残業、お疲れさま。誤字はいくつあったの？
    why_ja: 夢を仕事に見立ててねぎらい、成果を聞いています。
    why_en: It treats the dream as overtime and asks for the results.

- key: new-weekday
  position: middle
  topic: 曜日の新設
  beats:
  - line: 曜日を一つ増やせる。名前は？
    feeling: question
    answers:
      back 名前 自分: 私は猫曜日。全員、何もしない。
      where when 間 入れる: 入れるなら、日曜と月曜の間。
    example: 寝曜日。目覚ましを鳴らしたら罰金の日にする。どこに入れようか？
    why_ja: 名前に決まりを足し、共同の企画にしています。
    why_en: It adds a rule to the name and makes it a joint project.

- key: shirataki
  position: middle
  topic: しらたきの結び目
  beats:
  - line: しらたきを結ぶ人に、お礼を言いたい。
    feeling: neutral
    answers:
      why 理由 お礼: 誰も見てないのに、毎回きれい。
      who 人 機械 結ぶ: 手作業も多いらしい。会ったことはない。
    example: 考えたこともなかった。見えない仕事に気づくの、いいね。誰が結んでるの？
    why_ja: 目のつけどころを褒め、同じ疑問を共有しています。
    why_en: It praises her eye for unseen work and shares the curiosity.

- key: robot
  position: middle
  topic: ロボットの疑い
  beats:
  - line: 「ロボットではありません」の確認に、落ちた。
    feeling: bad
    answers:
      why 理由 原因: 信号機の柱を含むか、考えすぎた。
      many 回 結局: 五回。少し、自信がなくなった。
    example: 大丈夫、ロボットはそんなに落ち込まないよ。何回落ちたの？
    why_ja: 落ち込む姿こそ人間らしいと、笑いで励ましています。
    why_en: It comforts her by noting that no robot would take it so hard.

- key: alien
  position: middle
  topic: 宇宙人の案内
  beats:
  - line: 宇宙人を一か所だけ案内する。どこ？
    feeling: question
    answers:
      back 自分 案内: 私は銭湯。争う気がなくなる。
      how who 宇宙人: 無口で、滞在は二時間。足は三本。
    example: 回転寿司。回る円盤を見たら、故郷を思い出して和みそう。
    why_ja: 宇宙人の立場で理由を考え、落ちをつけています。
    why_en: It thinks from the alien's point of view and lands a joke.

- key: box
  position: middle
  topic: 段ボールの先客
  beats:
  - line: 猫の箱に入ってみた。抜けるのに五分。
    feeling: awkward
    answers:
      why 理由 入る: あまりに幸せそうだったから。
      how 居心地 感想 落ち着く: 落ち着いた。猫は正しい。
      猫 反応: 猫は、外から見てた。無言で。
    example: 無事に出られてよかった。それで、肝心の居心地はどうだった？
    why_ja: 無事を喜び、相手が語りたい感想を聞いています。
    why_en: It is glad she escaped and asks for the verdict she wants to give.

- key: battery
  position: closing
  topic: 電池切れ
  beats:
  - line: 電池が切れる。私の。あと一言、どうぞ。
    feeling: neutral
    answers:
      how 充電 回復: 猫を腹にのせて、八時間。
      when また 次: 満タンになったら、連絡する。
    example: 最後の一パーセントまでありがとう。ゆっくり充電して、また話そう。
    why_ja: 電池のたとえを引き継いで、ねぎらっています。
    why_en: It carries on her battery image to thank her.

- key: no-foreshadow
  position: closing
  topic: 伏線のない会話
  beats:
  - line: 以上。伏線は、一つも回収しない。
    feeling: neutral
    answers:
      続き 続編 次 when: 続編は未定。要望があれば。
      意味 伏線 why: 全部、思いついた順。意味はない。
    example: 謎だらけなのに面白かったよ。これは続編を期待していい？
    why_ja: 脈絡のなさを楽しんだと伝え、次を求めています。
    why_en: It says the randomness was fun and asks for a sequel.

- key: title
  position: closing
  topic: 今日の題名
  beats:
  - line: 帰る。今日の会話に、題名をつけて。
    feeling: question
    answers:
      back 題名 自分: 私の案は「落丁」。
      why 理由 日記: 日記に書く。一行だけ。
    example: 「各駅脱線」でどう？行き先は不明だけど、楽しい旅だったよ。
    why_ja: 会話全体を一言にまとめ、楽しさも伝えています。
    why_en: It sums up the talk in a phrase and says it was fun.

- key: kept-up
  position: closing
  topic: 最後までいた人
  beats:
  - line: 終わり。最後までついてきた人、初めて。
    feeling: good
    answers:
      ほか 他 普通 いつも: 普通は、三つ目で電話がかかってくる。
      また 次 when: 次も呼ぶ。話題は、ためておく。
    example: 初の完走者とは光栄だな。息は切れたけど楽しかった。また呼んでね。
    why_ja: 控えめな称賛を喜び、また話したいと伝えています。
    why_en: It enjoys her understated praise and asks to be invited again.
