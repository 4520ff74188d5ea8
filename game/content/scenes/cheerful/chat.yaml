- key: open-ran
  position: opening
  topic: 待ち合わせ
  beats:
  - line: やっほー！早く会いたくて、駅からずっと走ってきちゃった😆
    feeling: good
    answers:
      long many 時間 距離: 五分くらい！信号でも足踏みしてた！
      大丈夫 疲れる 休む 飲む 水: 息は切れてるけど、口は元気だよ！
      why 急ぐ: しゃべりたいことが渋滞してるんだもん！
    example: やっほー！走ってきてくれたのうれしいな。疲れてない？
    why_ja: 挨拶を同じ調子で返し、喜びと気づかいを伝えています。
    why_en: It matches her greeting, shows you are pleased, and checks on her.

- key: open-lately
  position: opening
  topic: 近況
  beats:
  - line: わ〜、久しぶり！めっちゃ会いたかった！最近どうしてた？
    feeling: question
    answers:
      back 元気 最近: あたしは働いて歌って食べての繰り返し！
      how 仕事 カフェ 忙しい: カフェは大忙し！でも毎日楽しいよ〜。
    example: 久しぶり、会いたかったよ！最近は散歩にハマってる。そっちは？
    why_ja: 気持ちを返し、近況を一つ伝えてから聞き返しています。
    why_en: It returns the warmth, gives one piece of news, and asks back.

- key: open-cookies
  position: opening
  topic: 差し入れ
  beats:
  - line: おつかれ〜！クッキー持ってきたよ🍪チョコと抹茶、どっちがいい？
    feeling: question
    answers:
      back which おすすめ: あたしはチョコ派！でも抹茶も自信作！
      who 手作り 作る 焼く 買う: あたしが焼いたの！形は見ないで〜。
    example: やった、抹茶がいい！いい匂いだね。もしかして手作り？
    why_ja: 迷わず選んで喜び、クッキーの話を広げています。
    why_en: It picks one with delight, then asks more about the cookies.

- key: open-wave
  position: opening
  topic: 人違い
  beats:
  - line: あ、いたいた！今、間違えて知らない人に全力で手を振っちゃった！
    feeling: awkward
    answers:
      how 反応 相手 返す 振り返す: 困った顔で、小さく振り返してくれた😂
      why 似る 間違える: 後ろ姿がそっくりだったんだもん！
      who 人: 改札の前にいた、優しそうな人！
    example: あはは、本物はこっちだよ！その人、どんな反応だった？
    why_ja: 失敗を明るく受け止めて、続きを話しやすくしています。
    why_en: It laughs off the slip and invites the rest of the story.

- key: latte-art
  position: middle
  topic: ラテアート
  beats:
  - line: ラテアートでくま描いたら、お客さんに「立派なじゃがいも」って言われた😭
    feeling: bad
    answers:
      why 原因 失敗 耳: ミルク入れすぎて、耳が沈んじゃったの！
      how 返す 答える 反応 訂正: とっさに「北海道産です」って言っちゃった！
      who お客さん 常連: 毎日来てくれる、常連のおじいちゃん！
      long 練習: 練習は三か月！ハートなら描けるのに〜。
      写真 見る 見せる: 写真あるよ！見れば見るほど、いもなの。
    example: くまのつもりだったのに、それは切ない！なんて答えたの？
    why_ja: 「のに」で悔しさに寄り添い、その後のやりとりを聞いています。
    why_en: It shares her disappointment with のに and asks what she said next.
  - line: そのじゃがいもラテ、なぜか評判になって、店のメニューに載っちゃった！
    feeling: good
    answers:
      price 値段: 六百円！普通のラテより五十円高いの😂
      many 売れる 人気 注文: 一日に十杯くらい出てる！
      who 店長 決める: 店長がノリノリで黒板に書いちゃった！
      why 評判 理由: 見てると肩の力が抜けるんだって！
      how 味 飲む 行く: 味は普通においしいラテ！飲みに来て〜！
    example: まさかの大逆転じゃん、おめでとう！一日に何杯くらい出るの？
    why_ja: 意外な展開を一緒に喜び、人気ぶりを具体的に聞いています。
    why_en: It celebrates the twist and asks just how popular the drink is.
  - line: ラテアートの新作も任されたんだけど、次は何を描いたらいいと思う？
    feeling: question
    answers:
      back what 候補 描く: あたしは柴犬に挑戦したい！茶色だし！
      when 締め切り: 来週までに店長に見せる約束なの！
      which 得意 簡単: 丸いものなら、だいたいいける！
      難しい できる 自信: 自信だけはある！技術はこれから！
    example: 雪だるまはどう？丸が二つでかわいいし！自分では何を描きたい？
    why_ja: 理由つきで案を出し、相手の考えも聞いています。
    why_en: It offers an idea with a reason and asks for hers.

