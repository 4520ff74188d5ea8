- key: first-greeting
  position: opening
  topic: 自己紹介
  beats:
  - line: はじめまして、{me}と申します。お名前を伺ってもよろしいでしょうか？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です。そのままお呼びください。'
      初めて 参加 来る: 初参加です。会場の下見は済ませました。
    example: はじめまして、佐藤です。丁寧にありがとうございます。参加は初めてですか？
    why_ja: 名乗ってお礼を添え、答えやすい質問をしています。
    why_en: It gives a name, thanks him, and asks something easy.

- key: rehearsed
  position: opening
  topic: 練習した挨拶
  beats:
  - line: はじめまして、{me}です。ここまでは練習どおりです。お名前は何とおっしゃいますか？
    feeling: question
    answers:
      back 名前 呼ぶ: 改めまして、{me}と申します。
      many long 練習: 鏡の前で、十五回練習しました。
      緊張 大丈夫: 緊張で、脈が普段の二割増しです。
    example: 田中です。完璧な挨拶でしたよ！何回くらい練習したんですか？
    why_ja: 名乗ったあと、緊張している相手をほめて和ませています。
    why_en: It gives a name and puts a nervous stranger at ease.

- key: next-seat
  position: opening
  topic: 隣の席
  beats:
  - line: お隣、失礼します。{me}と申します。差し支えなければ、お名前を教えていただけますか？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です。呼び捨てでも構いません。'
      who 一人 知り合い 友達: 一人で来ました。知り合いは現在ゼロ名です。
    example: どうぞどうぞ、鈴木です。話し相手ができてうれしいです。お一人ですか？
    why_ja: 席をすすめて名乗り、歓迎の気持ちを伝えています。
    why_en: It welcomes him to the seat, gives a name, and shows pleasure.

- key: name-tag
  position: opening
  topic: 名札
  beats:
  - line: どうも、はじめまして。名札のとおり{me}です。お名前をお聞きしてもいいですか？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です。名札にふりがなもつけました。'
      名札 字 書く きれい: 名札は、定規で下線を引いてから書きました。
    example: 高橋です、よろしくお願いします。名札の字、きれいですね。ご自分で書いたんですか？
    why_ja: 名乗ってから、目の前の名札を話題にしています。
    why_en: It gives a name and makes a topic of something in plain sight.

- key: accounting
  position: middle
  topic: 経理の仕事
  beats:
  - line: 僕は、ねじの会社で経理をしています。普段はどんなことをされているんですか？
    feeling: question
    answers:
      back 仕事 経理 内容: 僕は一日中、伝票と数字を照らし合わせています。
      long 年 勤める 働く: 新卒で入って、四年ほどになります。
      why きっかけ 選ぶ: 目立たずに支えるねじに、共感したからです。
      what how ねじ ネジ 会社: 眼鏡用から橋用まで、三千種類を作っています。
      大変 忙しい 残業: 月末だけは、電卓が温かくなるほど忙しいです。
    example: 私は接客をしています。数字に強い方は憧れます！なぜねじの会社を選んだんですか？
    why_ja: 自分のことを答え、相手の選択に興味を示しています。
    why_en: It answers briefly and takes an interest in his choice.
  - line: 経理で一番うれしいのは、数字が一円までぴたりと合う瞬間です。机の下で拳を握ります。
    feeling: good
    answers:
      how 気持ち 気分 感じ: パズルの最後の一片が入る感覚に近いです。
      合う 合わない ずれる: 合わない日は、お茶をいれて最初からやり直します。
      why 机 下 隠す: 経理が騒ぐと、社内が不安になるからです。
      many 頻度 一発 毎日: 一度で合うのは、年に三回ほどです。
    example: 机の下でこっそり喜ぶの、いいですね！合わない日はどうするんですか？
    why_ja: 人柄が見える細部を拾い、反対の場合を聞いています。
    why_en: It picks up the endearing detail and asks about the opposite case.
  - line: ただ、経理の僕が近づくと、皆さん領収書を探し始めます。雑談がしたいだけなのですが。
    feeling: bad
    answers:
      why 理由 怖い: 普段の第一声が「締め切りですが」だからです。
      what 話す 雑談 話題: 昼に何を食べたか、などを話してみたいです。
      how 対策 工夫: 最近は、両手を見せながら近づいています。
      who 同僚 仲良し 友達: 警備員さんだけは、普通に話してくれます。
    example: それは寂しいですね、こんなに話しやすいのに。どんな話題で話したいんですか？
    why_ja: 寂しさに共感し、今の会話が楽しいことも伝えています。
    why_en: It sympathises and tells him he is easy to talk to.

