- key: late
  position: opening
  topic: 遅刻
  beats:
  - line: 二十五分の遅刻。……言い訳、どうぞ。
    feeling: awkward
    answers:
      怒る 許す: 怒ってない。事故かと思っただけ。
      what おごる お詫び 埋め合わせ: プリン一個で、時効にする。
      long when 待つ: 約束の十分前から、ここにいた。
    example: ごめん、完全に寝坊です。連絡もせず心配かけたよね。お詫びは何がいい？
    why_ja: 言い訳せずに謝り、埋め合わせを申し出ています。
    why_en: It apologises without excuses and offers to make amends.

- key: ignored-wave
  position: opening
  topic: 気づかなかった挨拶
  beats:
  - line: どうも。さっき手を振った。素通りされた。
    feeling: awkward
    answers:
      where when 場所 さっき: 改札の前。距離は二メートル。
      how 振る 手 その後: 腰の高さで、小さく。あとは髪を直すふり。
    example: ごめん、全然気づかなかった。せっかく振ってくれたのに。どこにいたの？
    why_ja: わざとではないと伝え、相手の勇気を惜しんでいます。
    why_en: It makes clear it was an accident and values her gesture.

- key: wrong-day
  position: opening
  topic: 日付の間違い
  beats:
  - line: やあ。約束、昨日だったけど。
    feeling: awkward
    answers:
      long 待つ 昨日: 一時間待った。本は、よく進んだ。
      why 連絡 電話: 急かすのは、悪いと思った。
      怒る 許す お詫び 埋め合わせ: 今日来たから、半分は許す。
    example: 本当にごめん、一日勘違いしてた。昨日、どのくらい待たせちゃった？
    why_ja: 間違いを認め、待たせた時間に向き合っています。
    why_en: It admits the mistake and faces up to the time she lost.

- key: caught-face
  position: opening
  topic: 顔に出た動揺
  beats:
  - line: どうも。今、私を見て「しまった」って顔した。
    feeling: awkward
    answers:
      why 分かる 顔 理由: 眉が三ミリ動いた。見逃さない。
      怒る 気にする 傷つく: 少し気にしてる。……少しだけ。
    example: 鼻歌を聞かれたかと焦っただけだよ。会えたのはうれしい。気にさせた？
    why_ja: 表情の理由を明かし、会えたうれしさを伝えています。
    why_en: It explains the look and reassures her that she is welcome.

- key: eaten-pudding
  position: middle
  topic: 消えたプリン
  beats:
  - line: 私のプリンが消えた。口元に、カラメル。
    feeling: awkward
    answers:
      名前 書く ふた: 名前は、ふたの裏に書いた。
      where 買う 店: 駅前の洋菓子屋。一日二十個の限定。
      price 値段 弁償: 四百八十円。金額の問題じゃないけど。
      怒る 許す 楽しみ: 朝から、あれを支えに生きてた。
    example: 私が犯人です。楽しみにしてたよね、ごめん。買い直すから、どこの店か教えて。
    why_ja: すぐに認め、楽しみを奪ったことを謝っています。
    why_en: It confesses at once and apologises for the pleasure she lost.
  - line: あのプリン、味だけ聞かせて。……参考に。
    feeling: awkward
    answers:
      back 予想 想像: 私の想像では、人生最高の味。
      why 聞く 参考 理由: せめて、情報だけでも欲しい。
      when 一緒 行く 買う 並ぶ: 並ぶなら、朝九時。付き合う。
      食べる 初めて: 一度も食べてない。今日が初の予定だった。
    example: 言いにくいけど絶品だった。説明じゃ足りないから、一緒に買いに行かない？
    why_ja: 正直に答えたうえで、実物で償う提案をしています。
    why_en: It tells the truth and offers the real thing instead of a description.