- key: dog-call
  position: middle
  topic: 実家の柴犬
  beats:
  - line: 実家の柴犬とビデオ通話したのに、ずーっとお尻しか映してくれなかった！
    feeling: bad
    answers:
      what 名前: きなこっていうの！色がそのまんま！
      many 歳 年齢 何歳: 九歳の女の子！態度は女王さま！
      why 理由: お昼寝の邪魔されて、すねてたみたい。
      long 時間 通話: 二十分ずっと、お尻に話しかけてた😂
      how 反応 声 呼ぶ: 呼んだら、耳だけちょっと動いた！
    example: 顔が見たかったのにね！でもお尻もかわいい。名前はなんていうの？
    why_ja: 残念な気持ちを受け止めつつ、愛犬に興味を示しています。
    why_en: It acknowledges the letdown and shows interest in her dog.
  - line: うちの柴犬、あたしが実家に置いてきたパーカーの上で毎晩寝てるんだって😭
    feeling: good
    answers:
      who 聞く 教える 写真: お母さんがこっそり写真を送ってくれたの！
      long when 前: あたしが上京した日から、ずっとだって。
      why 匂い 寂しい: あたしの匂いが残ってるからかなあ。
      how which パーカー 色: 高校のとき毎日着てた、黄色いやつ！
      泣く 会う: 会いたすぎて、電車の中で泣いた！
    example: 本当は大好きなんじゃん、泣ける！いつからそこで寝てるの？
    why_ja: 犬の気持ちを言葉にして、感動を分かち合っています。
    why_en: It puts the dog's love into words and shares her emotion.
  - line: 柴犬に会いたくなりすぎて、夜中に勢いで福岡行きの飛行機とっちゃった！
    feeling: good
    answers:
      when 帰る 出発: 来月の頭！もう荷造り始めてる！
      long many 泊まる 何泊: 二泊三日！一秒も無駄にしない！
      what 予定 遊ぶ: まず海沿いを一緒に散歩する！
      price 値段 高い: 往復で二万五千円！後悔はない！
      親 家族 連絡 お土産: 親には内緒！お土産は犬用だけ買った！
    example: その行動力、最高！きっと大喜びだよ。会えたら最初に何する？
    why_ja: 決断をほめて、再会の楽しみに話を向けています。
    why_en: It praises her leap and turns to the reunion ahead.

