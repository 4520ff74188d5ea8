- key: agenda
  position: opening
  topic: 議題
  beats:
  - line: お疲れさまです。今回の議題は多数あり、順不同です。
    feeling: neutral
    answers:
      what 議題 最初 内容: 僕にも、次に何が出るか分かりません。
      long 時間 休憩 終わる: 一件十二秒で、休憩はありません。
    example: 多いですね、受けて立ちます！途中で休憩はありますか？
    why_ja: 驚きつつ乗り気を見せ、軽く質問しています。
    why_en: It is surprised but game, and asks a light question.

- key: dropped-cards
  position: opening
  topic: 話題のカード
  beats:
  - line: どうも。話題のカードを落として、順番が崩れました。
    feeling: bad
    answers:
      where 落とす 場所: 駅の階段です。よく散らばりました。
      many 枚 全部 拾う: 全部拾ったはずが、二枚増えています。
    example: それは災難でしたね。順不同でいきましょう！全部拾えましたか？
    why_ja: ねぎらってから、そのままでいいと伝えています。
    why_en: It sympathises and says any order will do.

- key: coffee
  position: opening
  topic: 初めての濃いコーヒー
  beats:
  - line: どうも。濃いコーヒーを飲んだら、思考が止まりません。
    feeling: neutral
    answers:
      many 杯 飲む: 小さいカップに、半分だけです。
      why 理由 大丈夫: ほうじ茶と間違えました。体は元気です。
    example: 目がさえていますね！付き合いますよ。何杯飲んだんですか？
    why_ja: 様子に触れ、付き合う姿勢を見せています。
    why_en: It notes his state and offers to keep up.

- key: warm-up
  position: opening
  topic: 脱線の練習
  beats:
  - line: よろしくお願いします。脱線の練習をしてもいいですか？
    feeling: question
    answers:
      back 準備 得意: 僕は、脱線の順路を決めてきました。
      why 練習 理由: 話が一本道すぎると、妹に言われたからです。
    example: もちろん、脱線なら得意です！どうして練習するんですか？
    why_ja: 快く引き受け、理由を聞いています。
    why_en: It agrees readily and asks why.

- key: octopus
  position: middle
  topic: タコの腕
  beats:
  - line: タコに腕時計を贈るなら、どの足が正解でしょうか？
    feeling: question
    answers:
      back which 思う 正解: 僕は、利き足の隣が適切だと考えます。
      why 贈る 理由: 急に必要になってからでは、遅いからです。
    example: 迷うので八本全部に贈りましょう！防水は必須ですね。
    why_ja: 設定に乗り、現実的な一言で笑いを足しています。
    why_en: It accepts the premise and adds a practical punchline.

- key: bubble-wrap
  position: middle
  topic: 緩衝材
  beats:
  - line: 梱包材の粒を全部つぶしました。二千四十個でした。
    feeling: good
    answers:
      long 時間 かかる: 一時間十二分です。親指が痛みます。
      how 気分 楽しい すっきり: 心が、決算の翌日のように静かです。
    example: 数えながらとは、すごい集中力！気分はすっきりしましたか？
    why_ja: 数えたことに驚き、感想を聞いています。
    why_en: It marvels at the counting and asks how it felt.

- key: peach-tax
  position: middle
  topic: 鬼の宝と税金
  beats:
  - line: 鬼ヶ島から持ち帰った宝は、申告が必要だと思います。
    feeling: neutral
    answers:
      きびだんご きび団子 経費: きびだんごは、人件費として認められます。
      price 税金 金額: 試算では、おじいさんが寝込む額です。
    example: 夢のない昔話ですね！きびだんごは経費になりますか？
    why_ja: ツッコんでから、相手の理屈に乗っています。
    why_en: It teases him, then joins in his logic.

- key: lone-sock
  position: middle
  topic: 片方の靴下
  beats:
  - line: 靴下が片方、三週間も無断欠勤しています。
    feeling: bad
    answers:
      where 捜す 探す 洗濯機 裏: 洗濯機の裏まで捜しましたが、不在でした。
      how what 色 残る 片方: 紺色です。残った側は自宅待機中です。
    example: それは相方も心配ですね。洗濯機の裏は捜しましたか？
    why_ja: 靴下を人に見立てた言い方に合わせています。
    why_en: It keeps up the personification and suggests a place to look.

