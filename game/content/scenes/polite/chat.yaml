- key: early-arrival
  position: opening
  topic: 待ち合わせ
  beats:
  - line: お疲れさまです。遅れないように家を出たら、四十分前に着いてしまいました。
    feeling: neutral
    answers:
      what how 待つ 過ごす 暇: 周辺を三周して、非常口を確認していました。
      why 早い 理由: 電車が二回止まる想定で出発したためです。
      いつも 毎回 普段: 普段は二十分前です。楽しみで早まりました。
    example: 四十分も！お待たせしました。待っている間、何をしていたんですか？
    why_ja: 数字に驚いて気づかい、待ち時間の話へつなげています。
    why_en: It reacts to the number, shows consideration, and asks about the wait.

- key: days-since
  position: opening
  topic: 近況
  beats:
  - line: お久しぶりです。手帳によると二十三日ぶりですが、お変わりありませんか？
    feeling: question
    answers:
      back 元気 最近 変わる: 僕は元気です。体重も二百グラムしか違いません。
      why 手帳 数える 記録 書く: 人と会えた日は、手帳に丸をつけています。
    example: 数えてくれていたんですね！おかげさまで元気です。そちらはどうですか？
    why_ja: 覚えていてくれたことを喜び、答えてから聞き返しています。
    why_en: It enjoys being remembered, answers, and returns the question.

- key: three-reports
  position: opening
  topic: 報告事項
  beats:
  - line: お会いできてうれしいです。お話ししたいことを、箇条書きにしてきました。
    feeling: good
    answers:
      many long 項目 全部 件: 全部で十二項目です。これでも半分に絞りました。
      what which how 内容 話 最初: 良い知らせと悪い知らせが、ほぼ半々です。
      why 箇条書き メモ 準備: いつも帰り道で、言い忘れに気づくからです。
    example: 準備万端ですね、私も楽しみにしていました！全部で何項目あるんですか？
    why_ja: 会えた喜びを返し、相手の準備に興味を示しています。
    why_en: It returns the warmth and takes an interest in his preparation.

- key: score-today
  position: opening
  topic: 今の調子
  beats:
  - line: どうも、お元気そうですね。今の調子は、百点満点でいうと何点ですか？
    feeling: question
    answers:
      back 点 点数 調子: 僕は八十二点です。寝ぐせで少し引きました。
      why 理由 基準 採点: 「まあまあ」では、心配すべきか迷うからです。
    example: 会えたので十点上がって、九十点です！そちらは何点ですか？
    why_ja: 点数で答える遊びに乗り、会えたうれしさも伝えています。
    why_en: It plays along with the scoring and slips in pleasure at meeting.

- key: missing-yen
  position: middle
  topic: 家計簿の三円
  beats:
  - line: 先月の家計簿が、三円だけ合わないんです。気になって夢にまで出てきました。
    feeling: bad
    answers:
      why 原因 心当たり 理由: レシートは全部あるので、原因は不明です。
      long 時間 探す 調べる: 合計で六時間ほど調べました。
      how 夢 内容: 一円玉が三枚、坂を転がっていく夢でした。
      many 計算 確認 見直す: 七回計算して、七回とも三円ずれました。
      多い 少ない 足りる: 財布の中身のほうが、三円少ないんです。
    example: 三円だと、かえって気になりますよね。どのくらい調べたんですか？
    why_ja: 小さな額を笑わずに共感し、かけた手間を聞いています。
    why_en: It takes the tiny sum seriously and asks about his effort.
  - line: 三円を探して本棚を動かしたら、裏から祖母の昔のお年玉袋が出てきました。
    feeling: good
    answers:
      price 中身 入る 金額: 千円札が一枚、きれいに折って入っていました。
      when long 昔 頃: 僕が小学三年生のときのものです。
      what 手紙 書く メッセージ: 袋に「たまにはむだづかいしなさい」とありました。
      why 本棚 裏: 上京のとき挟んだ本から、落ちたようです。
      三円 見つかる: 肝心の三円は、今も行方不明です。
    example: 三円どころじゃない大発見ですね！袋には何か書いてありましたか？
    why_ja: 前の話と比べて一緒に喜び、思い出に話を広げています。
    why_en: It celebrates by comparing with the three yen, then opens up the memory.
  - line: 祖母のお年玉で、人生初のむだづかいをします。千円あったら、何に使いますか？
    feeling: question
    answers:
      back 候補 使う 買う: 僕の第一候補は、いちばん高い消しゴムです。
      why むだづかい 無駄遣い 理由: 祖母が、僕の節約ぶりを心配していたからです。
      when 予定: 来月の十日に、衝動買いをする予定です。
      家計簿 記録 書く: 家計簿には「祖母の指示」と記入します。
    example: 私なら大きなパフェを食べます！おばあさんも喜びますね。候補はありますか？
    why_ja: 具体的な案を出し、おばあさんへの思いにも触れています。
    why_en: It offers a concrete idea and honours his grandmother.