- key: sister-pudding
  position: middle
  topic: 姉のプリン
  beats:
  - line: お姉ちゃんのプリン勝手に食べたのがバレて、今うちの空気が最悪なの🍮
    feeling: awkward
    answers:
      why バレる 理由: 口の横にカラメルついてたんだって…。
      how 味 おいしい 高い: 悔しいけど、人生で一番おいしかった！
      謝る ごめん: 謝ったけど、途中で笑っちゃって逆効果！
      when 食べる: おとといの夜中！魔が差したの〜。
      price 値段: 一個七百円のやつだったらしい…。
    example: あちゃー、プリンの恨みは怖いよ！どうしてバレちゃったの？
    why_ja: 責めずに軽く受け止め、いきさつを聞いています。
    why_en: It reacts playfully without scolding and asks how she got caught.
  - line: プリン事件から、お姉ちゃんが家であたしに敬語を使ってくるの！怖すぎ！
    feeling: bad
    answers:
      what how 言う 敬語 例えば: 「お風呂、お先に頂戴しました」とか！
      long 続く: もう三日目！家が会社みたい！
      いつも 普段 けんか 喧嘩 仲: 普段は一緒にドラマ見るくらい仲良しだよ。
      返す 返事: つられて「恐れ入ります」って言っちゃう。
    example: 怒鳴られるより怖いやつだ！例えばどんなこと言われるの？
    why_ja: 怖さを自分の言葉で言い換え、具体例を引き出しています。
    why_en: It restates the fear in fresh words and draws out an example.
  - line: そろそろお姉ちゃんと仲直りしたいんだけど、どう謝るのが一番いいかな？
    feeling: question
    answers:
      back how 作戦 考える: あたしはバケツでプリン作ろうかと思ってる！
      what 好物 好き: お姉ちゃんは固めのプリンに弱いの。
      where 店 買う 売る: あのプリンのお店、隣の駅にあるんだって。
      手紙 書く メッセージ: 手紙なら、笑わずに謝れる気がする！
      when 謝る: 次に顔を合わせたら、絶対謝る！
    example: 同じプリンに手紙を添えたら伝わると思うよ。どこで買えるの？
    why_ja: すぐできる案を出し、実行に向けて話を進めています。
    why_en: It gives a doable plan and helps her take the first step.

- key: solo-karaoke
  position: middle
  topic: 一人カラオケ
  beats:
  - line: この前一人カラオケで、ついに初めて九十点超えたの〜！🎤
    feeling: good
    answers:
      what which 曲 歌う: 高校のときから歌ってるアイドルの曲！
      many 点 点数: 90.2点！画面と記念写真撮った！
      long 時間 練習: 五時間こもって、最後の一曲で出た！
      how why コツ: 踊るのを我慢したら、急に点が伸びたの！
    example: 九十点超えはすごい、おめでとう！何かコツをつかんだの？
    why_ja: 点数を拾って祝い、うまくいった理由を聞いています。
    why_en: It celebrates the score and lets her tell how she did it.
  - line: カラオケで「武道館ありがとー！」って叫んだ瞬間、店員さんが入ってきたの。
    feeling: awkward
    answers:
      how 反応 店員: 真顔で、小さく拍手してくれた😂
      what 注文 頼む: メロンソーダ頼んだの、完全に忘れてた！
      why 叫ぶ: あたしには一万人のお客さんが見えてたの！
      恥ずかしい 続ける 行く: 恥ずかしくて、帰りは早歩きだった！
    example: うわあ、よりによってその瞬間！店員さん、どんな反応だった？
    why_ja: 「よりによって」で間の悪さに共感しています。
    why_en: よりによって captures the awful timing before asking what followed.
  - line: 次はみんなでカラオケ行きたいな〜！人前で歌うのって平気なほう？
    feeling: question
    answers:
      back 平気 緊張: あたしは見られてるほど燃えるタイプ！
      when 予定: 来週あたり、みんなの予定が合えば！
      who many メンバー 誘う: カフェの仲間も呼んで、四人くらい！
      下手 音痴 聞く 聴く タンバリン: 聴くだけでも、タンバリン係でも大歓迎！
    example: ちょっと緊張するけど、一緒に歌うならいけるかも！いつ行く？
    why_ja: 正直に答えたうえで、前向きに予定を聞いています。
    why_en: It answers honestly and shows interest by asking for a date.