- key: aliens
  position: middle
  topic: 宇宙人への手土産
  beats:
  - line: 宇宙人への手土産は、何が失礼にならないでしょうか？
    feeling: question
    answers:
      back 候補 思う: 僕は、日持ちするようかんを考えています。
      when 会う 予定 来る: 予定は未定ですが、のし紙は用意しました。
    example: おせんべいはどうでしょう。円盤形で親近感がわきますよ！
    why_ja: 理由つきの案で、空想を広げています。
    why_en: It offers an idea with a playful reason.

- key: auto-door
  position: middle
  topic: 自動ドア
  beats:
  - line: 自動ドアに認識されず、一礼して帰ってきました。
    feeling: bad
    answers:
      where 店 場所: 近所の銀行です。用事は延期しました。
      many 試す 手 振る: 三回、角度を変えて近づきました。
    example: ドアにまで礼儀正しい！私もよく無視されます。手は振りましたか？
    why_ja: 人柄をほめ、同じ経験で慰めています。
    why_en: It enjoys his manners and consoles with a shared experience.

- key: penguin
  position: middle
  topic: ペンギンの服装
  beats:
  - line: ペンギンは常に正装で、本当に頭が下がります。
    feeling: neutral
    answers:
      where 見る 水族館: 水族館で、四十分向かい合いました。
      why 好き 尊敬: あの服装のまま、泳いで働くからです。
    example: しかも正装のまま泳ぎますからね。どこで見たんですか？
    why_ja: 相手の見方に一つ付け足して返しています。
    why_en: It builds on his observation and follows up.

- key: time-machine
  position: middle
  topic: 時間旅行
  beats:
  - line: 過去に五分だけ戻れるなら、何をしますか？
    feeling: question
    answers:
      back 戻る: 僕は、五分前集合をもう一度します。
      why 五分 短い: 長いと、歴史への責任が重いからです。
    example: 最後のひと口をもう一度食べます！そちらは何をしますか？
    why_ja: 小さく具体的な答えで即答し、聞き返しています。
    why_en: It answers fast with something small and vivid.

- key: exact-change
  position: middle
  topic: ぴったりの小銭
  beats:
  - line: お会計が、財布の小銭と一円単位で一致しました。
    feeling: good
    answers:
      price 金額 会計: 七百八十三円です。記念日にします。
      what 買う: 豆腐と、ねぎと、電池などです。
    example: それは気持ちいい、奇跡ですね！いくらだったんですか？
    why_ja: 小さな幸運を一緒に大きく喜んでいます。
    why_en: It makes a big celebration of a small piece of luck.

- key: ghost-rent
  position: middle
  topic: 幽霊の家賃
  beats:
  - line: 部屋に幽霊がいた場合、家賃は折半できますか？
    feeling: question
    answers:
      back 思う price: 僕は、夜間のみなので三割が妥当と考えます。
      出る いる 怖い 見る: まだ出ませんが、契約書は作りました。
    example: 足がないので、床の分は割引ですね。もう出たんですか？
    why_ja: 幽霊の特徴を使って、理屈で返しています。
    why_en: It answers in his own logic, using a ghost's features.

- key: natto
  position: middle
  topic: 納豆の回数
  beats:
  - line: 納豆は百二十回混ぜます。話しかけられたら最初からです。
    feeling: neutral
    answers:
      why 理由 回数: 検証した結果、味と腕の疲れが釣り合う点でした。
      how 味 変わる おいしい: ふんわりして、豆の角が取れた味になります。
    example: 朝から真剣勝負ですね！そんなに味が変わるんですか？
    why_ja: こだわりを面白がり、効果を聞いています。
    why_en: It enjoys the ritual and asks whether it works.

- key: dream-overtime
  position: middle
  topic: 夢の残業
  beats:
  - line: 夢の中で八時間働きました。給料は出ないそうです。
    feeling: bad
    answers:
      what how 仕事 内容: 羊の数を、帳簿につける仕事でした。
      疲れる 眠る 休む 大丈夫: 起きた瞬間に、退勤したくなりました。
    example: それはお疲れさまです、代休が必要ですね。どんな仕事でしたか？
    why_ja: 夢の話を本当の仕事のようにねぎらっています。
    why_en: It treats the dream shift as real work deserving rest.