- key: shogi-child
  position: middle
  topic: 小学生との将棋
  beats:
  - line: 近所の将棋道場で、小学二年生に負けました。しかも、途中で励まされました。
    feeling: bad
    answers:
      what 言う 励ます 言葉: 「おじさん、あきらめないで」と言われました。
      why 敗因 原因 負ける: 守りを固めている間に、全部取られました。
      long 時間 対局: 十五分です。うち十四分は僕が考えていました。
      how who 強い 相手 子: 椅子から足が届かないのに、二段の子です。
      手加減 本気: 一切手加減せず、全力で負けました。
    example: 負けた上に励まされるのは、こたえますね。何と言われたんですか？
    why_ja: 二重のつらさを受け止め、気になる一言を聞いています。
    why_en: It acknowledges the double blow and asks for the telling detail.
  - line: 悔しかったので、その小学生に弟子入りしました。今は師匠とお呼びしています。
    feeling: neutral
    answers:
      how 指導 教える 厳しい: 「ここはドーンだよ」という、感覚的な指導です。
      price 月謝 お礼: 月謝の代わりに、九九の練習を聞いています。
      why 弟子 弟子入り 理由: 強い方に教わるのに、年齢は関係ありません。
      when many 稽古 練習 通う: 週に一回、師匠の宿題が終わってからです。
      親 保護者 許可: 親御さんには、菓子折りを持って挨拶しました。
    example: 年下に頭を下げられるのは格好いいですね。師匠の指導は厳しいですか？
    why_ja: 素直な姿勢をほめ、「師匠」という呼び方に乗っています。
    why_en: It praises his humility and adopts his word for the child.
  - line: 先日、将棋の師匠から折り紙のメダルをもらいました。「がんばったで賞」です。
    feeling: good
    answers:
      where 飾る 置く しまう: 額に入れて、簿記の合格証の上に飾りました。
      why 理由 受賞: 初めて、百手まで粘れたからだそうです。
      what how 色 メダル: 一枚しかない金色の紙で、折ってくれました。
      勝つ 勝てる 成績: 対局のほうは、現在十二連敗中です。
    example: 努力を見ていてくれたんですね、おめでとうございます！どこに飾りましたか？
    why_ja: メダルの意味をくみ取って祝い、その後を聞いています。
    why_en: It sees what the medal means, congratulates him, and follows up.