- key: borrowed-book
  position: middle
  topic: 貸した本
  beats:
  - line: 貸した本、半年たった。感想は？
    feeling: awkward
    answers:
      back 感想 面白い: 私は一晩で読んだ。二回。
      when 返す 期限 待つ: 期限はない。感想を待ってるだけ。
      why 貸す 選ぶ: 好きそうだと思った。三日かけて選んだ。
      怒る 急ぐ: 怒ってない。本棚の隙間は、毎日見てる。
    example: ごめん、実はまだ一章なんだ。ちゃんと読みたいから、あと一週間待てる？
    why_ja: 読んだふりをせず、具体的な期限を示しています。
    why_en: It does not bluff and proposes a concrete deadline.
  - line: あの本、手紙をはさんでた。反応がないわけだ。
    feeling: awkward
    answers:
      what 内容 書く 手紙: 誕生日のお祝い。もう、半年古い。
      where ページ はさむ: 解決編の手前。必ず通ると思った。
      why 直接 理由: 口で言うのは、難しかった。
      読む 今 いい: 読んでいい。私のいない所で。
    example: 半年も返事を待たせてたんだね、ごめん。帰ったらすぐ読んでもいい？
    why_ja: 相手が待っていた時間を想像して謝っています。
    why_en: It apologises for the long wait she never mentioned.

- key: flat-joke
  position: middle
  topic: 伝わらない冗談
  beats:
  - line: 校正者だけに、公正に見てる。……今の、冗談。
    feeling: awkward
    answers:
      what 意味 冗談: 校正と、公正。……説明させないで。
      long when 考える 準備: 二週間、温めてた。
      ほか 他 もう一つ 次: 「後世に残る」もある。封印する。
      why 急 理由: 場を、和ませたかった。
    example: 真顔すぎて名言かと思った。じわじわ来てるよ。いつから考えてたの？
    why_ja: 笑えなかった理由を楽しく伝え、挑戦を拾っています。
    why_en: It explains the missed laugh playfully and rewards the attempt.
  - line: 私の冗談、百点満点で何点？正直に。
    feeling: awkward
    answers:
      back 自己採点 自分: 自己採点は、八十五。
      why 点 聞く 理由: 次回の改訂に使う。
      傷つく 怒る 正直: 六十未満なら、三日黙る。
      when 次 新作 また: 新作は、来月の予定。
    example: 冗談は五十点、言ったあとの顔で五十点追加。次の新作はいつ聞ける？
    why_ja: お世辞に逃げず、加点と次への期待で包んでいます。
    why_en: It stays honest while adding bonus points and asking for more.

- key: silence
  position: middle
  topic: 沈黙
  beats:
  - line: ……話題、尽きた。あと、よろしく。
    feeling: awkward
    answers:
      what 話題 話 興味: 猫か、本か、魚なら反応できる。
      退屈 つまらない 疲れる: 退屈はしてない。在庫がないだけ。
      猫 最近 元気: 猫は最近、洗面台で寝てる。
      沈黙 黙る 平気: 黙ってるのも、嫌いじゃない。
    example: 任された。じゃあ定番から。最近、猫はどこで寝るのがお気に入り？
    why_ja: 丸投げを明るく引き受け、相手の話しやすい題を選んでいます。
    why_en: It cheerfully takes over and picks a subject she finds easy.
  - line: 今、時計を見た。私といると、長い？
    feeling: awkward
    answers:
      back 時間 長い: 私には、短い。
      why 気づく 気にする: 人の目線は、つい追ってしまう。
      予定 大丈夫 まだ 延長: こっちは、あと一時間は平気。
      不安 心配 傷つく: 前に、そう言われたことがある。
    example: 逆だよ、あとどれだけ話せるか見てたんだ。そっちはまだ大丈夫？
    why_ja: 不安をすぐ打ち消し、もっと話したいと伝えています。
    why_en: It dispels the worry at once and shows a wish to keep talking.

- key: wrong-message
  position: middle
  topic: 送り間違い
  beats:
  - line: 昨日の「だいすきだにゃ」は誤送信。……見た？
    feeling: awkward
    answers:
      back 自分 気持ち: 私は、送った三秒後に見た。
      who 宛先 相手 送る: 猫あて。留守番中の、見守りカメラに。
      why 間違える 理由: 通知が、上下に並んでた。
      消す 忘れる 秘密 内緒: 記憶ごと消してくれると、助かる。
    example: 見ちゃった。でも誰にも言わないよ。正直、和んだ。本当は誰あて？
    why_ja: 見たことは認め、秘密を守ると約束して安心させています。
    why_en: It admits seeing it, promises secrecy and keeps the mood kind.
  - line: 家で猫語を使う私。印象、変わった？
    feeling: awkward
    answers:
      back 自分 印象: 私としては、引っ越しを考えてる。
      how what 猫語 話す: 語尾が変わる。声も、一オクターブ上がる。
      聞く 実演 やる: 実演はしない。絶対に。
      猫 返事 通じる: 猫の返事はない。温度差がある。
    example: 変わったよ、前より話しやすくなった。ちなみに猫には通じてるの？
    why_ja: 変化をよい方向で伝え、恥ずかしさを和らげています。
    why_en: It says the change is for the better, easing her embarrassment.