- key: doughnut
  position: middle
  topic: ドーナツの穴
  beats:
  - line: ドーナツの穴は、代金に含まれていると思いますか？
    feeling: question
    answers:
      back 思う: 僕は、穴は加工費だと考えています。
      店 店員 聞く: お店で尋ねたら、店長が出てきました。
    example: 穴は無料サービスだと思います！お店には聞いてみましたか？
    why_ja: 迷わず自分の説を出し、話を返しています。
    why_en: It commits to a theory and hands the turn back.

- key: pigeon
  position: middle
  topic: ハトとの同行
  beats:
  - line: 先日、ハトと三百メートルほど並んで歩きました。
    feeling: neutral
    answers:
      where 場所 行く: 駅までです。改札の前で別れました。
      話す how 気まずい 様子: 先方は、終始うなずいてくださいました。
    example: それはもう友達ですね！どこまで一緒だったんですか？
    why_ja: 出来事に名前をつけて、続きを聞いています。
    why_en: It labels the encounter a friendship and asks for the rest.

- key: desert-island
  position: middle
  topic: 無人島
  beats:
  - line: 無人島に印鑑は持っていくべきでしょうか？
    feeling: question
    answers:
      back 思う 持つ: 僕は、認め印だけ持っていきます。
      why what 使う 理由: 救助の際、受け取りの判が要るかもしれません。
    example: 印鑑より先に水です！島で何に使うつもりですか？
    why_ja: 短くツッコみ、使い道を聞いています。
    why_en: A quick retort, then a question that lets him explain.

- key: hiccups
  position: middle
  topic: しゃっくり
  beats:
  - line: しゃっくりの間隔が不規則で、記録が取れません。
    feeling: bad
    answers:
      long when 続く: 四十分前からです。次は予測できません。
      水 止める 試す 息: 止めるという発想は、ありませんでした。
    example: 記録より止めるのが先ですよ！水は飲んでみましたか？
    why_ja: ずれた悩みにツッコみつつ、体を気づかっています。
    why_en: It corrects his priorities while showing concern.

- key: ninja
  position: middle
  topic: 忍者の履歴書
  beats:
  - line: 忍者は、履歴書の職歴に何と書くのでしょうか？
    feeling: question
    answers:
      back 思う: 僕なら「情報関連業」と書きます。
      why 忍者 転職 なる: 転職の際に困るだろうと、心配になりました。
    example: 「一身上の都合により秘密」ですね。忍者に転職するんですか？
    why_ja: 履歴書の決まり文句をもじって答えています。
    why_en: It twists a stock CV phrase into an answer.

- key: pea-shoots
  position: middle
  topic: 豆苗
  beats:
  - line: 豆苗が三回目の収穫を迎えました。表彰を考えています。
    feeling: good
    answers:
      what how 賞 表彰 賞品: 永年勤続賞として、水を替えます。
      食べる 料理 味: 表彰式のあと、炒めていただきます。
    example: 三回も、働き者ですね！賞品は何をあげるんですか？
    why_ja: 豆苗を一緒にたたえ、表彰の話に乗っています。
    why_en: It joins in the praise and asks about the prize.

- key: wednesday
  position: middle
  topic: 曜日の色
  beats:
  - line: 水曜日は何色だと思いますか？僕の中で意見が割れています。
    feeling: question
    answers:
      back 色 思う: 僕の中では、水色派と灰色派が同数です。
      why 理由: 手帳に貼るシールの色を、決めたいんです。
    example: 私は黄緑です、週の真ん中でひと息つく色！そちらの候補は？
    why_ja: 直感に短い理由を添えて答えています。
    why_en: It gives a gut answer with a short reason.

- key: tofu
  position: middle
  topic: 豆腐の角
  beats:
  - line: 豆腐を尊敬しています。柔らかいのに、角が直角です。
    feeling: neutral
    answers:
      which 絹 木綿 派: 木綿です。芯の強さを感じます。
      how 食べる 料理: 冷ややっこで、角は最後に食べます。
    example: 優しいのに筋が通った人みたいですね。絹と木綿ならどちらですか？
    why_ja: たとえで共感し、答えやすい二択を出しています。
    why_en: It agrees with a comparison and offers an easy choice.