- key: discontinued-pen
  position: middle
  topic: 廃番のボールペン
  beats:
  - line: 十年使ってきたボールペンが、生産終了になりました。まだ心の整理がつきません。
    feeling: bad
    answers:
      how what 特徴 良い 書き心地: 数字の8が、どのペンよりきれいに書けるんです。
      why 理由 終了: 問い合わせたところ、部品の都合だそうです。
      many 予備 在庫 買いだめ 替え芯: 予備は三本だけで、もって一年半です。
      price 値段 高い: 一本百五十円ですが、代わりはありません。
    example: 十年の相棒とお別れはつらいですね。どんなところが良かったんですか？
    why_ja: ペンを「相棒」と呼び、愛着を語れるようにしています。
    why_en: Calling the pen a partner invites him to talk about his attachment.
  - line: ペンの会社にお礼の手紙を出したら、設計した方から直筆のお返事が届きました。
    feeling: good
    answers:
      what 返事 内容 書く: 「工夫に気づいた人は初めてです」とありました。
      many long 枚 便箋: 僕が八枚書いて、お返事は九枚でした。
      who how 設計 人: もうすぐ定年を迎える、技術者の方です。
      泣く うれしい 嬉しい 感動: 郵便受けの前で、少し泣いてしまいました。
    example: 作った方もうれしかったんでしょうね。お返事には何と書いてありましたか？
    why_ja: 手紙を受け取った側の気持ちを想像し、続きを促しています。
    why_en: It imagines the designer's feelings and asks to hear more.
  - line: 次のペンを探していますが、どうも浮気の気分です。長く使っている物はありますか？
    feeling: question
    answers:
      back ほか 他 愛用: 僕はほかに、小学校の定規を今も使っています。
      many 試す 試し書き: 四十本試しましたが、つい比べてしまいます。
      what which how 候補 条件 次: 条件は、細くて、にじまず、誠実なことです。
      why 浮気 気分: 筆箱の中から、見られている気がするんです。
    example: 欠けたマグカップを捨てられないので、分かります。もう何本試しましたか？
    why_ja: 自分の愛用品で共感を示し、ペン探しに話を戻しています。
    why_en: It empathises through a possession of its own, then returns to his search.

- key: unplanned-trip
  position: middle
  topic: 無計画の旅
  beats:
  - line: 妹に「たまには無計画に生きろ」と言われ、行き先を決めずに電車に乗ってみました。
    feeling: neutral
    answers:
      where 着く 行く 行き先 降りる: 終点まで降りられず、秩父に着きました。
      how 気分 感想 楽しい 不安: 最初の三駅は、手の汗が止まりませんでした。
      when 日: 先週です。決行日は二か月前に決めました。
      what 持つ 荷物 準備: 念のため、非常食と方位磁針は持ちました。
      who 一人 妹: 一人です。妹には一時間おきに報告しました。
    example: それは大冒険でしたね！結局、どこまで行ったんですか？
    why_ja: 本人には大きな挑戦だと認めて、行き先を聞いています。
    why_en: It recognises how bold this was for him and asks where he ended up.
  - line: 旅先で、口コミを調べずに食堂へ入ったんです。人生で一番のカツ丼が出てきました。
    feeling: good
    answers:
      how 味 おいしい 美味しい: 甘いたれが染みて、メモを忘れる味でした。
      price 値段: 八百五十円で、みそ汁までついていました。
      why 選ぶ 決め手 入る: のれんに、アイロンがかかっていたからです。
      where what 店 名前 場所: それが、感動して店名を控え忘れました。
    example: 勇気を出したごほうびですね！そのお店を選んだ決め手は何でしたか？
    why_ja: 幸運を挑戦の成果として喜び、選んだ理由を聞いています。
    why_en: It frames the luck as a reward and asks what drew him in.
  - line: 無計画の旅が気に入ったので、次回の計画を立てています。旅の予定は細かく決めますか？
    feeling: question
    answers:
      back 普段 予定: 僕は普段、五分刻みのしおりを作ります。
      where 次 次回 行き先: 偶然、小田原に着く予定です。
      when 出発: 来月の第二土曜、八時十二分にふらりと出ます。
      計画 無計画 矛盾 妹: 妹にも、それは計画だと指摘されました。
    example: 私は宿だけ決めます。でも、それはもう無計画ではないのでは？
    why_ja: 質問に答えてから、矛盾にやさしくツッコんでいます。
    why_en: It answers first, then gently points out the contradiction.