- key: typo-message
  position: middle
  topic: メッセージの誤字
  beats:
  - line: くれたメッセージ、誤字が四つ。直しておいた。
    feeling: awkward
    answers:
      where what 誤字 間違い: 一番は「会えて売れしい」。売らないで。
      why 直す 理由: 手が勝手に。悪気はない。
      いつも 毎回 気になる: 毎回、心の中では直してた。
      料金 price お礼: 今回は無料。友人価格。
    example: プロの校正が無料とはぜいたくだな。恥ずかしいけど、一番ひどいのは何？
    why_ja: むっとせず、指摘を得なこととして笑いにしています。
    why_en: It takes no offence and treats the corrections as a free service.
  - line: 人の誤字を直すから、友達が減る。……知ってる。
    feeling: awkward
    answers:
      many 友達 減る: 年賀状を直して返した年に、三人。
      やめる 我慢 癖: 我慢はしてる。十回に九回は。
      why 理由 直す: その人が、よそで恥をかくのが嫌で。
      寂しい 後悔 気にする: 送ったあと、毎回後悔してる。
    example: 私は減らないよ。それだけ丁寧に読んでくれてるってことでしょ。
    why_ja: まず自分は離れないと伝え、癖のよい面を示しています。
    why_en: It says "I am staying" first, then shows the good side of the habit.

- key: new-glasses
  position: middle
  topic: 新しい眼鏡
  beats:
  - line: 今日の私、どこか違う。……制限時間、十秒。
    feeling: awkward
    answers:
      ヒント where 場所: 首から上。
      what 正解 答え 違う: 眼鏡。黒から、濃い黒になった。
      髪 前髪 切る: 髪は、そのまま。
      眼鏡 メガネ めがね: 眼鏡で正解。……よく見てる。
    example: いつもより少しうれしそうなのは分かる。外したくないから、ヒントちょうだい。
    why_ja: 当てずっぽうを避け、見ていることを伝えて助けを求めています。
    why_en: It avoids a wild guess, shows attention and asks for a hint.
  - line: 新しい眼鏡、二時間選んだ。褒めなくていいけど。
    feeling: awkward
    answers:
      why 選ぶ 決め手 理由: 少し、優しく見えると言われた。
      price 値段: 三万円。猫のごはん、半年分。
      where 店 買う: 商店街の眼鏡屋。店主が先に疲れた。
      気に入る 似合う: 気に入ってる。窓に映るたび、見てる。
    example: 勝手に褒めるね。目元がやわらかく見えて似合ってる。決め手は何だった？
    why_ja: 「褒めなくていい」の本音を察し、具体的に褒めています。
    why_en: It sees through "no need to praise" and compliments something specific.

- key: boring-me
  position: middle
  topic: 自分への低い評価
  beats:
  - line: 私といても、つまらないと思う。壁のほうが話す。
    feeling: awkward
    answers:
      why 理由 思う: 相づちが、三種類しかない。
      who 言う 誰か: 言われてはいない。自主的な結論。
      what ある 何か きっかけ: 昨日の昼、私が座ったら話がやんだ。
      楽しい 自分: 私は楽しい。伝わらないだけで。
    example: 壁はそんな面白いこと言わないよ。私は楽しいけど、何かあった？
    why_ja: 相手の言葉を使って否定し、落ち込んだ理由を気づかっています。
    why_en: It uses her own joke to disagree, then asks what brought this on.
  - line: 私の長所、三つ言える？「静か」以外で。
    feeling: awkward
    answers:
      back 自分 長所: 自分では、一つ。遅刻しない。
      why 静か 以外 理由: 通知表に、六年間そう書かれた。
      足りる もっと 四つ: 三つでいい。それ以上は、耳が赤くなる。
      信じる 本当 照れる: 根拠があれば、信じる。
    example: 話をよく覚えてる、嘘がない、猫に甘い。まだあるけど、もっと聞く？
    why_ja: 迷わず具体的に挙げ、まだあると伝えています。
    why_en: It lists three specifics without hesitating and promises more.