- key: wrong-bow
  position: middle
  topic: マネキン
  beats:
  - line: マネキンに道を尋ねてしまいました。お礼も言いました。
    feeling: awkward
    answers:
      where 場所 店: 百貨店の、紳士服売り場です。
      why 気づく 間違える: 堂々と、右を指していたものですから。
      見る 人 恥ずかしい: 本物の店員さんが、全部見ていました。
    example: 礼儀正しさは伝わったはずです！誰かに見られましたか？
    why_ja: 失敗を長所に言いかえて和ませています。
    why_en: It softens the blunder by praising his manners.

- key: moon-rabbit
  position: middle
  topic: 月のうさぎ
  beats:
  - line: 月のうさぎの労働時間が心配です。毎晩、餅つきです。
    feeling: bad
    answers:
      休む 休み 新月: 新月が休みだとしても、月に一日です。
      what how 餅 対策 助ける: まず、餅つき機の導入を提案したいです。
    example: たしかに働きすぎですね。新月の日は休めているんでしょうか？
    why_ja: 心配に同調し、月の知識で話を広げています。
    why_en: It shares the worry and extends it with a moon fact.

- key: superpower
  position: middle
  topic: 地味な超能力
  beats:
  - line: 地味な超能力を一つもらえるなら、何にしますか？
    feeling: question
    answers:
      back 能力 欲しい: 僕は、テープの端が必ず見つかる力です。
      why 地味 派手: 空を飛ぶには、許可が要りそうだからです。
    example: 一番早いレジが分かる力がいいです！そちらは何が欲しいですか？
    why_ja: 「地味」という条件に合う答えを返しています。
    why_en: It meets the brief with a suitably humble power.

- key: umbrella
  position: middle
  topic: 折りたたみ傘
  beats:
  - line: 折りたたみ傘を、新品同様にたたむことに成功しました。
    feeling: good
    answers:
      long 時間 かかる: 二十五分です。もう開きたくありません。
      how what コツ: ひだを一枚ずつ、説得するように整えます。
    example: あれは至難の業ですよね！ぜひ知りたいです、コツは何ですか？
    why_ja: 難しさを認めて、コツを聞いています。
    why_en: It recognises the difficulty and asks for the trick.

- key: snail
  position: middle
  topic: カタツムリの家
  beats:
  - line: カタツムリは、あの若さで持ち家です。焦ります。
    feeling: neutral
    answers:
      家 買う 賃貸 欲しい: 僕は賃貸です。頭金を貯めています。
      why 焦る うらやましい: しかも、ローンがないからです。
    example: でも一生ワンルームですよ！いつか家を買いたいんですか？
    why_ja: 別の見方で慰め、本人の話につなげています。
    why_en: It consoles with a new angle and turns to his own hopes.

- key: sneeze
  position: middle
  topic: くしゃみの予告
  beats:
  - line: くしゃみが出そうです。事前にお知らせしておきます。
    feeling: neutral
    answers:
      when 出る まだ: 申し訳ありません、延期になりました。
      風邪 大丈夫 花粉 ティッシュ: 健康です。ティッシュも構えています。
    example: ご丁寧にどうも、心の準備ができました！いつ頃出そうですか？
    why_ja: 丁寧な予告に、同じ調子で応じています。
    why_en: It answers the formal notice in the same spirit.

- key: last-karaage
  position: middle
  topic: 最後の唐揚げ
  beats:
  - line: 大皿に残った最後の唐揚げは、誰のものでしょうか？
    feeling: question
    answers:
      back 思う 食べる: 僕は譲り続けて、一度も食べたことがありません。
      how 分ける 決める: 人数で等分したら、そぼろになりました。
    example: 最初に目が合った人のものです！いつも食べられていますか？
    why_ja: 独自のルールを言い切り、相手の場合を聞いています。
    why_en: It declares a rule and asks how he fares.

- key: password
  position: middle
  topic: 秘密の質問
  beats:
  - line: 秘密の質問に正直に答えたのに、本人ではないそうです。
    feeling: bad
    answers:
      what 質問 答え: 「好きな食べ物」です。そばのはずなのですが。
      漢字 ひらがな 試す how: 漢字とひらがなを試して、締め出されました。
    example: 私が本人だと証言しますよ！どんな質問だったんですか？
    why_ja: 味方になる一言で笑わせ、詳しく聞いています。
    why_en: It takes his side with a joke and asks for details.