- key: apples
  position: middle
  topic: 実家のりんご
  beats:
  - line: 実家から、りんごジャムが二十四瓶届きました。計算上、食べ終わるのは再来年です。
    feeling: bad
    answers:
      why 理由 たくさん 送る: 電話で一度「おいしい」と言ったためです。
      who 作る 手作り: 母の手作りです。皮むきは父の担当です。
      how 味 おいしい 食べる: 甘さ控えめで、ヨーグルトによく合います。
      long 賞味期限 期限 もつ: 母によると、期限は「早めに」だそうです。
      もらう 分ける 一つ 手伝う: 助かります。次回、二瓶お持ちします。
    example: 愛情の量がすごいですね！よければ一瓶、分けてもらえませんか？
    why_ja: 困りごとを愛情と言いかえ、手助けを申し出ています。
    why_en: It reframes the problem as love and offers to help.
  - line: ジャムのおすそ分けで、お隣の方と初めて話しました。入居四年目の快挙です。
    feeling: good
    answers:
      who how 隣 人: 七十代の、元大工さんでした。
      what 話す 話題: 毎朝の僕の足音を、時計代わりにしているそうです。
      緊張 練習 勇気: 玄関で六回、挨拶を練習してから伺いました。
      喜ぶ 反応 お返し: とても喜んで、網戸まで直してくださいました。
    example: ジャムがご縁を運んでくれましたね。お隣はどんな方でしたか？
    why_ja: 出会いを一緒に喜び、新しい登場人物について聞いています。
    why_en: It shares his pleasure and asks about the new person in the story.
  - line: ジャムが好評だったと母に報告したところ、追加で三十瓶送ると言われました。
    feeling: bad
    answers:
      断る 止める 言う: 声がうれしそうで、断れませんでした。
      when 届く: 来週には届くそうです。もう煮ています。
      where 置く 場所 収納: 本棚を一段、ジャムに明け渡します。
      how what 対策 配る 消費: 職場での配布計画を、作成しているところです。
    example: 前より増えてるじゃないですか！お母さん、うれしかったんですね。置く場所はありますか？
    why_ja: ツッコミのあと、お母さんの気持ちにも寄り添っています。
    why_en: It lands the joke, then shows warmth towards his mother.

- key: boiled-egg
  position: middle
  topic: ゆで卵の検証
  beats:
  - line: 理想のゆで卵を検証した結果、ついに答えが出ました。七分二十秒です。
    feeling: good
    answers:
      many 卵 試す 使う: 十秒刻みで、三十六個ゆでました。
      how 半熟 黄身 硬さ: 黄身が、流れそうで流れない状態です。
      why きっかけ 理由: 本に「お好みの硬さで」とあり、困ったからです。
      what コツ 水 お湯: 沸騰してから入れて、最後は氷水に取ります。
      食べる 全部: 三週間かけて、全部おいしく食べました。
    example: 秒単位とはさすがです、まねしてみます！何個くらい試したんですか？
    why_ja: 成果を使いたいと伝え、そこまでの苦労を聞いています。
    why_en: Wanting to try it is the best praise, and the question honours the work.
  - line: 実家の父が時間も計らずに作ったゆで卵のほうが、おいしかったんです。
    feeling: bad
    answers:
      why what コツ 秘密 違い 聞く: コツを聞いたら「卵の顔を見ろ」と言われました。
      when where 帰省 実家: 先日、成果を発表しに帰省したときです。
      how 味 おいしい: 黄身がしっとりして、文句なしでした。
      料理 得意 父 お父さん: 父は、ゆで卵しか作れません。
    example: あんなに研究したのに、それは悔しい！お父さんにコツは聞きましたか？
    why_ja: 努力を踏まえて悔しさに共感し、次の一歩を聞いています。
    why_en: It recalls his effort, shares the frustration, and asks the next step.
  - line: ゆで卵は父に譲り、次は目玉焼きを研究します。目玉焼きには何をかけますか？
    feeling: question
    answers:
      back かける 派: 僕はしょうゆを、四滴かけます。
      what how 研究 調べる 方法: ふたの有無と、水の量を比べる予定です。
      when long 結果 発表: 二か月後には、中間報告ができると思います。
      飽きる 卵: 正直、卵には少し飽きてきました。
    example: 私は断然、塩こしょうです。試食係なら任せてください！結果はいつ出ますか？
    why_ja: 好みを答え、研究に参加する形で話を進めています。
    why_en: It states a preference and volunteers to join the project.