- key: long-walk
  position: middle
  topic: 長すぎる散歩の誘い
  beats:
  - line: 夜通し四十キロ歩く会。二人分、申し込んでいい？
    feeling: awkward
    answers:
      back 経験 歩く: 私は二回目。前回は、一人で黙って完歩。
      when 日程 時間: 来月。夜八時に出て、朝に着く。
      where コース 場所: 都心をぐるっと。景色は、ほぼ暗い。
      why 誘う 理由: 黙って歩ける相手が、ほかにいない。
      短い 半分 途中 キロ 散歩: 五キロの部もある。……それでもいい。
    example: 誘いはうれしいけど、四十キロは足がもたないな。短いコースはない？
    why_ja: 誘いへの感謝と無理な点を分け、代案を探しています。
    why_en: It separates thanks from refusal and looks for an alternative.
  - line: 歩く会用に、おそろいの反射たすき。もう買った。
    feeling: awkward
    answers:
      price 値段 払う: 二本で二千円。請求はしない。
      how what 色 たすき: 蛍光の黄色。猫の絵で、目が光る。
      when why 買う 早い: 誘う前に買った。順番を間違えた。
      返品 使う 散歩 普段: 普段の散歩にも使える。返品はできない。
    example: そんなに楽しみにしてくれてたんだ。まずは近所の散歩で使ってみない？
    why_ja: 気持ちは受け取り、無理のない使い道を提案しています。
    why_en: It honours her excitement while proposing something manageable.

- key: going-home
  position: middle
  topic: 帰郷の迷い
  beats:
  - line: 仕事を辞めて、北海道に帰るかも。初めて人に言う。
    feeling: awkward
    answers:
      why 理由 ある 何か: 父が腰を痛めた。雪かきする人がいない。
      when 決める 時期: まだ決めてない。半年は考える。
      how 気持ち 迷う 本当: 帰りたいのが四割。残りは、分からない。
      仕事 校正 続ける: 校正は続けたい。それだけは確か。
    example: 最初に話してくれてありがとう。一人で悩んでたんだね。何かあったの？
    why_ja: 意見を急がず、打ち明けてくれたことを受け止めています。
    why_en: It holds back advice and first honours the confidence.
  - line: 私が東京からいなくなったら、困る？
    feeling: awkward
    answers:
      back 寂しい 自分: 私は、困る。……思ったより。
      why 聞く 理由: 残る理由を、数えてるところ。
      会う 遊び 行く 連絡: 来るなら案内する。迷いながら。
      止める 引き止める: 止められたら、少し考える。
    example: すごく寂しいよ。でも、どっちを選んでも応援するし、会いに行く。
    why_ja: 寂しさを正直に伝えつつ、相手の選択を縛っていません。
    why_en: It is honest about missing her without tying her down.

- key: savings
  position: middle
  topic: 立ち入った質問
  beats:
  - line: 貯金、いくらある？……純粋な興味。
    feeling: awkward
    answers:
      back price 貯金: 私は、猫が二十歳まで困らない額。
      why 理由 興味 聞く: 読んでる小説の動機が、三百万円だった。
      心配 不安 お金: 老後の本を校正して、不安になった。
      how 節約 貯める コツ: 服を全部同じにする。よく貯まる。
    example: そこは迷宮入りにさせて。探偵には向いてるね。なんで気になったの？
    why_ja: 相手の好きな言葉で軽く断り、質問の理由に話を移しています。
    why_en: It declines in her own mystery idiom and shifts to why she asked.
  - line: 最後に泣いたの、いつ？理由も。
    feeling: awkward
    answers:
      back 泣く 自分: 私はおととい。盲導犬の引退の記事で。
      why 理由 聞く: 仲良くなる質問集に、載ってた。
      言う 答える パス 秘密: 黙秘も認める。
      what 質問 本 ほか: 質問は、あと三十四個ある。
    example: 急に深いね。言える範囲だと、先月映画で泣いたよ。そっちは？
    why_ja: 話せる範囲を自分で決めて答え、聞き返しています。
    why_en: It sets its own limit, answers within it and asks back.