- key: dinosaur
  position: middle
  topic: 恐竜の腕
  beats:
  - line: ティラノサウルスの腕では、名刺交換が困難です。
    feeling: neutral
    answers:
      how 方法 渡す: かなり近づくしかなく、商談が壊れます。
      why 考える 理由: 博物館で、つい取引先として見てしまいました。
    example: おじぎをしたら頭もぶつかりますね。どう渡せばいいんでしょう？
    why_ja: 場面を想像して、困りごとをもう一つ足しています。
    why_en: It pictures the scene and adds another problem.

- key: reborn
  position: middle
  topic: 生まれ変わる文房具
  beats:
  - line: 文房具に生まれ変わるなら、何を希望されますか？
    feeling: question
    answers:
      back 希望 なる: 僕は下敷きです。陰で支えたいので。
      why 文房具 理由: 希望は、早めに出すほうが通りやすいからです。
    example: 付箋がいいです、大事な所にいられるので！そちらの希望は？
    why_ja: 理由に人柄をのせて答え、聞き返しています。
    why_en: It answers with a revealing reason and asks back.

- key: elevator
  position: middle
  topic: エレベーター
  beats:
  - line: 「開」を押して皆さんを見送っていたら、降り損ねました。
    feeling: awkward
    answers:
      where 階 行く: そのまま、十八階まで運ばれました。
      many 人 見送る: 十一名です。お礼は三名からいただきました。
    example: 優しさの代償ですね！そのまま何階まで行ったんですか？
    why_ja: 失敗の中の親切を認め、結末を聞いています。
    why_en: It credits the kindness and asks how it ended.

- key: cloud
  position: middle
  topic: 雲の形
  beats:
  - line: 先日、ほぼ完全な長方形の雲を見ました。好感が持てます。
    feeling: good
    answers:
      写真 撮る 見せる: 水平を合わせている間に、崩れました。
      where when 場所 見る: 昼休みに、会社の屋上から見ました。
    example: 空にも几帳面な仲間がいましたね！写真は撮りましたか？
    why_ja: 相手の性格と結びつけて、一緒に喜んでいます。
    why_en: It ties the cloud to his character and shares the pleasure.

- key: minutes
  position: closing
  topic: 議事録
  beats:
  - line: 以上で閉会します。議事録は、まとめられそうにありません。
    feeling: neutral
    answers:
      what 結論 まとめ: 結論は「楽しかった」の一行にします。
      when 次 次回 また: 次回は、来週の開催を希望します。
    example: 「楽しかった」の一行で十分ですよ！次回はいつですか？
    why_ja: 全体をひと言でまとめ、次につなげています。
    why_en: It sums everything up in a word and asks for more.

- key: main-point
  position: closing
  topic: 本題
  beats:
  - line: もう時間です。本題に入るのを忘れていました。
    feeling: awkward
    answers:
      what 本題 内容: それが、本題も忘れてしまいました。
      when 次 次回 また 聞く: 次回の冒頭で、必ず申し上げます。
    example: 全部前置きだったんですか！本題は次回、必ず聞かせてくださいね。
    why_ja: 驚きでツッコみ、次の約束にしています。
    why_en: It reacts to the twist and makes it a reason to meet again.

- key: battery
  position: closing
  topic: 話し疲れ
  beats:
  - line: 一年分の脱線をしました。まっすぐ帰ります。
    feeling: good
    answers:
      疲れる 大丈夫 楽しい how: 疲れましたが、心地よい疲れです。
      また 次 when: 話題が貯まり次第、ご連絡します。
    example: 見事な脱線ぶりでした！帰り道だけは迷わないでくださいね。
    why_ja: 相手の言葉を使って、楽しく見送っています。
    why_en: It reuses his image for a cheerful send-off.

- key: survey
  position: closing
  topic: 満足度調査
  beats:
  - line: お別れの前に伺います。満足度は五段階でいくつですか？
    feeling: question
    answers:
      back 満足 満足度: 僕は五です。欄外に花丸もつけます。
      また 次 when: ご好評につき、次回も開催します。
    example: 目が回りましたが、文句なしの五です！またやってくれますか？
    why_ja: 正直な感想と高評価で、気持ちよく締めています。
    why_en: It closes with an honest impression and top marks.