- key: junior
  position: middle
  topic: 初めての後輩
  beats:
  - line: 職場で、初めて後輩の教育係になりました。うれしくて、手引きを八十ページ作りました。
    feeling: good
    answers:
      who how 後輩 人: 明るくて、返事がとても速い新人です。
      what 内容 書く 手引き: 第一章は、ホチキスを留める角度についてです。
      long 時間 かかる: 昼休みを使って、一か月かかりました。
      読む 反応 渡す: 受け取った後輩は「重いですね」と言いました。
    example: 教育係、おめでとうございます！八十ページも、何を書いたんですか？
    why_ja: まず祝ってから、目立つ数字を拾って質問しています。
    why_en: It congratulates him first, then picks up the striking number.
  - line: 先日、後輩が大きな入力ミスをして落ち込んだのですが、うまく励ませませんでした。
    feeling: bad
    answers:
      what 言う 声 言葉: 「統計上、よくあることです」と言いました。
      how ミス 間違える: ねじの代金に、ゼロを二つ多くつけました。
      大丈夫 会社 直す 損害: 送金前に気づいたので、損害はありません。
      why 理由 励ます: 正しい言葉を探すうちに、定時になりました。
    example: 励ましたいと悩むだけでも、いい先輩ですよ。何と声をかけたんですか？
    why_ja: 結果より気持ちを認めてから、状況を聞いています。
    why_en: It credits his intention before asking what happened.
  - line: 後輩に、僕の新人時代の失敗ノートを貸しました。翌日、笑顔で出社してくれました。
    feeling: good
    answers:
      what 失敗 内容: 社長を「お父さん」と呼んだ件などです。
      many long 冊 件: 全三冊で、二百十四件あります。
      how 感想 反応 言う: 「三冊目が一番笑えました」とのことです。
      恥ずかしい 勇気: 恥ずかしいですが、失敗がやっと役立ちました。
    example: 自分の失敗を見せられる先輩、素敵です。どんな感想をもらいましたか？
    why_ja: 行動のどこが良いかを言葉にしてほめています。
    why_en: It names exactly what was admirable and asks how it was received.

- key: walking-map
  position: middle
  topic: 散歩の地図
  beats:
  - line: 散歩で通った道を地図に塗っているのですが、近所はあと一本で全部埋まります。
    feeling: neutral
    answers:
      long when 始める かかる: 上京した月に始めて、四年かかりました。
      many 距離 キロ 本: 合計で、六百キロほど歩きました。
      where which how 道 残る 最後: 銭湯の裏の、三十メートルほどの小道です。
      why きっかけ 理由: 東京に、知っている場所を増やしたかったんです。
    example: あと一本とは、わくわくしますね！最後はどんな道なんですか？
    why_ja: 達成目前の気持ちを共有し、残りの道に注目しています。
    why_en: It shares the anticipation and zooms in on the last street.
  - line: 最後の道には、いつも大きな猫が寝ているんです。起こすのが申し訳なくて通れません。
    feeling: bad
    answers:
      how what 猫 色 大きい: 茶色で、道幅の六割を占めています。
      many 挑戦 行く: 九回伺って、九回ともお休み中でした。
      またぐ 横 よける 通る: 先にいらした方をまたぐのは、気が引けます。
      名前 飼う 野良: 銭湯の猫で、番頭さんと呼ばれています。
    example: 猫に遠慮するなんて優しいですね。もう何回くらい挑戦したんですか？
    why_ja: おかしさの中の優しさを見つけて伝えています。
    why_en: It finds the kindness inside the comedy and asks for more.
  - line: 地図の完成は猫に任せて、隣町を歩くことにします。散歩では、どんな道が好きですか？
    feeling: question
    answers:
      back 道 好き: 僕は、夕飯のにおいがする路地が好きです。
      where 隣町 町 次: まず、川沿いの道から塗り始めます。
      when 出発 予定: 次の休みの、朝八時に出発します。
      一緒 行く 付き合う: 歓迎します。色鉛筆をもう一本用意します。
    example: 寄り道できる商店街が好きです。隣町の散歩、一緒に行ってもいいですか？
    why_ja: 好みを理由つきで答え、次の約束につなげています。
    why_en: It answers with a reason and turns the topic into a plan together.