- key: wrong-train
  position: middle
  topic: 寝過ごし旅
  beats:
  - line: この前電車で爆睡しちゃって、起きたら窓の外が海だったんだけど！
    feeling: bad
    answers:
      where 着く 駅 海: 熱海の手前！一瞬、天国かと思った！
      long 寝る 時間: 一時間半くらい！めっちゃすっきりした！
      why 疲れる 寝不足: 前の晩、朝まで漫画読んでたの〜。
      予定 大丈夫 間に合う 仕事: 横浜で買い物するだけの日だったからセーフ！
    example: 起きたら海はびっくりするね！その日の予定は大丈夫だった？
    why_ja: 驚きを共有してから、困らなかったか気づかっています。
    why_en: It shares the shock, then checks that her day survived.
  - line: 寝過ごしたついでに熱海で温泉入って、海鮮丼まで食べてきちゃった♨️
    feeling: good
    answers:
      how 味 おいしい 温泉 気持ちいい: 温泉も海鮮丼も最高で、とろけた〜！
      what which ネタ 魚 具: あじとしらすが山盛りのってた！
      price 値段: 海鮮丼は二千円！予定外の出費！
      who 一人: 一人！でも隣のおばちゃんと仲良くなった！
      泊まる 日帰り お土産: 干物をぶら下げて、日帰りしたよ！
    example: 寝過ごしを旅行に変えるの天才！海鮮丼は何がのってたの？
    why_ja: 切り替えの早さをほめ、楽しかった話を広げています。
    why_en: It praises how she turned it around and asks about the best part.
  - line: 行き当たりばったりの旅、くせになりそう！旅行って計画立てる派？
    feeling: question
    answers:
      back 計画 派: あたしは駅に着いてから行き先を決めたい派！
      where 次 行く: 次は長野あたりで、おそば食べたい！
      困る 失敗 不安 宿 迷う: 迷子にはなるけど、毎回誰かが助けてくれる！
      why what 魅力 楽しい: 何が起きるか分かんないのが楽しいの！
    example: つい細かく決めちゃう派だから、憧れるなあ。次はどこ行きたい？
    why_ja: 自分との違いを「憧れる」と好意的に伝えています。
    why_en: It frames your difference as admiration and looks to her next trip.

- key: dance-show
  position: middle
  topic: ダンス発表会
  beats:
  - line: ダンスの発表会で、初めて一番前の列に選ばれたの！やばい！💃
    feeling: good
    answers:
      when 発表会 本番: 本番は来月の終わり！もうドキドキ！
      what how ジャンル 曲 踊る: めっちゃ速い曲でヒップホップ踊るの！
      why 選ぶ 理由: 先生が、笑顔が一番うるさいからだって！
      where 会場 見る 行く: 区民ホール！見に来てくれたら泣く！
      long 習う 練習: 今の教室は通って一年半だよ。
    example: 一番前なんてすごい！練習がんばってたんだね。本番はいつ？
    why_ja: 結果だけでなく努力もほめ、本番に関心を示しています。
    why_en: It praises the effort as well as the result and asks about the show.
  - line: でもあたし、ダンスのサビで毎回一人だけ逆に回っちゃうんだよね…。
    feeling: bad
    answers:
      why 原因 逆: 鏡で覚えたから、左右がごちゃごちゃなの！
      先生 怒る 言う: 先生には「逆だけどキレはいい」って言われた。
      how 対策 練習 直す 印: 右手に「こっち」って書いて練習してる！
      ぶつかる 大丈夫 隣 けが: 隣の子がよけるの上手になってきた😂
    example: 体が一度覚えると直しにくいよね。何か対策はしてるの？
    why_ja: 難しさに理解を示してから、工夫を聞いています。
    why_en: It shows you see why it is hard before asking what she has tried.
  - line: ダンス仲間がね、あたしの居残り練習に毎回付き合ってくれるの。泣ける😭
    feeling: good
    answers:
      who many 仲間 人: 高校生から五十代まで、同じクラスの五人！
      long 時間 残る: レッスンのあと、一時間も！
      where 場所: スタジオの空いてる部屋を借りてるの。
      what お礼 お返し: 本番が終わったら、全員にケーキ焼く！
      how 上達 できる 成果: 三回に二回は、ちゃんと回れるようになった！
    example: いい仲間だね、一生懸命だから応援したくなるんだよ。上達してきた？
    why_ja: 仲間と本人の両方をほめて、成果を聞いています。
    why_en: It compliments both her friends and her, then asks about progress.