- key: overheard
  position: middle
  topic: 聞こえた陰口
  beats:
  - line: 私のこと「氷みたい」って言ってた。聞こえた。
    feeling: awkward
    answers:
      when where 聞く 場所: この前、廊下で。真後ろにいた。
      怒る 傷つく 気にする: 怒ってない。少し、ひびが入っただけ。
      許す 謝る: 謝ってくれるなら、解ける。
      全部 続き 最後: 続きは聞いてない。引き返したから。
    example: ごめん、冷静ですごいと言いたかったけど、ひどい言い方だった。傷ついたよね。
    why_ja: 意図を説明しつつ、言い方の非をきちんと認めています。
    why_en: It explains the intent but fully owns the hurtful wording.
  - line: 氷でも、少しは傷つく。訂正文を、どうぞ。
    feeling: awkward
    answers:
      back 自分 案: 私の案は「常温」。
      how 形式 書く 長さ: 口頭でいい。一文で。
      許す 合格 受理 採用: 受理する。……赤は、なし。
      why 傷つく 理由: どうでもいい人なら、聞き流してた。
    example: 「氷」は「ぬるめの温泉」の誤りでした。おわびします。受理してくれる？
    why_ja: 訂正文の形に乗りながら、謝罪と好意を伝えています。
    why_en: It plays along with the erratum format to deliver a warm apology.

- key: salty-cookies
  position: middle
  topic: 手作りのクッキー
  beats:
  - line: クッキーを焼いた。……今、水で流し込んだ？
    feeling: awkward
    answers:
      back 味見 自分 食べる: 私は味見してない。数が減るから。
      what 材料 入れる 塩 砂糖: 塩が「適量」だった。大さじ二と解釈した。
      why 焼く 作る 理由: いつものお礼。……のつもり。
      初めて 経験: 焼いたのは初めて。
    example: ばれたか。ちょっと塩が強めかも。でも焼いてくれてうれしい。初めて作ったの？
    why_ja: 味は正直に、作ってくれた気持ちには感謝を伝えています。
    why_en: It is honest about the taste and grateful for the gesture.
  - line: クッキー、あと四十枚ある。全部あげる。
    feeling: awkward
    answers:
      why 多い 四十 理由: 分量を、四倍で読んだ。校正者なのに。
      long 日持ち 期限: 日持ちはする。塩が多いから。
      半分 少し 分ける 枚: 五枚でもいい。残りは私が責任を取る。
      一緒 作る 今度 アレンジ チーズ: 手伝ってくれるなら、もう一度やる。
    example: ありがとう、五枚もらうね。残りはチーズをのせて一緒に食べてみない？
    why_ja: 受け取れる量を伝え、残りの楽しみ方も提案しています。
    why_en: It sets a limit kindly and offers a plan for the rest.

- key: spoiler
  position: middle
  topic: うっかりネタバレ
  beats:
  - line: この前言ってた犯人。私、まだ読んでる途中だった。
    feeling: awkward
    answers:
      where ページ 途中 読む: 六百ページの、五百八十。
      予想 推理 当たる: 私の推理は、別の人だった。
      怒る 許す: 怒ってない。動機を調べてるだけ。
      お詫び 埋め合わせ おごる 本: 次の一冊で手を打つ。無言で渡して。
    example: 本当にごめん、一番の楽しみを奪っちゃった。お詫びに次の一冊を贈らせて。
    why_ja: 失わせたものを理解して謝り、具体的に償っています。
    why_en: It names what she lost and offers a fitting way to make up.
  - line: ネタバレの再発防止策、聞かせて。口頭で。
    feeling: awkward
    answers:
      back 案 自分: 私の案は、本の話の前に挙手。
      罰 破る 次: 次は、プリン三個。
      許す 信じる 採用: 内容しだい。……たぶん許す。
      本 話 禁止 感想: 本の話は禁止しない。それは、私が困る。
    example: 本の話の前に、必ず「読み終わった？」と聞きます。破ったらプリンでどう？
    why_ja: 実行できる約束を示し、軽い罰で空気を和らげています。
    why_en: It makes a workable promise and lightens things with a forfeit.

