- key: open-tabs
  position: opening
  topic: 頭の中のタブ
  beats:
  - line: よっす！今日の俺、頭の中で画面が五十個開いてるから覚悟して。
    feeling: neutral
    answers:
      why 画面 開く: コーヒーを三杯飲んだら、こうなった。
      what which 最初 考える: いちばん手前は、晩ご飯のこと。
    example: よっす、望むところ！一個ずつ閉じていこう。最初はどれ？
    why_ja: 勢いに乗り、話し始めるきっかけを渡しています。
    why_en: It matches his energy and invites the first topic.
- key: open-encounter
  position: opening
  topic: 俺が現れた
  beats:
  - line: 野生の俺が現れた！話す、逃げる、餌をやる。どうする？
    feeling: question
    answers:
      back: 俺なら逃げる。でも回り込むよ。
      what 餌 食べる 好物: 味玉をやると、すぐ仲間になる。
    example: 餌をやる！ぜひ仲間にしたいな。何をあげたら懐くの？
    why_ja: すぐ一つ選び、ごっこ遊びを続けています。
    why_en: It picks at once and keeps the game going.
- key: open-all-nighter
  position: opening
  topic: 寝不足の勢い
  beats:
  - line: おつ！三時間しか寝てないから、話題がランダム再生になるわ。
    feeling: awkward
    answers:
      why what 寝る 寝不足: セーブできる場所が、見つからなかったんよ。
      大丈夫 眠い: 一周回って、目だけはさえてる。
    example: おつ！ランダム再生は楽しみだけど、なんで三時間しか寝てないの？
    why_ja: 楽しむ姿勢を見せつつ、体も気にかけています。
    why_en: It is game for the chaos and still shows concern.
- key: open-speedrun
  position: opening
  topic: 雑談の最速記録
  beats:
  - line: 来たね！雑談の最速クリアを狙うんだが、準備はいい？
    feeling: question
    answers:
      back: 俺は舌の準備運動まで済ませた。
      what how クリア ルール 条件: 俺が満足したらクリア。基準は非公開。
    example: 準備万端、新記録を出そう！で、どうなったらクリアなの？
    why_ja: 元気に応じて、ルールを聞いています。
    why_en: It answers with gusto and asks for the rules.
- key: pigeon
  position: middle
  topic: ハトの動き
  beats:
  - line: ハトの首の動き、絶対に通信が遅れてると思うんよ。
    feeling: neutral
    answers:
      why 首 動く 思う: 頭と体が、別々に届いてる感じがする。
      where long 見る 観察: 公園で、一時間観察した結論。
    example: 確かにカクカクしてる！もうそうとしか見えないよ。どこで観察したの？
    why_ja: 変な見方に同意し、発見の場面を聞いています。
    why_en: It buys into the odd idea and asks where he noticed it.
- key: save-point
  position: middle
  topic: 一度だけのセーブ
  beats:
  - line: 人生で一回だけセーブできるなら、いつ使う？
    feeling: question
    answers:
      back when: 俺は美容院で「お任せで」って言う直前。
      使う もったいない 残す: たぶん温存しすぎて、使わずに終わる。
    example: 旅行の初日の朝！何度でも楽しめるから。そっちはいつ使う？
    why_ja: 即答に理由を添えて、聞き返しています。
    why_en: A quick choice, a reason and a return question.
- key: sock
  position: middle
  topic: 消える靴下
  beats:
  - line: 洗濯するたび、靴下が片方だけ異世界に転生するんだが。
    feeling: bad
    answers:
      many 枚 足 なくなる: もう七枚。向こうでパーティー組めるよ。
      where 探す 裏 洗濯機: 洗濯機の裏も見た。痕跡すらない。
    example: うちの靴下と向こうで会ってるかも！もう何枚旅立ったの？
    why_ja: 同じ悩みを、相手の設定に乗せて伝えています。
    why_en: It shares the problem inside his fantasy.
- key: vacuum
  position: middle
  topic: 掃除ロボットの家出
  beats:
  - line: うちの掃除ロボット、玄関から家出したんよ。
    feeling: bad
    answers:
      where 見つかる 戻る 帰る: 廊下の端で、電池切れで倒れてた。
      why 原因 不満: 床のコードの多さに、嫌気が差したんだと思う。
    example: それは心配だね、外の世界も掃除したかったのかな。無事に見つかった？
    why_ja: ロボットの気持ちを想像し、結末を聞いています。
    why_en: It imagines the robot's motive and asks how it ended.