- key: barber
  position: middle
  topic: 美容院の注文
  beats:
  - line: 美容院で「一・五センチ切ってください」と頼んだら、測ると三センチ切られていました。
    feeling: bad
    answers:
      why 理由 原因: 「軽くしますね」に、うなずいたせいです。
      how 測る 定規: 帰宅してから、鏡の前で定規を当てました。
      言う 文句 伝える: 鏡を見せられて「完璧です」と言いました。
      long 戻る 伸びる: 予定の長さになるのは、四十五日後です。
    example: 倍は予定外でしたね。でも似合っていますよ！美容師さんには言いましたか？
    why_ja: 戸惑いを受け止めつつ、今の髪型をほめています。
    why_en: It acknowledges the surprise and reassures him about the result.
  - line: 不本意なことに、この短い前髪が職場で好評なんです。喜んでいいのか分かりません。
    feeling: awkward
    answers:
      who 人 ほめる 褒める: 部長と、警備員さんと、ほか四名です。
      what 言う 評判: 「初めて年相応に見えた」と言われました。
      why 不本意 理由: 僕の計画より、誤差のほうが優秀だったからです。
      how 自分 気に入る: 実は、窓に映るたびに少し見ています。
    example: そこは素直に喜びましょう！顔が明るく見えますよ。何と言われたんですか？
    why_ja: 迷う相手の背中を押し、自分の感想も添えています。
    why_en: It gives him permission to be pleased and adds a compliment.
  - line: 次の散髪では「お任せで」と言ってみたいんです。髪を切るとき、どう頼んでいますか？
    feeling: question
    answers:
      back 普段 頼む: 僕は今まで、三方向からの図面を見せていました。
      when 次 予約: 来月です。今から発声の練習をしています。
      what how 髪型 挑戦 パーマ: 社内規定の範囲なら、何でも受け入れます。
      怖い 不安 大丈夫: 不安なので、帽子は先に買いました。
    example: 私は写真を見せるだけです。お任せとは大きな一歩ですね！予約はいつですか？
    why_ja: 自分のやり方を答え、相手の挑戦を応援しています。
    why_en: It answers plainly and cheers on his small act of courage.

- key: robot-vacuum
  position: middle
  topic: ロボット掃除機
  beats:
  - line: 半年間の比較検討を経て、ついにロボット掃除機をわが家に迎えました。
    feeling: good
    answers:
      price 値段 高い: 三万二千円です。五年で償却します。
      why which 決め手 選ぶ: 十四機種の中で、一番すみまで行くからです。
      how 使い心地 便利 働く: 壁にぶつかっても腐らない、立派な働きぶりです。
      what 名前 呼ぶ: 敬意を込めて、丸山さんと呼んでいます。
    example: 半年越しのお迎え、おめでとうございます！決め手は何だったんですか？
    why_ja: 調べた人がいちばん話したい「決め手」を聞いています。
    why_en: 'It asks what a careful shopper most wants to tell: the deciding factor.'
  - line: ロボットに汚い床を見せるのが失礼な気がして、動かす前に僕が掃除しています。
    feeling: awkward
    answers:
      long 時間 掃除: 毎回二十分です。購入前より五分増えました。
      ごみ ゴミ 吸う 取れる: 今週の収穫は、髪の毛が二本でした。
      why 失礼 理由: 新人には、良い環境で働いてほしいんです。
      意味 必要 楽: 楽にはなりませんが、床は過去最高にきれいです。
    example: それではロボットの仕事がないですよ！ごみは少しでも取れていますか？
    why_ja: 明るくツッコみ、結果を聞いて笑いを広げています。
    why_en: A light retort and a follow-up let the joke grow.
  - line: 帰宅して掃除機に「ただいま」と言ったとき、少し寂しかったのだと気づきました。
    feeling: neutral
    answers:
      返事 答える 反応: 返事はありませんが、ランプが緑に光ります。
      long 一人暮らし: 一人暮らしは、もう四年になります。
      実家 家族 電話 帰る: その日は、用もないのに実家へ電話しました。
      why how 寂しい 気持ち 大丈夫: 待つ相手がいると、帰り道が早足になるんです。
    example: ただいまを言えるとほっとしますよね。ご家族とは、最近電話していますか？
    why_ja: 本音を否定せず受け止め、人とのつながりに話を向けています。
    why_en: It accepts the confession and turns towards the people in his life.