- key: not-listening
  position: middle
  topic: 上の空
  beats:
  - line: 相づちが、全部同じ。私、今何の話してた？
    feeling: awkward
    answers:
      back what 話 正解: 猫が初めて膝に乗った話。山場だった。
      もう一度 もう一回 最初 聞く: もう一回だけ話す。短縮版で。
      when long 気づく: 三分前から。「へえ」が七回。
      怒る 許す: 怒ってない。珍しく長く話しただけ。
    example: ごめん、考え事をして聞き逃した。ちゃんと聞きたいから、もう一回いい？
    why_ja: ごまかさずに認め、聞きたい気持ちを伝えています。
    why_en: It admits drifting off and asks sincerely for another chance.
  - line: さっき試しに「月に住む」と言った。「いいね」だって。
    feeling: awkward
    answers:
      why 試す 理由: 聞いてるか、確かめたかった。
      ほか 他 what 言う: 「猫が就職した」にも、うなずいてた。
      本当 月 住む: 住まない。銭湯がないから。
      許す 挽回 チャンス: 次の話で判断する。小テストつき。
    example: それは言い逃れできない、ごめん。月は遠いから全力で止めるよ。挽回させて。
    why_ja: 非を認め、冗談に答え直して関心を示しています。
    why_en: It concedes, then gives the joke the reply it should have had.

- key: forgotten-birthday
  position: middle
  topic: 忘れられた誕生日
  beats:
  - line: この前、誕生日だった。通知は、歯医者からだけ。
    feeling: awkward
    answers:
      when 誕生日 日: 二月九日。前に一度、言った。
      how 過ごす 祝う: プリンにろうそくを立てた。沈んだ。
      what 欲しい プレゼント: 物はいい。一言で足りる。
      怒る 寂しい 気にする: 気にしてない。零時まで起きてただけ。
    example: 遅れてごめん、おめでとう。歯医者に負けたままは嫌だな。何が欲しい？
    why_ja: 謝ってすぐ祝い、ユーモアを添えて挽回しています。
    why_en: It apologises, congratulates her and makes a playful bid to recover.
  - line: そっちの誕生日、私は零時に送った。覚えてる？
    feeling: awkward
    answers:
      back 覚える 自分: 私は覚えてる。十分前から待機した。
      what 送る 内容 文面: 「祝」。一文字に、三十分かけた。
      why 零時 理由: 一番だと、埋もれないから。
      お祝い 今度 来年 やり直す 祝う: 遅れた分も、受け付けてる。
    example: 覚えてる、すごくうれしかった。なのに忘れてごめん。今度お祝いさせて？
    why_ja: もらった喜びを伝え、お返しの機会を求めています。
    why_en: It says what her message meant and asks to return the favour.

- key: not-angry
  position: closing
  topic: 帰り際の念押し
  beats:
  - line: 帰る。怒ってはいない。……たぶん。
    feeling: awkward
    answers:
      本当 怒る たぶん: 九割は本当。残りは、寝れば消える。
      when また 次 会う 埋め合わせ: 来週なら、空けておく。
    example: その「たぶん」が消えるように、次は挽回させて。いつなら会える？
    why_ja: 言葉の端に残る気持ちを拾い、次の約束につなげています。
    why_en: It picks up the lingering "probably" and asks for a next time.

- key: said-too-much
  position: closing
  topic: 言いすぎた反省
  beats:
  - line: もう行く。今日の私、感じ悪かった？
    feeling: awkward
    answers:
      back 自分 反省: 私の採点では、少し悪かった。
      why 気にする 理由: 毎回、帰り道で反省会をするから。
      また 次 会う: 懲りてないなら、また。
    example: どきっとはしたけど、本音が聞けてよかったよ。また話そうね。
    why_ja: 正直な感想に肯定を添え、安心して帰れるようにしています。
    why_en: It is honest yet affirming, so she can leave without worrying.

- key: empty-promise
  position: closing
  topic: 社交辞令
  beats:
  - line: じゃあ。「また今度」は、社交辞令？
    feeling: awkward
    answers:
      back 本気 自分: 私は、本気のときしか言わない。
      when 予定 空く 来週: 来週なら、どの日でも。手帳は白い。
    example: 本気だよ。証拠に今、日を決めよう。来週はいつ空いてる？
    why_ja: 言葉だけで済ませず、日程を決めて本気を示しています。
    why_en: It proves sincerity by fixing a date on the spot.

- key: relieved
  position: closing
  topic: ほっとした顔
  beats:
  - line: そろそろ解散。……今、ほっとした？
    feeling: awkward
    answers:
      back 自分 気持ち: 私は、少し名残惜しい。
      why 分かる 顔 見える: 肩が二センチ下がった。
      また 次 会う: 次は、もう少し手加減する。
    example: また会えそうな雰囲気で終われて、ほっとしたんだよ。次も誘っていい？
    why_ja: 図星を否定せず、前向きな理由に言い換えています。
    why_en: It does not deny the relief but gives it a warm reason.