- key: leek
  position: middle
  topic: 最強の野菜
  beats:
  - line: 野菜を一個だけ装備して魔王と戦うなら、何にする？
    feeling: question
    answers:
      back what which: 俺はごぼう。間合いが長いから。
      魔王 弱点 勝つ 効く: 魔王の弱点は、たぶんピーマン。
    example: 玉ねぎ！泣かせて、その間に仲直りする。そっちは何で戦う？
    why_ja: 意外な作戦で答え、相手の案も聞いています。
    why_en: It answers with a surprising tactic and asks for his.
- key: double-yolk
  position: middle
  topic: 双子の卵
  beats:
  - line: 卵を割ったら黄身が二つ出た！最高レア引いたんだが！
    feeling: good
    answers:
      how what 食べる 料理: 目玉焼きにした。本当に両目になった。
      写真 撮る: 撮りすぎて、ちょっと焦がした。
    example: 大当たりじゃん、おめでとう！その貴重な卵、どうやって食べたの？
    why_ja: 同じ熱量で喜び、その後を聞いています。
    why_en: It matches his excitement and asks what he did with it.
- key: printer
  position: middle
  topic: プリンターの性格
  beats:
  - line: プリンターって、人の焦りを検知して止まるよな。
    feeling: neutral
    answers:
      what when 止まる 印刷 ある: 会議の三分前に、紙を飲み込まれた。
      how 対策 直す: 急いでないふりで、口笛を吹いて近づく。
    example: 分かる、急ぐ日に限って紙が詰まるよね！何か対策してる？
    why_ja: 具体例で同意し、対策を聞いています。
    why_en: It agrees with a concrete case and asks for his trick.
- key: bgm
  position: middle
  topic: 自分の登場曲
  beats:
  - line: 部屋に入るたび登場曲が流れるなら、どんな曲がいい？
    feeling: question
    answers:
      back what which: 俺は宿屋の曲。全員を眠くさせたい。
      止める 消す 音量 遅刻: 消音はできない。遅刻した日も鳴る。
    example: 豪華なファンファーレ！でも遅刻した日は困るな。音は消せる？
    why_ja: 答えたうえで、困る場面まで想像しています。
    why_en: It answers and imagines a funny drawback.
- key: atm-bow
  position: middle
  topic: 機械にお辞儀
  beats:
  - line: さっきATMに「ありがとうございます」って頭下げちゃった。
    feeling: awkward
    answers:
      who 見る 後ろ 人: 後ろの人も、つられて会釈してた。
      why いつも 癖: 向こうが先に敬語だったから、つい。
    example: 礼儀正しくていいじゃん！私も自動ドアにやるよ。誰かに見られた？
    why_ja: 失敗をほめ、自分の例で安心させています。
    why_en: It praises the slip and admits to one like it.
- key: saitama-sea
  position: middle
  topic: 埼玉の海
  beats:
  - line: 埼玉の海は、次の大型アップデートで来ると信じてる。
    feeling: neutral
    answers:
      where 場所 できる: 場所は熊谷の駅前を希望してる。
      what 海 する 泳ぐ: 泳げないから、海の家でラーメン食べる。
    example: それは歴史的な更新だね！海ができたら、まず何する？
    why_ja: あり得ない話を否定せず、先を想像させています。
    why_en: It accepts the impossible and asks what comes next.
- key: password
  position: middle
  topic: 秘密の質問
  beats:
  - line: 昔の俺が決めた「秘密の質問」に、今の俺が答えられない。
    feeling: bad
    answers:
      what 質問: 「心の師匠は」だって。誰なんだよ。
      many 試す 間違える ロック: 五回外して、自分に締め出された。
    example: 過去の自分が最強の門番だね！いったいどんな質問だったの？
    why_ja: 状況をたとえで笑いに変え、中身を聞いています。
    why_en: It turns the fix into an image and asks about it.
- key: penguin
  position: middle
  topic: ペンギンのひざ
  beats:
  - line: ペンギンって、実はずっとひざを曲げて立ってるらしい。
    feeling: neutral
    answers:
      本当 ひざ 足 脚: 骨の図を見たら、ほぼ空気椅子だった。
      why where how 知る 調べる: 夜中に調べ物してたら、なぜかたどり着いた。
    example: あの顔でずっと筋トレしてたの？尊敬する！どこで知ったの？
    why_ja: 豆知識に驚き、自分なりの感想を返しています。
    why_en: It reacts to the trivia with a fresh take.