- key: hometown
  position: middle
  topic: 出身地
  beats:
  - line: 僕は長野の松本で、山に囲まれて育ちました。ご出身はどちらですか？
    feeling: question
    answers:
      back 出身 地元: 僕は大学を出るまで、ずっと松本でした。
      what 名物 有名 おすすめ: そばと、黒いお城と、街なかの湧き水が自慢です。
      how 町 ところ 寒い: 空気が澄んでいて、冬は耳が痛くなる町です。
      when many 帰る 帰省: 年に四回、四半期ごとに帰っています。
      山 登る 登山: 学校登山で一度登り、眺める側に回りました。
    example: 千葉です。高い山がないので憧れます！松本のおすすめは何ですか？
    why_ja: 出身を答え、違いをきっかけに質問しています。
    why_en: It answers and uses the contrast to ask about his town.
  - line: 長野では山を見て方角を判断していたので、東京に来てからは道に迷ってばかりです。
    feeling: bad
    answers:
      where 迷う 場所 駅: 新宿駅です。地上に出るのに四十分かかりました。
      how 対策 地図 スマホ: 今は、方位磁針を持ち歩いています。
      when long 上京 東京 来る: 就職で上京して、四年になります。
      慣れる 今: 近所だけは、銭湯の煙突を山の代わりにしています。
    example: 山が目印だったんですね！ビルでは代わりになりませんよね。どこで一番迷いましたか？
    why_ja: 土地ならではの習慣に驚き、失敗談を引き出しています。
    why_en: It enjoys the local habit and draws out a story.
  - line: 最近、近所の歩道橋から小さく山が見えると分かりました。疲れた日は見に行きます。
    feeling: good
    answers:
      which what 山 名前: 地図で調べたところ、秩父の山でした。
      how 大きさ 見える 気持ち: 小指の爪ほどですが、見ると肩の力が抜けます。
      when 時間 見つける: 雨上がりの朝が、一番よく見えます。
      恋しい 帰る 寂しい 長野: 長野は恋しいですが、東京も好きになってきました。
    example: 小さくても、山が見えるとほっとするんですね。どこの山なんですか？
    why_ja: 故郷を思う気持ちをくみ取ってから質問しています。
    why_en: It senses the homesickness behind the remark before asking.

- key: shogi-hobby
  position: middle
  topic: 趣味の将棋
  beats:
  - line: 趣味は将棋で、六歳から続けています。何か長く続けていることはありますか？
    feeling: question
    answers:
      back 続ける ほか 他: 僕は将棋のほかに、日記も続けています。
      who why 教える 習う きっかけ: 雪で外に出られない日に、祖父に習いました。
      強い 段 腕前: アマ初段です。二十年かけた割には控えめです。
      what how 魅力 面白い 楽しい: 負けた理由が、必ず自分にあるところが好きです。
    example: 私は水泳を十年続けています。六歳からとはすごいですね！誰に習ったんですか？
    why_ja: 自分の例を答え、始めたきっかけへ話を進めています。
    why_en: It gives its own example and asks how he began.
  - line: 将棋の駒では「歩」が一番好きです。一歩ずつしか進めない点が、他人と思えません。
    feeling: neutral
    answers:
      why 理由 好き 歩: 地道に進めば、最後は金になれるからです。
      which 苦手 嫌い 駒 飛車: 角は苦手です。斜めに生きる勇気がありません。
      what how 戦法 戦い方 得意: 守りを固めて、相手が疲れるのを待ちます。
      ルール 教える 初心者 難しい: 三十分いただければ、ルールはお教えできます。
    example: 一歩ずつでも下がらないのが格好いいですよね。逆に苦手な駒はありますか？
    why_ja: 駒をほめることで、相手の人柄もほめています。
    why_en: Praising the pawn is an indirect way to praise him.
  - line: 長野の祖父とは、はがきで将棋を指しています。一通に一手なので、今の対局は三年目です。
    feeling: neutral
    answers:
      which who 勝つ 優勢 形勢: 祖父が優勢です。来年あたり僕が負けます。
      why はがき 電話 ネット: 字を見れば、祖父が元気かどうか分かるからです。
      many 手 枚 通: 今、七十二手目です。全部保管しています。
      what 書く 内容 ほか: 指し手の横に、毎回「飯を食え」とあります。
    example: 三年がかりの一局なんて素敵ですね！どうして、はがきなんですか？
    why_ja: 時間の長さを魅力と捉え、こだわりの理由を聞いています。
    why_en: It finds the slowness charming and asks the reason for it.