- key: lost-wallet
  position: middle
  topic: 落とした財布
  beats:
  - line: この前お財布落として、道の真ん中で本気で泣いちゃった😭
    feeling: bad
    answers:
      where 落とす 場所: 商店街！たい焼きに夢中だったの〜。
      見つかる 戻る 交番 警察 届く 大丈夫: 次の日、交番に届いてた！中身も無事！
      price what 中身 入る お金 カード: 三千円と、実家の犬の写真が入ってたの。
      when how 気づく: 改札の前でかばん開けて、真っ青になった！
    example: それは泣くよ、心細かったね。交番には行ってみた？
    why_ja: 泣いたことを肯定してから、その後を気づかっています。
    why_en: It validates her tears, then asks a caring, practical question.
  - line: あたしのお財布、小学生の男の子が交番まで走って届けてくれたんだって！
    feeling: good
    answers:
      お礼 会う 手紙 伝える: お礼の手紙を書いたら、便せん四枚になった！
      who many 男の子 歳 年生: 近所の二年生の子だって！
      why 走る: 「落とした人が泣いてるかも」って思ったんだって。
      中身 無事 お金: 一円も減ってなかったよ〜！
    example: 走って届けてくれたなんて、いい子すぎる！お礼は伝えられた？
    why_ja: 「走って」という細部を拾って、一緒に感動しています。
    why_en: It picks up the detail that he ran and shares her gratitude.
  - line: もうなくさないように、お財布にでっかい鈴を三つつけたの🔔
    feeling: neutral
    answers:
      how 音 うるさい 効果: 歩くたびに、神社みたいな音がする！
      where 買う 鈴: 近所の手芸屋さんで一番大きいのを買った！
      why 三つ 多い: 一つだと、自分の声で聞こえないから！
      姉 お姉ちゃん 周り 反応: お姉ちゃんには「帰宅が分かって便利」って言われた。
    example: 三つもあれば安心だね！でも歩くとき、すごい音しない？
    why_ja: 対策を認めたうえで、軽いツッコミを入れています。
    why_en: It approves of her fix and adds a gentle tease.

- key: giant-parfait
  position: middle
  topic: 巨大パフェ
  beats:
  - line: 高さ五十センチのいちごパフェ、ついに食べに行ってきたの〜！🍓
    feeling: good
    answers:
      全部 完食 食べきる: 完食したよ！最後は寒くて震えてたけど！
      who 一人 友達: 友達と二人で！八割はあたしが食べた！
      where 店: 浅草の、昔からある喫茶店！
      price 値段: 四千円！いちごが三十個ものってるの！
      how 味 おいしい: クリームが軽くて、めっちゃおいしかった！
    example: 五十センチって、もうタワーじゃん！全部食べきれたの？
    why_ja: 大きさをたとえで驚いてみせ、結果を聞いています。
    why_en: It reacts to the size with an image and asks how it ended.
  - line: でもパフェの写真、興奮しすぎて全部ブレブレだったの。赤い竜巻みたい！
    feeling: bad
    answers:
      many 枚 撮る: 二十枚撮って、二十枚ともブレてた！
      友達 一枚 残る: 友達のには、あたしの口しか写ってなかった。
      when また 行く リベンジ 撮り直す: お給料が入ったら、撮り直しに行く！
      why 興奮 ブレる: うれしくて、跳ねながら撮ってたみたい。
      見る 見せる: あとで見せるね！目が回るから気をつけて！
    example: 赤い竜巻、逆に見たい！これはまた行く理由ができたね？
    why_ja: 相手のたとえを拾い、失敗を次の楽しみに変えています。
    why_en: It echoes her image and turns the failure into a reason to return.
  - line: あたしのごほうびは絶対パフェなんだけど、がんばった日って何食べたくなる？
    feeling: question
    answers:
      back what ごほうび ご褒美: あたしはパフェのあと、ラーメンで締めたい！
      many 回 頻度 毎日: 週二回！早起きしただけでもごほうび！
      why パフェ 魅力: 掘るたびに違う味が出てくるのが幸せなの！
      which where おすすめ 味 店: 浅草の喫茶店のいちごパフェが不動の一位！
    example: 断然、焼き肉！匂いだけで疲れが飛ぶよ。パフェは週に何回くらい？
    why_ja: 好物を理由つきで答え、相手の話にも戻しています。
    why_en: It names a treat with a reason and hands the topic back.