- key: weak-magic
  position: middle
  topic: 地味な魔法
  beats:
  - line: ものすごく地味な魔法を一個覚えるなら、何がいい？
    feeling: question
    answers:
      back what: 俺は、ケーブルが一発で正しい向きに挿さる魔法。
      many 回数 制限 毎日: 一日三回まで。地味だからね。
    example: ラップの端がすぐ見つかる魔法！毎日助かるよ。そっちは？
    why_ja: 「地味」という条件にぴったりの答えを出しています。
    why_en: It fits the brief perfectly and asks back.
- key: cup-noodle
  position: middle
  topic: 忘れたカップ麺
  beats:
  - line: カップ麺にお湯入れて二時間忘れた。第二形態になってた。
    feeling: bad
    answers:
      how 味 食べる: 食べたよ。汁のない、冷たいうどんだった。
      why what 忘れる: 三分だけのつもりで、ゲームを始めたんよ。
    example: 麺がふたまで育ってそう！悲しすぎる。それ、食べたの？
    why_ja: 様子を想像して同情し、結末を聞いています。
    why_en: It pictures the mess, sympathises and asks the ending.
- key: dream-overtime
  position: middle
  topic: 夢の中の残業
  beats:
  - line: 夢の中で八時間働いたんだが、給料はどこに請求すればいい？
    feeling: bad
    answers:
      back 請求 上司: 俺はとりあえず、枕に請求書を置いた。
      what 仕事 夢 働く: 羊を数えるシステムの修理をしてた。
    example: 寝てまで働くなんておつかれ！二度寝で代休を取ろう。何の仕事だったの？
    why_ja: ねぎらってから、夢らしい解決策を出しています。
    why_en: It sympathises and offers a suitably dreamlike remedy.
- key: box
  position: middle
  topic: 捨てられない箱
  beats:
  - line: 空き箱をしまうための箱を買った。その箱の箱もある。
    feeling: awkward
    answers:
      why 捨てる 取る: いい箱なんよ。ふたがゆっくり閉まるし。
      many 箱 全部: 全部で二十三箱。中身は全部、空気。
    example: 箱が箱を呼んでる！きれいな箱って捨てにくいよね。全部でいくつ？
    why_ja: つっこみと共感を両方入れています。
    why_en: It combines a quip with fellow feeling.
- key: overhead-text
  position: middle
  topic: 頭の上の称号
  beats:
  - line: 頭の上に称号が表示されるとしたら、何て出ると思う？
    feeling: question
    answers:
      back what: 俺は「説明書を読みし者」だと思う。
      変える 隠す 消す: 非表示にはできない。面接でも出る。
    example: 「二度寝の覇者」かな。ちょっと恥ずかしいね！そっちは何て出る？
    why_ja: 称号らしい言い方で、自分の一面を見せています。
    why_en: It reveals a bit of the player in title form.
- key: crow
  position: middle
  topic: カラスとの関係
  beats:
  - line: 近所のカラスの好感度が上がって、ボタンをもらったんよ。
    feeling: good
    answers:
      why how 仲良く 好感度: 毎朝、目が合うたび会釈してただけ。
      what ボタン 色 お返し: 金色のボタン。大事なものとして保管してる。
    example: カラスから贈り物なんてすごい！どうやって仲良くなったの？
    why_ja: 珍しい出来事に驚き、経緯を聞いています。
    why_en: It marvels at the gift and asks how it came about.
- key: sneeze
  position: middle
  topic: くしゃみで負傷
  beats:
  - line: くしゃみで腰をやった。自分の技で自分が倒れたんだが。
    feeling: bad
    answers:
      大丈夫 痛い 病院 歩く: 湿布を貼って、そーっと歩けてる。
      when where くしゃみ: 家で靴下をはいてる途中だった。
    example: うわ、痛そう！威力が高すぎたね。ちゃんと歩けてる？
    why_ja: 冗談を受けつつ、体の心配を優先しています。
    why_en: It nods to the joke but puts his health first.
- key: alien
  position: middle
  topic: 宇宙人へのおもてなし
  beats:
  - line: 宇宙人に地球の料理を一品だけ出すなら、何にする？
    feeling: question
    answers:
      back what: 俺はラーメン。替え玉で和平を結ぶ。
      宇宙人 口 箸 食べる: 口はある設定。箸は使えない。
    example: おにぎり！箸がいらないし、具で驚かせたいな。そっちは？
    why_ja: 相手の事情まで考えた理由が楽しい返しです。
    why_en: The considerate reason makes the answer fun.