- key: stationery
  position: middle
  topic: 文房具
  beats:
  - line: 僕は文房具が好きで、今も胸ポケットに用途別のペンが四本入っています。
    feeling: neutral
    answers:
      what how 用途 使い分け 違い: 数字用、文章用、訂正用、人にお貸しする用です。
      many 全部 家 持つ: 自宅には百十二本あり、台帳で管理しています。
      which おすすめ お気に入り 一番: 一番は、百五十円の細いボールペンです。
      why when きっかけ 好き: 入学祝いの筆箱に、感動して以来です。
    example: 四本も！こだわりを感じますね。どう使い分けているんですか？
    why_ja: 数に驚き、相手が説明したい点を聞いています。
    why_en: It reacts to the number and asks what he would love to explain.
  - line: 先日、消しゴムを初めて最後まで使い切りました。最後は米粒ほどの大きさでした。
    feeling: good
    answers:
      long 期間 かかる: 二年と四か月かかりました。
      how コツ 使う 最後: 最後の一週間は、ピンセットで持ちました。
      気持ち 達成感 寂しい: 達成感のあと、少し寂しくなりました。
      what 次 新しい: 二代目も、同じ白い消しゴムです。
    example: すごい、私はいつも途中でなくします！どのくらいかかりましたか？
    why_ja: 自分と比べてすごさを伝え、期間を聞いています。
    why_en: It shows why the feat is impressive by comparing with itself.
  - line: 上等なノートほど、一ページ目が書けません。もったいなくて使えない物はありますか？
    feeling: question
    answers:
      back 使う もったいない: 僕はノートのほかに、記念切手も使えません。
      many 冊 ノート: 白紙のまま、九冊が待機しています。
      price 値段 高い: 一番高いものは、革の表紙で四千円です。
      why 理由 書く: 紙にふさわしい出来事が、まだ起きないんです。
    example: 分かります、私は頂き物のお皿が箱のままです。ノートは何冊あるんですか？
    why_ja: 似た経験で共感し、相手の話に戻しています。
    why_en: It matches his confession and hands the topic back.

- key: days-off
  position: middle
  topic: 休日の散歩
  beats:
  - line: 休みの日は、たいてい散歩をしています。お休みはどう過ごされていますか？
    feeling: question
    answers:
      back 休み 休日: 僕は午前に歩いて、午後は文房具店に寄ります。
      where コース 歩く: 石神井川に沿って、公園まで歩きます。
      long many 距離 時間 歩数: 約二時間で、一万二千歩ほどです。
      雨 天気: 雨の日は、雨の日用のコースがあります。
    example: 家で映画を見てばかりなので、見習いたいです。どの辺りを歩くんですか？
    why_ja: 過ごし方を答え、相手の習慣に関心を示しています。
    why_en: It answers honestly and shows interest in his habit.
  - line: 散歩中は、公園のベンチの座り心地を採点しています。現在、百四十脚目です。
    feeling: neutral
    answers:
      where which 一番 最高 一位 おすすめ: 一位は、図書館裏の木のベンチで九十四点です。
      what how 基準 採点 ポイント: 高さ、背もたれ、木陰、景色の四項目です。
      why きっかけ 理由: 祖父が上京したとき、休める場所を知りたくて始めました。
      満点 百点: 満点はまだです。今後のために空けてあります。
    example: ベンチの採点とは初めて聞きました！今の一位はどこですか？
    why_ja: 珍しい趣味を面白がり、ランキングを聞いています。
    why_en: It welcomes an unusual hobby and asks for the winner.
  - line: 毎回同じ時刻にメモを持って歩くので、近所では区の職員だと思われています。
    feeling: awkward
    answers:
      what 言う 頼む 相談: 先日は、街灯が切れていると相談されました。
      訂正 否定 説明 誤解: 訂正はしましたが、「またまた」と笑われました。
      how 対応 断る: ご要望はまとめて、区役所に伝えています。
      why 理由 服 格好: 紺の上着と、画板がいけないようです。
    example: それだけ頼れそうに見えるんですよ！何か相談されたりしますか？
    why_ja: 誤解を長所に言いかえ、エピソードを聞いています。
    why_en: It turns the mix-up into a compliment and asks for an anecdote.