- key: bangs
  position: middle
  topic: 前髪
  beats:
  - line: 夜中のノリで前髪を自分で切ったら、眉毛のはるか上になっちゃった✂️
    feeling: bad
    answers:
      why 切る 理由 失敗: 左右をそろえてたら、どんどん上がってったの！
      many センチ 短い: 五ミリのつもりが、三センチいった！
      what はさみ ハサミ 道具: キッチンばさみ！よく切れすぎた！
      long 伸びる 戻る: 元に戻るまで、二か月はかかりそう…。
      似合う かわいい 美容院: 美容師さんには「待ちましょう」って言われた。
    example: 夜中のノリは危険だね！でも顔が明るく見えるよ。何センチ切ったの？
    why_ja: 共感のあとに良い面を伝えて、安心させています。
    why_en: It sympathises, then reassures her with an upside.
  - line: 短い前髪をお母さんに見せたら、無言で三歳のときの写真が送られてきた。
    feeling: awkward
    answers:
      似る 同じ そっくり: 前髪も顔も、完全に一致してた😂
      how what 写真: 七五三で、あめ握って泣いてる写真！
      who 切る 当時: 三歳のときも、自分で切ったらしい！
      返事 返す 返信: 「成長してません」って返しといた！
    example: お母さん、返しがうますぎる！そんなにそっくりだったの？
    why_ja: 前髪ではなく、お母さんのユーモアを一緒に笑っています。
    why_en: It laughs at her mother's wit rather than at her hair.
  - line: でもカフェのお客さんが、あたしと同じ前髪にしてきたの！まさかの流行！
    feeling: good
    answers:
      who お客さん 人: よく勉強しに来る大学生の女の子！
      why 理由 まね 真似: 楽しそうに見えたから、だって！
      how 似合う 気持ち: あたしより似合ってて、ちょっと悔しい！
      伸ばす 続ける このまま 気に入る: 気に入ってきたから、しばらくこれでいく！
    example: まねされるなんて、似合ってる証拠だよ！もうこのままでいく？
    why_ja: 出来事をほめ言葉につなげ、今後を聞いています。
    why_en: It turns the news into a compliment and asks what she will do now.