- key: edamame
  position: middle
  topic: 枝豆の設計
  beats:
  - line: 枝豆の操作性って神だよな。押すだけで豆が出るんよ。
    feeling: neutral
    answers:
      what ほか 食べ物 最悪 逆: 逆にカニは、操作が難しすぎる。
      many 食べる 止まる: 気づくと、一袋ぶん連打してる。
    example: しかも止めどきがないよね！逆に操作が難しい食べ物は何？
    why_ja: 独特の視点に乗り、逆の例へ広げています。
    why_en: It adopts his angle and flips it into a new question.
- key: dad-sticker
  position: middle
  topic: 父からの連絡
  beats:
  - line: 父さんから「ぬ」って一文字だけ届いた。暗号かな。
    feeling: awkward
    answers:
      what 意味 返す 返事: 「ね」って返したら、「の」が来た。
      大丈夫 電話 心配 元気: 母さんによると、元気に昼寝してるらしい。
    example: 「ぬ」だけは気になりすぎる！猫が踏んだのかも。何て返したの？
    why_ja: 一緒に推理して、続きを聞いています。
    why_en: It joins the guessing and asks how he replied.
- key: moon
  position: middle
  topic: 月の作り込み
  beats:
  - line: 月って毎回同じ面しか見せないじゃん。裏は未完成だと思う。
    feeling: neutral
    answers:
      what how 裏 ある: たぶん「準備中」の看板が立ってる。
      when 完成 行く: 人類が引っ越す直前に、徹夜で仕上げるはず。
    example: 締め切りに間に合わなかったんだね！裏には今、何があると思う？
    why_ja: 空想に理由を足し、さらに広げています。
    why_en: It adds a backstory and stretches the fantasy further.
- key: appliance-party
  position: middle
  topic: 家電を仲間に
  beats:
  - line: 家電を一台だけ冒険に連れていけるなら、どれ？
    feeling: question
    answers:
      back which what: 俺は電子レンジ。炎の魔法担当で。
      電源 電気 コンセント: 電源は、長い延長コードで何とかする。
    example: 炊飯器！回復役は絶対に必要でしょ。でも電源はどうするの？
    why_ja: 役割をつけて答え、設定の穴を楽しんでいます。
    why_en: It assigns a role and pokes fun at the premise.
- key: tofu
  position: middle
  topic: 豆腐の防御力
  beats:
  - line: 豆腐って防御力ゼロなのに、よく千年も生き残ったよな。
    feeling: neutral
    answers:
      why 生き残る 強い 理由: どの鍋とも組める、協調性だと思う。
      which 絹 木綿 派: 俺は木綿派。少しでも防御が欲しい。
    example: 誰とでも仲良くできるのが強さなのかも！ちなみに絹と木綿どっち派？
    why_ja: 自分の説を出し、身近な二択につなげています。
    why_en: It offers a theory and moves to an easy either-or.
- key: plant
  position: middle
  topic: 豆苗の復活
  beats:
  - line: 豆苗が三回目の復活をした。もう食べづらい、戦友だし。
    feeling: good
    answers:
      how 育てる 水 コツ: 毎朝水を替えて、励ましてるだけ。
      what 名前 つける: 名前は不死鳥。つけたのが間違いだった。
    example: 三回も復活したら情がわくよね！もしかして名前もつけた？
    why_ja: 愛着に共感し、ありそうな展開を聞いています。
    why_en: It understands the bond and guesses the next step.
- key: elevator
  position: middle
  topic: エレベーターの時間
  beats:
  - line: エレベーターの中って、次の階を読み込んでる時間だよな。
    feeling: neutral
    answers:
      why 思う 読み込む: みんな無言で数字を見てるのが、証拠なんよ。
      階段: 階段は読み込みなしだけど、体力を取られる。
    example: だからみんな動かなくなるんだ！じゃあ階段はどういう扱いなの？
    why_ja: 説に証拠を足して、次の疑問を出しています。
    why_en: It adds evidence to his theory and tests it.
- key: copy-self
  position: middle
  topic: 自分のコピー
  beats:
  - line: 自分のコピーが一人できたら、まず何を頼む？
    feeling: question
    answers:
      back what: 俺は出社。たぶん向こうも同じこと言う。
      性格 同じ けんか 断る: 性格も同じ。サボり癖まで完全再現。
    example: 部屋の掃除！でも私のコピーだから断りそう。性格も同じなの？
    why_ja: 答えに自分へのつっこみを足しています。
    why_en: It answers and adds a joke at its own expense.