- key: soba
  position: middle
  topic: 好きな食べ物
  beats:
  - line: 好きな食べ物は、結論から言うとざるそばです。何かお好きなものはありますか？
    feeling: question
    answers:
      back 好物 食べ物: 僕の二位は、野沢菜のおやきです。
      why 理由 そば 魅力: ごまかしのきかない、正直な味だからです。
      where 店 おすすめ: 松本の実家の近くに、六席だけの名店があります。
      many 頻度 週 食べる: 週に三回までと、上限を設けています。
    example: 私は餃子に目がないです。おそばもいいですね！おすすめのお店はありますか？
    why_ja: 好物を答え、詳しそうな相手におすすめを聞いています。
    why_en: It names a favourite and invites his expertise.
  - line: 一度そば打ちに挑戦したのですが、幅を測りながら切っていたら、乾いて全部折れました。
    feeling: bad
    answers:
      how 味 食べる おいしい: スプーンで食べました。香りは良かったです。
      long 時間 かかる: 切るだけで、五十分かかりました。
      where 教室 体験 家: 地元の体験教室です。隣の小学生は成功しました。
      また 再挑戦 リベンジ: 次は定規を置いて、挑むつもりです。
    example: 丁寧さが裏目に出るとは切ないですね。お味はどうでしたか？
    why_ja: 失敗を丁寧さの結果と受け止め、味を聞いています。
    why_en: It treats the failure as a result of care and asks how it tasted.
  - line: そばで一番好きなのは、実は最後のそば湯です。静かに反省会ができますので。
    feeling: neutral
    answers:
      what 反省 考える: 薬味の配分が適切だったかを、振り返ります。
      how 飲む 飲み方 味: つゆ一に対して、そば湯三で割ります。
      many 杯 おかわり: 二杯です。三杯目は長居になります。
      そば湯 知る 意味: そば湯は、そばをゆでたお湯のことです。
    example: あの時間は落ち着きますよね。おそばを食べて、何を反省するんですか？
    why_ja: 共感してから、意外な言葉を拾って聞いています。
    why_en: It agrees, then picks up the one surprising word.

- key: budget
  position: middle
  topic: 家計簿
  beats:
  - line: 少し地味ですが、家計簿をつけるのが趣味です。小学三年生から一日も欠かしていません。
    feeling: neutral
    answers:
      why きっかけ 理由: 百円の使い道を思い出せず、怖くなったからです。
      how アプリ 手書き ノート: 手書きです。検算だけパソコンでします。
      what コツ 続ける 秘訣: 使いすぎた日も、自分を責めないことです。
      many 冊: 年に一冊で、今は十八冊目です。
    example: 一日も欠かさないのは才能ですよ！三日坊主の私に、コツを教えてもらえますか？
    why_ja: 「地味」を打ち消してほめ、教えを求めています。
    why_en: It counters his modesty and asks to learn from him.
  - line: 昔の家計簿は、日記より泣けます。初任給の月に「両親、うなぎ」と書いてあるんです。
    feeling: good
    answers:
      price 値段 金額: 一万二千六百円です。最良の支出でした。
      how 両親 反応 喜ぶ: 父は黙って、箸袋を持ち帰りました。
      where 店: 実家の近くの、前を通るだけだったお店です。
      what ほか 他 思い出: 小学生の頃の「妹、あめ、十円」も好きです。
    example: 短い一行に思い出が詰まっていますね。ご両親は喜んでいましたか？
    why_ja: 一行の重みを受け止め、その日の様子を聞いています。
    why_en: It feels the weight of the entry and asks about that day.
  - line: 家計簿には月に千円、「ごほうび費」の欄があります。自分へのごほうびは何にしますか？
    feeling: question
    answers:
      back ごほうび ご褒美 買う 使う: 僕は、少し良いようかんを買います。
      when タイミング: 月末の締め作業が終わった日に使います。
      余る 足りる 超える: 余った分は、翌月の僕に繰り越します。
      why 千円 理由: 千円を超えると、緊張して味が分からないんです。
    example: 私はちょっと高いアイスです。予算に入れるのは名案ですね！千円で足りますか？
    why_ja: 具体的に答え、相手の工夫をほめています。
    why_en: It answers concretely and admires his system.