- key: dad-parcel
  position: middle
  topic: 父からの荷物
  beats:
  - line: 福岡のお父さんから、急にでっかい段ボールが届いたの！📦
    feeling: good
    answers:
      what 中身 入る: 明太子とラーメンと、なぜか軍手！
      why 急 理由 誕生日: 電話で一回「おなかすいた」って言ったからかも。
      how many 大きい 重い 量: 十五キロ！玄関から動かせなかった！
      よく いつも 送る: いつもはお母さんなの。お父さんからは初めて！
    example: 実家からの荷物ってわくわくするよね！何が入ってたの？
    why_ja: うれしさに共感し、話したいはずの中身を聞いています。
    why_en: It shares the excitement and asks what she is dying to tell.
  - line: 荷物の底に、お父さんの字で「無理するな」ってメモがあって、号泣しちゃった。
    feeling: good
    answers:
      how who お父さん 普段 性格: 普段は「おう」しか言わない無口な人なの。
      where メモ 取る 飾る: メモはスマホケースに入れて持ち歩いてる！
      long 泣く: 玄関で十分くらい泣いてた〜。
      無理 大丈夫 疲れる: ちょっと疲れてたけど、あれで全回復した！
    example: 短い一言だから余計にしみるね。お父さんって普段はどんな人？
    why_ja: 感動の理由を言葉にして、お父さんの人柄を聞いています。
    why_en: It names why the note hits home and asks about her father.
  - line: お父さんにお返ししたいんだけど、無口なおじさんって何あげたら喜ぶかな？
    feeling: question
    answers:
      back 候補 考える: あたしは、自分の顔入りの湯のみを考えてる！
      what 趣味 好き: お父さんの趣味は、釣りと犬の散歩！
      price 予算: 予算は五千円！がんばれば六千円！
      many 歳 年齢: お父さんは五十六歳だよ。
      お酒 甘い 食べ物: お酒は飲まなくて、隠れ甘党なの！
    example: 毎日使える物に手紙をつけたら喜ぶよ！お父さんの趣味は何？
    why_ja: 案を出しつつ、一緒に考えるための質問をしています。
    why_en: It suggests something and asks a question that helps narrow it down.

- key: new-coworker
  position: middle
  topic: 初めての後輩
  beats:
  - line: カフェに新人さんが入って、あたし、ついに先輩になったの！✨
    feeling: good
    answers:
      who how 新人 後輩 子: 十九歳の、めっちゃ落ち着いた男の子！
      when 入る: 先週から！うれしくて名札を磨いちゃった！
      what 教える 担当: レジと、お皿の運び方を教えてる！
      緊張 大変 呼ぶ: 「先輩」って呼ばれるたびに、にやけちゃう！
    example: おめでとう、ついに先輩だね！新人さんはどんな子なの？
    why_ja: 「ついに」を拾って祝い、新人に話を広げています。
    why_en: It echoes her ついに to congratulate her and asks about the newcomer.
  - line: 後輩に「お皿は落ち着いて運んでね」って言った直後に、あたしが割った…。
    feeling: bad
    answers:
      けが 怪我 大丈夫: けがはないよ！傷ついたのはプライドだけ！
      many 枚 割る: 三枚！かっこつけて片手で持ったの。
      how 後輩 反応: 後輩が無言でほうきを持ってきてくれた。
      店長 怒る 弁償: 店長には「いい見本だね」って言われた😂
    example: そのタイミングはへこむね…。それより、けがはなかった？
    why_ja: 落ち込みを受け止め、お皿より本人を心配しています。
    why_en: It acknowledges the sting and cares about her more than the plates.
  - line: あたしも後輩に頼られたいな〜。いい先輩って、どんな人だと思う？
    feeling: question
    answers:
      back 理想 目標: あたしは、失敗を一緒に笑ってくれる人だと思う！
      who 憧れ 尊敬 先輩: 憧れは店長！何があっても慌てないの。
      what 得意 できる: 常連さんの好みなら、全員分教えられる！
      how 後輩 仲 関係: 後輩とは、休憩中におやつを分け合う仲だよ！
    example: 失敗を相談しやすい人かな。もうなれてると思うよ！憧れの先輩はいる？
    why_ja: 自分の考えを、そのまま相手への励ましにしています。
    why_en: It turns your opinion into encouragement for her.