- key: treasure
  position: middle
  topic: 上着の五百円
  beats:
  - line: 古い上着から五百円出た。過去の俺からの支援物資だわ。
    feeling: good
    answers:
      what 使う 買う: ラーメンの味玉と大盛りに使う。
      ほか ポケット 探す: 全部の服を調べたら、レシートが九枚出た。
    example: 過去の自分、気が利くね！せっかくの五百円、何に使うの？
    why_ja: たとえに乗って喜び、使い道を聞いています。
    why_en: It enjoys his framing and asks how he will spend it.
- key: demon-king
  position: middle
  topic: 魔王の仕事
  beats:
  - line: 魔王って、勇者が来るまでずっと座ってるの腰に悪いよな。
    feeling: neutral
    answers:
      what 待つ 暇 する: たぶん、登場のセリフを練習してる。
      椅子 クッション 贈る あげる: 俺なら剣より先に、クッションを渡す。
    example: 魔王も座り仕事なんだね、親近感わく！待ってる間は何してるのかな？
    why_ja: 魔王を身近な存在にして、想像を広げています。
    why_en: It makes the villain relatable and keeps imagining.
- key: undo-key
  position: middle
  topic: 現実で元に戻す
  beats:
  - line: お茶をこぼして、とっさに指が「元に戻す」のキーを探した。
    feeling: awkward
    answers:
      大丈夫 パソコン キーボード 無事: キーボードは無事。ズボンが身代わりになった。
      how 戻る 拭く: 戻らなかったから、手動で拭いた。
    example: 完全に職業病だね！現実にも欲しいよ。キーボードは無事だった？
    why_ja: 軽くつっこみ、相手の大事な物を気づかっています。
    why_en: It teases, then worries about what he treasures.
- key: ghost
  position: middle
  topic: 幽霊と電波
  beats:
  - line: 家賃無料で幽霊つきの部屋、住む？回線は爆速とする。
    feeling: question
    answers:
      back: 俺は住む。対戦相手にもなるし。
      how who 幽霊 怖い 性格: 物静かな武士。夜中に廊下で素振りする。
    example: 無料は魅力的だなあ。相手の性格しだいかも！どんな幽霊なの？
    why_ja: 迷う気持ちを見せ、条件を聞いています。
    why_en: It shows it is tempted and asks about the terms.
- key: close-battery
  position: closing
  topic: 電池切れ
  beats:
  - line: あ、俺の電池が残り一パーセント。最後に一言どうぞ！
    feeling: neutral
    answers:
      how 充電 回復: 充電方法は、ラーメンと八時間の睡眠。
      when また 次: 明日の昼には再起動してる。
    example: 全力で話してくれて楽しかった！しっかり充電して、また話そうね。
    why_ja: 短く感謝し、たとえに合わせて送り出しています。
    why_en: It thanks him briefly and sends him off in his own terms.
- key: close-credits
  position: closing
  topic: エンドロール
  beats:
  - line: そろそろエンドロール流すわ。出演、俺たち二人。おつかれ！
    feeling: good
    answers:
      when 続編 次 また: 続編は制作決定。公開は来週あたり。
      おまけ 映像 最後: おまけ映像は、俺が帰り道で迷うだけ。
    example: おつかれ！筋は全然分からないけど名作だった。続編はある？
    why_ja: 話の脱線を笑いにして、次につなげています。
    why_en: It laughs at the chaos and asks for a sequel.
- key: close-delivery
  position: closing
  topic: 緊急の用事
  beats:
  - line: やば、宅配便という時間制限イベントがあるんだった。帰る！
    feeling: neutral
    answers:
      what 届く 荷物 買う: 何か頼んだのは確か。中身は忘れた。
      when 間に合う 時間: あと二十分。走ればぎりぎり間に合う。
    example: それは急いで！楽しかったよ。何が届いたか今度教えてね。
    why_ja: 引き止めずに送り出し、次の話題を残しています。
    why_en: It lets him go and leaves a thread for next time.
- key: close-what-topic
  position: closing
  topic: 何の話だったか
  beats:
  - line: もう時間だ。で、俺たち結局、何の話してたんだっけ？
    feeling: question
    answers:
      back what: 俺の記録には「楽しかった」しか残ってない。
      when また 次 続き: 次こそ一個の話題で五分もたせるわ。
    example: 私も覚えてないけど、ずっと笑ってたよ！また続きをやろうね。
    why_ja: 内容より楽しさを伝えて、気持ちよく締めています。
    why_en: It values the fun over the content and ends warmly.