- key: party-nerves
  position: middle
  topic: 交流会の緊張
  beats:
  - line: こういう集まりは不慣れで、少し緊張しています。初対面の人と話すのは得意ですか？
    feeling: question
    answers:
      back 得意 苦手 人見知り: 僕は苦手で、入口の前を二往復しました。
      why 参加 来る きっかけ: 今年の目標が「知人を三人増やす」だからです。
      many 初めて 回: 二回目です。前回は受付を手伝って終わりました。
      who 紹介 誘う 一人: 妹に申し込まれて、一人で来ました。
    example: 実は私も緊張していたので、安心しました。どうして参加されたんですか？
    why_ja: 同じ気持ちだと打ち明けて、距離を縮めています。
    why_en: Admitting the same nerves brings the two closer.
  - line: 予習のために雑談の本を五冊読んだのですが、五冊とも「自然体で」と書いてありました。
    feeling: awkward
    answers:
      what ほか 他 内容 書く: ほかには「天気の話をせよ」とありました。
      役立つ 役に立つ 効果 参考: 自然体の練習をして、肩を痛めました。
      long 時間 読む: 二週間かけて、要点をノートにまとめました。
      which おすすめ 本: 一番薄い本が、一番親切でした。
    example: それが一番難しいんですよね！でも今、十分自然ですよ。ほかには何が書いてありましたか？
    why_ja: 難しさに同意し、今の話し方を認めて安心させています。
    why_en: It agrees that it is hard and tells him he is doing fine.
  - line: 話題に困ったとき用のカードも作ってきたのですが、まだ一枚も使わずに済んでいます。
    feeling: good
    answers:
      many 枚 カード: 三十枚です。五十音順に並べてあります。
      what how 話題 書く 内容: 一枚目は「好きな都道府県の形」です。
      見る 見せる 引く 使う: 記念に、あとで一枚差し上げます。
      why 理由 済む: 話しやすい方に、当たったからだと思います。
    example: それはうれしいです！でも気になりますね。どんな話題が書いてあるんですか？
    why_ja: 遠回しのほめ言葉を受け取り、準備にも光を当てています。
    why_en: It accepts the implied compliment and gives his preparation a use.

- key: sister
  position: middle
  topic: 妹
  beats:
  - line: 僕には三つ下の妹がいて、性格が正反対です。ごきょうだいはいらっしゃいますか？
    feeling: question
    answers:
      back 兄弟 きょうだい 家族: 僕のところは、妹と二人きょうだいです。
      how 妹 性格 違う 正反対: 妹は、駅に着いてから行き先を決める人です。
      仲 仲良し けんか: 仲は良好です。けんかは僕の全敗ですが。
      where what 住む 仕事: 妹は長野で、花屋に勤めています。
    example: 兄が一人います。うちも全然似ていません！妹さんはどんな方ですか？
    why_ja: 答えに共通点を添えて、妹さんの話を促しています。
    why_en: It answers, finds common ground, and asks about his sister.
  - line: 妹に近況を千字ほど送ると、返事は毎回「り」の一文字です。少し寂しく思っています。
    feeling: bad
    answers:
      what 意味 り: 調べたところ、「了解」の略だそうです。
      how 内容 近況 送る: 健康、仕事、今後の見通しの三部構成です。
      many 頻度 毎週: 月に二回、一日と十五日に送っています。
      読む 既読 電話: 母によると、全部読んではいるそうです。
    example: 千対一は寂しいですね。でも毎回返事は来るんですね！どんな内容を送るんですか？
    why_ja: 寂しさに共感しつつ、良い面も見つけています。
    why_en: It sympathises while pointing out the bright side.
  - line: 僕が熱を出したとき、妹は連絡もなく長野から来てくれました。無計画も悪くありません。
    feeling: good
    answers:
      when 熱 風邪: 去年です。電話の声だけで気づかれました。
      what 持つ 看病 作る: りんごを一個だけ持って、すってくれました。
      long 時間 泊まる: 片道三時間かけて来て、三泊していきました。
      お礼 感謝 伝える: お礼を二千字送ったら、「ん」と返ってきました。
    example: すぐ飛んできてくれるなんて、優しい妹さんですね。お礼は伝えましたか？
    why_ja: 妹さんの行動をほめ、その後のやり取りを聞いています。
    why_en: It praises his sister and asks what came after.