- key: wedding-speech
  position: middle
  topic: 結婚式のスピーチ
  beats:
  - line: 幼なじみに、結婚式のスピーチを頼まれました。光栄で、連絡を三回読み返しました。
    feeling: good
    answers:
      when 式 結婚式: 三か月後に、松本で挙げるそうです。
      who how 幼なじみ 友達 人: 小学校から一緒の、忘れ物の多い男です。
      why 理由 選ぶ 頼む: 「お前は絶対に遅刻しないから」だそうです。
      緊張 引き受ける 初めて: 初めてですが、二秒で引き受けました。
    example: 信頼されている証拠ですね！その幼なじみは、どんな方なんですか？
    why_ja: 頼まれた意味を言葉にして喜び、二人の関係を聞いています。
    why_en: It names what the request means and asks about the friendship.
  - line: スピーチの持ち時間は三分なのですが、原稿を読んでみたら四十七分ありました。
    feeling: bad
    answers:
      what 内容 書く 話: 出会いから現在までを、年表形式で述べています。
      many 枚 ページ: 原稿用紙で三十五枚、別紙のグラフが二枚です。
      削る 短い 減らす: 一晩かけて削ったら、なぜか二分増えました。
      which 一番 思い出 残す: 遠足で迷った僕を、捜しに来てくれた話です。
    example: それだけ思い出があるんですね。一つだけ残すなら、どの話ですか？
    why_ja: 長さを友情の証と捉え、絞る手助けになる質問をしています。
    why_en: It reads the length as affection and helps him choose.
  - line: スピーチの練習では、毎回同じ行で泣いてしまいます。涙をこらえる方法はありますか？
    feeling: question
    answers:
      back 方法 試す: 僕は素数を数えましたが、十三で泣きました。
      where which what 行 部分 言葉: 「友達でいてくれてありがとう」の行です。
      many 練習: 二十回練習して、二十回泣いています。
      why 泣く 理由: ランドセル姿の彼を、思い出してしまうんです。
    example: 深呼吸が効きますよ。でも、泣いても伝わると思います。どの行なんですか？
    why_ja: 方法を答えた上で、泣いてもいいと安心させています。
    why_en: It gives a tip, then reassures him that tears are fine.