- key: piggy-bank
  position: middle
  topic: 貯金
  beats:
  - line: あたし、台湾旅行のために五百円玉貯金を始めました！今度こそ本気！
    feeling: neutral
    answers:
      price 目標 貯まる 金額: 目標は十万円！まだ先は長い〜！
      why what 台湾 食べる: 顔より大きいマンゴーかき氷を食べたいの！
      when 行く 予定: 一年以内には絶対行く！
      who 一緒 一人: 地元の親友と行く約束してるの！
      前 今度 続く 前回: 前の貯金は四日で終わった😂
    example: 目標があるとがんばれるよね、応援する！台湾で何がしたいの？
    why_ja: 決意を応援し、やる気の出る目的の話を聞いています。
    why_en: It backs her resolve and asks about the goal that drives it.
  - line: でも、やる気を出すために買った柴犬の貯金箱が、六千円もしたの🐕
    feeling: awkward
    answers:
      why 高い 買う: お店で目が合っちゃったんだもん！
      how what 貯金箱 機能 かわいい: お金を入れると、しっぽ振ってくれるの！
      where 店 売る: 吉祥寺の雑貨屋さんで見つけた！
      price 貯まる 中身 今: 中身は今、二千五百円。まだ赤字！
    example: まさかのマイナススタート！でも気になる、どんな貯金箱なの？
    why_ja: 軽くツッコみつつ、買った物に興味を示しています。
    why_en: It teases lightly, then takes an interest in what she bought.
  - line: 節約ってほんと難しい〜！ついお金使っちゃうものって、何かある？
    feeling: question
    answers:
      back what 使う 無駄遣い: あたしはコンビニの新作スイーツ！毎回負ける！
      price 月 金額: おやつ代、計算したら月に八千円だった…。
      how 節約 工夫 我慢: コンビニの前だけ、走って通ることにしてる！
      家計簿 アプリ 記録: 家計簿は、買ったところで満足しちゃった。
    example: 文房具！使い切れないのに、つい買っちゃう。そっちは何に弱い？
    why_ja: 自分の弱点を明かして、相手も話しやすくしています。
    why_en: It admits a weakness of your own, making it easy for her to share.

- key: close-shift
  position: closing
  topic: 仕事の時間
  beats:
  - line: うそ、もうこんな時間！カフェ行かなきゃ！しゃべり足りないよ〜😭
    feeling: neutral
    answers:
      when 仕事 時間 間に合う 大丈夫: あと二十分で仕事！走れば間に合う！
      また 次 会う 続き 空く: 来週なら空いてる！続きはそのとき！
    example: あっという間だったね！仕事がんばって。続きは来週どう？
    why_ja: 名残惜しさと応援を伝え、次の約束につなげています。
    why_en: It shares her reluctance, cheers her on, and proposes a next time.

- key: close-cheeks
  position: closing
  topic: 笑いすぎ
  beats:
  - line: あ〜、笑いすぎてほっぺ痛い！そろそろ帰るけど、めっちゃ元気出た！
    feeling: good
    answers:
      when また 次 会う: 次の休みにでも、また会いたい！
      大丈夫 ほっぺ 痛い: ほっぺは明日、筋肉痛だと思う😂
    example: こっちこそ元気もらったよ！気をつけて帰ってね。次はいつ会える？
    why_ja: 「こっちこそ」で気持ちを返し、次の予定を聞いています。
    why_en: こっちこそ returns the feeling before asking about next time.

- key: close-next
  position: closing
  topic: 次の約束
  beats:
  - line: そろそろ行かなきゃ！次に遊ぶとき、どこ行きたいかだけ教えて？✨
    feeling: question
    answers:
      back where 行く: あたしは遊園地で思いっきり叫びたい！
      when 空く 予定 休み: シフトが出たら、すぐ連絡するね！
    example: 水族館に行きたいな！今から楽しみ。いつなら空いてる？
    why_ja: 行き先を具体的に答え、日程の話に進めています。
    why_en: It names a place and moves on to fixing a date.

- key: close-listener
  position: closing
  topic: 聞いてくれたお礼
  beats:
  - line: 今日はあたしばっかりしゃべっちゃった！帰る前に言わせて、いつもありがと！
    feeling: good
    answers:
      when また 次 会う 話す: 来週また会お！今度は聞き役がんばる！
      why 急 改まる: 思ったときに言わないと、忘れちゃうから！
    example: こちらこそ！話を聞くの、毎回楽しみなんだ。また来週会える？
    why_ja: 相手の遠慮を打ち消し、また会いたいと伝えています。
    why_en: It eases her worry about talking too much and asks to meet again.