- key: family-dog
  position: middle
  topic: 実家の柴犬
  beats:
  - line: 実家に、桂馬という柴犬がいます。僕の携帯の写真は、九割がその犬です。
    feeling: neutral
    answers:
      why 名前 由来 桂馬: 子犬の頃、斜め前に跳んでばかりいたからです。
      many 歳 年齢: 十一歳です。人間なら僕の上司の年代です。
      how 性格 犬 かわいい: 頑固で、散歩の道順を絶対に変えません。
      写真 見る 見せる: 写真は年度別に整理済みです。ぜひご覧ください。
    example: 九割とは愛が深いですね！桂馬という名前の由来は何ですか？
    why_ja: 愛情に触れてから、珍しい名前について聞いています。
    why_en: It notes his affection and asks about the unusual name.
  - line: 実家の犬は、帰省するたびに僕に吠えます。毎回、自己紹介からやり直しです。
    feeling: bad
    answers:
      why 理由 吠える 忘れる: 服装のせいで、営業の人だと思うようです。
      long 時間 思い出す 慣れる: 平均十二分で、思い出してくれます。
      how 自己紹介 挨拶: 正座して、手の甲のにおいを提出します。
      who 懐く なつく 家族: 一番懐いているのは、おやつをくれる祖父です。
    example: こちらは毎日写真を見ているのに、切ないですね。どのくらいで思い出してくれますか？
    why_ja: 前の話を踏まえて、片思いの切なさに共感しています。
    why_en: It links back to the photos to sympathise with one-sided love.
  - line: 今の部屋はペット禁止なので、犬の貯金箱で我慢しています。飼いたい動物はいますか？
    feeling: question
    answers:
      back 飼う 動物: 僕はやはり柴犬です。散歩の計画も作成済みです。
      price 貯金 貯まる: 将来の犬のために、四万円貯まりました。
      引っ越す 引っ越し when: 三年後に、犬と住める部屋へ移る計画です。
      how 貯金箱 名前 なでる: 陶器の柴犬で、なですぎて頭が光っています。
    example: 私は猫と暮らすのが夢です。貯金箱で我慢とは健気ですね。引っ越す予定はありますか？
    why_ja: 自分の希望を答え、相手の将来の話へ広げています。
    why_en: It shares a wish and opens up his future plans.

- key: morning-routine
  position: middle
  topic: 朝の習慣
  beats:
  - line: 僕は毎朝六時、目覚ましの一分前に目が覚めます。朝はお強いほうですか？
    feeling: question
    answers:
      back 朝 強い 朝型: 僕は朝型です。代わりに夜十時から無口になります。
      when 寝る 夜: 十一時に寝ます。年越しの日も同じです。
      how what コツ 起きる: 休日も同じ時刻に起きるのがコツです。
      why 目覚まし 必要 鳴る: 目覚ましは保険です。音はもう忘れました。
    example: 私は三回鳴っても起きられません。うらやましいです！何かコツはありますか？
    why_ja: 自分の弱点を明るく話し、コツを聞いています。
    why_en: It cheerfully admits a weakness and asks for his secret.
  - line: 朝は公園のラジオ体操に通っていて、先月ついに、前でお手本をする係になりました。
    feeling: good
    answers:
      who 参加 メンバー 人: 平均七十四歳の皆さんです。僕は最年少です。
      why 選ぶ 理由: 腕の角度が正確だと、推薦されました。
      long 通う 続ける: 通い始めて、三年になります。
      how 緊張 難しい お手本: 左右を逆に動くのが、思ったより難しいです。
    example: 大抜てきですね、おめでとうございます！どうして選ばれたんですか？
    why_ja: 少し大げさに祝い、自慢しやすい質問をしています。
    why_en: It celebrates grandly and gives him room to be proud.
  - line: 体操仲間のご婦人方は、僕を栄養不足だと思っています。毎朝、何かしら持たされます。
    feeling: neutral
    answers:
      what もらう 持つ: 先日は、煮物と大根を一本いただきました。
      why 理由 栄養 痩せる: 一人暮らしと言った日から、始まりました。
      お返し お礼: お返しに、携帯電話の操作をお教えしています。
      断る 困る 食べる: ありがたく、すべてお弁当に入れています。
    example: 皆さんにかわいがられていますね！最近は何をもらいましたか？
    why_ja: 話の裏にある温かい関係を言葉にしています。
    why_en: It names the warmth behind the story and asks for an example.