- key: lost-notebook
  position: middle
  topic: 落とした手帳
  beats:
  - line: 先日、電車に手帳を置き忘れました。予定が分からず、ホームで立ち尽くしました。
    feeling: bad
    answers:
      見つかる 戻る 届く: 翌日、終点の駅で無事に保護されました。
      why 原因 忘れる: 席を譲るときに、網棚へ置いたままでした。
      what 書く 中身 予定: 爪を切る日まで、すべて書いてあります。
      long 時間 ホーム: 電車を四本、ただ見送りました。
    example: いつも持っている手帳だけに、焦りましたよね。無事に見つかりましたか？
    why_ja: 大切さを分かった上で、まず無事かどうかを気づかっています。
    why_en: It knows what the planner means to him and checks on it first.
  - line: 戻ってきた手帳に、拾った方の付箋がありました。「字がきれいですね」と。
    feeling: good
    answers:
      who 人 拾う 名前: 名乗らずに去った、年配の方だそうです。
      where 付箋 貼る 取る: 付箋は、表紙の裏に永久保存しました。
      字 習う 習字 練習: 習字を六年習いました。やっと報われました。
      how 気持ち うれしい 嬉しい お礼: うれしくて、駅員さんに三回お礼を言いました。
    example: 落として、ほめられて帰ってくるなんて素敵ですね。どなたが拾ったんでしょう？
    why_ja: 出来事の面白さをまとめ、拾った人に関心を向けています。
    why_en: It sums up the charm of the story and wonders about the finder.
  - line: 手帳の恩を返したくて、落とし物を探して歩いています。何か拾ったことはありますか？
    feeling: question
    answers:
      back 拾う 成果 見つかる: 僕の成果は、今のところ軍手が片方だけです。
      where 場所 歩く 探す: 駅から家までを、重点的に見ています。
      交番 届ける: 交番に届けたら、顔を覚えられました。
      long 続ける 期間: どなたかが喜ぶまで、続けるつもりです。
    example: 鍵を拾って届けたことがあります。親切が回っていくといいですね。成果はありましたか？
    why_ja: 体験を短く答え、恩返しの気持ちに共感しています。
    why_en: It shares a brief experience and warms to his wish to pay it forward.

- key: overtime
  position: closing
  topic: 予定の時間
  beats:
  - line: 予定を十八分超過しました。楽しいと時計を見忘れるのですね。そろそろ失礼します。
    feeling: good
    answers:
      what 予定 用事 このあと: 帰って、洗濯物を取り込む予定です。
      when 次 今度 また 会う: 来週なら、三つほど候補日を出せます。
    example: 時間を忘れてもらえてうれしいです！次はいつ会えそうですか？
    why_ja: 相手らしいほめ言葉を受け取り、次の約束につなげています。
    why_en: It accepts his style of compliment and looks to next time.

- key: next-date
  position: closing
  topic: 次の約束
  beats:
  - line: 名残惜しいですが、電車の時間です。次にお会いするなら、いつ頃がよろしいですか？
    feeling: question
    answers:
      back when 都合 空く: 僕は、月末以外ならいつでも伺えます。
      where what 場所 次: 静かな喫茶店を、三軒調べておきます。
      電車 間に合う 時間: 一本逃しても間に合う時間にしてあります。
    example: 来週はどうですか？続きを楽しみにしています。気をつけて帰ってくださいね。
    why_ja: 具体的な時期を提案し、帰り道を気づかっています。
    why_en: It proposes a time and sends him off kindly.

- key: diary-lines
  position: closing
  topic: 日記
  beats:
  - line: そろそろ帰ります。日記は一日三行と決めていますが、今回は収まりそうにありません。
    feeling: good
    answers:
      what 書く 日記 内容: 一行目は「よく笑った」にします。
      見せる 読む: 日記は非公開ですが、良いことしか書きません。
    example: 今日は特別に十行でお願いします！私も楽しかったです。また話しましょう。
    why_ja: 日記の話に冗談で乗り、楽しかった気持ちを返しています。
    why_en: It plays with the diary rule and returns the feeling.

- key: talk-ratio
  position: closing
  topic: 話した割合
  beats:
  - line: 振り返ると、七割は僕が話していました。次回は聞き役に回りますので、またぜひ。
    feeling: neutral
    answers:
      when 次 次回 会う: 来週にでも、予定を空けておきます。
      what 聞く 話: 最近うれしかったことを、ぜひ伺いたいです。
    example: 楽しい七割でしたよ！では次回までに、私も話をためておきますね。
    why_ja: 反省をやさしく打ち消し、次回への楽しみを作っています。
    why_en: It eases his worry and gives both something to look forward to.