- key: future-dream
  position: middle
  topic: 将来の目標
  beats:
  - line: 実は今、税理士を目指して勉強中です。通勤電車が僕の自習室です。
    feeling: neutral
    answers:
      why きっかけ 理由 目指す: 数字で困っている人の、役に立ちたいからです。
      long 時間 勉強: 往復の電車と昼休みで、一日二時間です。
      how 難しい 大変 試験 順調: 五科目のうち、やっと一科目受かりました。
      when 合格 予定: 三十二歳で合格する計画です。予備が二年あります。
    example: 働きながら勉強とは、尊敬します。目指したきっかけは何ですか？
    why_ja: 努力に敬意を示し、動機を聞いています。
    why_en: It shows respect for the effort and asks what drives him.
  - line: 子どもの頃に通った文房具店が、去年閉店しました。帳簿が大変だったと、後で聞きました。
    feeling: bad
    answers:
      where how 店 場所: 小学校の前の、ご夫婦でやっていた小さな店です。
      what 思い出 買う: 一時間迷っても、急かされたことがありません。
      who 店主 元気 今: ご夫婦はお元気で、今は畑をされています。
      行く 最後 挨拶 会う: 最終日に伺って、ノートを十冊買いました。
    example: 思い出のお店がなくなるのは寂しいですね。どんなお店だったんですか？
    why_ja: 助言を急がず、思い出を語れるようにしています。
    why_en: It does not rush to advise and lets him remember.
  - line: いつか地元で、小さなお店を支える事務所を開きたいです。かなえたい夢はありますか？
    feeling: question
    answers:
      back 夢 目標: 僕の夢は、商店街の灯りを一つでも残すことです。
      when 開く 予定: 四十歳の四月一日に、開業する予定です。
      how what 事務所 名前: 将棋盤とお茶のある、寄りやすい事務所にします。
      where 場所 地元: 松本の、山が見える二階がいいです。
    example: 私は世界一周が夢です。地元への恩返し、応援します！どんな事務所にしたいですか？
    why_ja: 夢を答えて応援し、相手の理想を聞いています。
    why_en: It shares a dream, cheers his on, and asks him to picture it.

- key: business-card
  position: closing
  topic: 連絡先
  beats:
  - line: そろそろ失礼します。もしよろしければ、連絡先を交換していただけますか？
    feeling: question
    answers:
      back 連絡先 交換: 僕の連絡先は、この紙に清書してあります。
      when 連絡 返事 返信: 一営業日以内に、必ずお返事します。
    example: ぜひお願いします！お話しできて楽しかったです。あとで連絡しますね。
    why_ja: 快く応じ、感想と次の行動を伝えています。
    why_en: It agrees warmly and says what will happen next.

- key: beyond-forecast
  position: closing
  topic: 予想以上の会話
  beats:
  - line: もうお開きの時間ですね。当初の見込みの三倍は楽しかったです。
    feeling: good
    answers:
      見込み 予想 how what: 当初は、壁際で麦茶を飲む見込みでした。
      when また 次 来る 参加: 次回も参加します。今、決めました。
    example: 三倍とは光栄です！私も楽しかったです。次回も参加されますか？
    why_ja: 相手の言い方を借りて喜び、再会につなげています。
    why_en: It echoes his phrasing and looks towards meeting again.

- key: thank-organiser
  position: closing
  topic: 別れの挨拶
  beats:
  - line: 幹事の方にお礼を言って帰ります。最初にお話しできたのが、優しい方で助かりました。
    feeling: neutral
    answers:
      また 次 会う when: またお会いできたら、僕からお声がけします。
      how where 帰る 電車 駅: 一駅ぶん歩いて、余韻を整理してから帰ります。
    example: こちらこそ、声をかけてもらえてうれしかったです。またお会いしましょうね。
    why_ja: 「こちらこそ」で感謝を返し、再会を願っています。
    why_en: It returns the thanks with こちらこそ and hopes to meet again.

- key: acquaintance
  position: closing
  topic: 再会の約束
  beats:
  - line: お時間をありがとうございました。次にお見かけしたら、お声がけしてもいいですか？
    feeling: question
    answers:
      back 声 かける: 僕にも、いつでもお声がけください。
      覚える 忘れる 顔: お顔は覚えました。帰りに復習もします。
    example: もちろんです！私が先に見つけるかもしれませんよ。気をつけて帰ってくださいね。
    why_ja: 快諾に軽い冗談を添えて、温かく見送っています。
    why_en: It says yes with a light joke and a warm send-off.
