- key: late
  position: opening
  topic: 遅刻
  beats:
  - line: お待ちしていました。「あと五分」とご連絡をいただいてから、三十四分です。
    feeling: awkward
    answers:
      怒る 許す 大丈夫: 怒ってはいません。事故を心配していました。
      what 待つ 間 おごる お詫び: 待つ間に、温かいお茶が飲みたくなりました。
    example: ごめんなさい、見積もりが甘すぎました。お詫びにお茶をおごらせてもらえますか？
    why_ja: 言い訳せずに謝り、埋め合わせを申し出ています。
    why_en: It apologises without excuses and offers to make up for it.

- key: ignored-wave
  position: opening
  topic: 気づかれない会釈
  beats:
  - line: どうも。先ほど駅で三回会釈をしたのですが、三回とも素通りされました。
    feeling: awkward
    answers:
      where when 場所 いる: 改札の正面です。距離は二メートルでした。
      why 声 呼ぶ: 四回目で、声を出す予定でした。
    example: えっ、ごめんなさい！考え事をしていました。どの辺りにいたんですか？
    why_ja: すぐに謝り、わざとではないと伝えています。
    why_en: It apologises at once and makes clear it was not on purpose.

- key: my-name
  position: opening
  topic: 名前の確認
  beats:
  - line: ご無沙汰しています。今、目が泳ぎましたね。僕の名前が出てこないときのお顔です。
    feeling: awkward
    answers:
      back 覚える: 僕のほうは、漢字まで覚えています。
      what 名前 教える ヒント: '{me}です。何度でも名乗ります。'
    example: お顔はしっかり覚えているのに、すみません！もう一度お名前を教えてもらえますか？
    why_ja: ごまかさずに謝り、覚えていることも伝えています。
    why_en: It owns up while saying what it does remember.

- key: unread-reply
  position: opening
  topic: 返事待ち
  beats:
  - line: お元気そうで安心しました。九日間お返事がないので、入院されたのかと思っていました。
    feeling: awkward
    answers:
      what 内容 連絡 用件: 「お元気ですか」という用件でした。
      怒る 心配: 心配で、お見舞いの品まで選んでいました。
    example: 心配をかけてごめんなさい！返したつもりでいました。用件を今聞いてもいいですか？
    why_ja: 心配させたことを謝り、その場で取り返そうとしています。
    why_en: It apologises for the worry and offers to respond right now.

- key: borrowed-book
  position: middle
  topic: 貸した本
  beats:
  - line: 半年前にお貸しした推理小説ですが、犯人は意外でしたか？
    feeling: awkward
    answers:
      back 感想 意外: 僕は驚いて、一駅乗り過ごしました。
      when long 返す 期限 待つ 借りる: あと一か月でしたら、延長を承認します。
      who 犯人: 犯人は、口が裂けても言えません。
      怒る 急ぐ: 催促ではなく、感想を語り合いたいだけです。
    example: 白状すると、まだ事件も起きていません。ごめんなさい、あと少し借りてもいいですか？
    why_ja: 読んでいないことをユーモアを交えて正直に認めています。
    why_en: It confesses with humour instead of bluffing, and asks for time.
  - line: 実はあの本の十ページ目に、お誕生日のカードを挟んでおいたんです。半年前に。
    feeling: awkward
    answers:
      what 書く 内容 カード: 「良い一年を」と書きました。残り半分です。
      why 挟む 直接 理由: 手渡しは照れるので、驚かせようと思いました。
      怒る 悲しい 傷つく: 毎週少しずつ、そわそわしていただけです。
      お礼 お祝い お返し 間に合う: お祝いの気持ちに、有効期限はありません。
    example: 半年も待たせてごめんなさい。すごくうれしいです！今からお礼をしても間に合いますか？
    why_ja: 謝罪だけで終わらず、贈り物への喜びを伝えています。
    why_en: It goes beyond apology to show delight in the gift.

- key: flat-pun
  position: middle
  topic: すべった冗談
  beats:
  - line: 冗談を一つ用意してきました。経理の僕が、敬礼。けいりが、けいれい。……以上です。
    feeling: awkward
    answers:
      what 意味 説明: 「経理」と「敬礼」の音が、似ているんです。
      long 考える 時間: 構想に三日かかりました。
      ほか 他 次 もう一つ: あと二つありますが、これが一番の自信作です。
      why 冗談 理由: 一度、笑っていただきたかったんです。
    example: 「以上です」の真顔にやられました！どのくらい考えたんですか？
    why_ja: うそをつかず、面白かった部分を見つけています。
    why_en: It finds something truly funny rather than faking a laugh.
  - line: 今後の参考にしますので、先ほどの冗談を百点満点で採点してください。
    feeling: awkward
    answers:
      back 自己採点 自分: 自己採点では、八十五点でした。
      また 次 新作 聞く: 次回までに、改良版を用意します。
      who 披露 試す ほか: 妹に試したときは、電話が切れました。
      正直 本当 傷つく: 正直にお願いします。覚悟はできています。
    example: 中身は四十点、勇気は百点です！伸びしろがあるので、新作も聞かせてくれますか？
    why_ja: 正直な点数に、ほめる点と期待を添えています。
    why_en: It pairs an honest score with praise and encouragement.

- key: new-glasses
  position: middle
  topic: 新しい眼鏡
  beats:
  - line: 僕、前回と比べて大きく変わった点があるのですが、お気づきでしょうか？
    feeling: awkward
    answers:
      back what 正解 答え 変わる: 眼鏡の縁を、黒から濃い紺に変えました。
      where ヒント 場所: ヒントは、目のすぐ近くです。
      髪 髪型 服 痩せる: 髪と服と体重は、前回と同じです。
      when 変える: 三日前です。まだ誰も気づきません。
    example: 雰囲気が明るいとは思っていました！悔しいので、ヒントをもらえますか？
    why_ja: 当てずっぽうを避け、クイズとして楽しんでいます。
    why_en: It avoids a wild guess and turns the test into a game.
  - line: この眼鏡は、僕としては大冒険でした。ほめていただく時間を、十秒ほど取ってあります。
    feeling: awkward
    answers:
      price 値段: 二万八千円です。予算を三千円超えました。
      why 選ぶ 決め手 紺: 店員さんに「攻めていますね」と言われたからです。
      long 迷う 悩む 時間: お店に四回通って決めました。
      延長 十秒 足りる: 延長は、何秒でも受け付けます。
    example: 知的で、顔が優しく見えます！十秒では足りないので、延長できますか？
    why_ja: 具体的にほめ、相手の時間設定にも乗っています。
    why_en: It gives specific praise and plays along with his time limit.

- key: boring-me
  position: middle
  topic: つまらない人間
  beats:
  - line: 僕といても、つまらないですよね。先日「取扱説明書と話しているようだ」と言われました。
    feeling: bad
    answers:
      who 言う 人: 同期です。悪気がないぶん、こたえました。
      when where 場面 状況: 昼休みに、弁当の温め方を話していたときです。
      how 返す 答える 気持ち: 「ご不明な点はありますか」と返してしまいました。
      気にする 傷つく 大丈夫: 気にしていません。四日眠りが浅いだけです。
    example: それは傷つきますね。私は丁寧な話し方、好きですよ。誰に言われたんですか？
    why_ja: 痛みを受け止めてから、自分の気持ちで打ち消しています。
    why_en: It acknowledges the hurt, then counters it with a personal view.
  - line: 明日から、軽い男になろうと思います。「ウェーイ」。……この方向で進めます。
    feeling: awkward
    answers:
      back 自分 本音: 僕としては、今ので一日分の体力を使いました。
      where 覚える 習う 練習: 動画で学び、お風呂で練習しました。
      what 意味 ウェーイ: 調べましたが、意味は特にないそうです。
      無理 疲れる 本気: 正直に言うと、かなり無理をしています。
    example: そんなに礼儀正しいウェーイは初めてです！いつものほうが好きですよ。無理してませんか？
    why_ja: 笑いに変えつつ、今のままでいいと伝えています。
    why_en: It keeps things light while telling him he need not change.

- key: receipt-party
  position: middle
  topic: 気の進まない誘い
  beats:
  - line: 次の休みに、一年分のレシートを日付順に並べる会を開きます。来ていただけますよね？
    feeling: awkward
    answers:
      back 楽しみ 楽しい: 僕は楽しみで、もう机を拭きました。
      who many 参加 ほか 人: 参加者は、現在のところ僕一名です。
      long when 時間: 朝八時から、九時間の予定です。
      お茶 ご飯 食事 終わる 打ち上げ: 終了後のお茶だけの参加も、歓迎します。
    example: お誘いはうれしいですが、細かい作業は苦手で…。終わった後のお茶だけでもいいですか？
    why_ja: 感謝してから断り、できる形を提案しています。
    why_en: It thanks him, declines honestly, and offers an alternative.
  - line: 実はレシートの会のために、おそろいの指サックを買ってしまいました。名前入りです。
    feeling: awkward
    answers:
      price 値段 払う: 名入れ代込みで、千二百円です。
      返品 キャンセル: 名前入りのため、返品はできません。
      what how 色 指サック: 僕が紺で、そちらが水色です。
      もらう 使う 記念: 差し上げます。本をめくるのにも便利です。
    example: 気が早いですよ！でも気持ちはうれしいです。記念にもらってもいいですか？
    why_ja: 流されて約束せず、好意だけはきちんと受け取っています。
    why_en: It accepts the kindness without being pressured into a promise.

- key: wrong-message
  position: middle
  topic: 誤送信
  beats:
  - line: 昨日届いた「あの人、細かすぎて疲れる」というメッセージは、僕宛てで合っていますか？
    feeling: awkward
    answers:
      back 自分 心当たり: 僕には、心当たりが十四件あります。
      怒る 傷つく 許す: 怒ってはいませんが、夕飯は残しました。
      when 届く 時間: 二十時四十二分です。取り消しは一分後でした。
      読む 見る 全部: 通知で、全文が見えてしまいました。
    example: 嫌な思いをさせて、本当にごめんなさい。陰で言うべきではなかったです。傷つきましたよね。
    why_ja: ごまかさず、自分の非と相手の痛みを認めています。
    why_en: It does not dodge, and owns both the fault and the hurt.
  - line: あのメッセージを受けて、僕の改善案を二十項目にまとめました。これも細かいですね。
    feeling: awkward
    answers:
      back 自分 思う: 僕も、十八項目めで薄々気づきました。
      what 内容 項目 改善: 一つ目は「小数点以下を言わない」です。
      long 時間 寝る: 就寝を二時間遅らせて作りました。
      why 理由 まとめる: これからも、友人でいたいからです。
    example: 直すのは私のほうです。その細かさに何度も助けられました。昨日はちゃんと寝ましたか？
    why_ja: 責任を引き受け、相手の長所と体を気づかっています。
    why_en: It takes responsibility, values his trait, and shows concern.

- key: silence
  position: middle
  topic: 沈黙
  beats:
  - line: ……沈黙が二十秒続きました。申し訳ありません、用意した話題が底をつきました。
    feeling: awkward
    answers:
      many 話題 用意: 八つ用意しましたが、配分を誤りました。
      沈黙 苦手 気まずい: 沈黙は、自分の責任のように感じてしまいます。
      what 最近 楽しい 考える: 最近は、近所のベンチを採点するのが楽しみです。
      why 数える 秒: 緊張すると、数えてしまうんです。
    example: 黙っていられるのも仲がいい証拠ですよ。では私から、最近楽しかったことは何ですか？
    why_ja: 沈黙を肯定し、話題を出す役を引き受けています。
    why_en: It makes silence acceptable and takes a turn at leading.
  - line: 沈黙の対策として、何か面白い話をお願いします。メモの準備はできています。
    feeling: awkward
    answers:
      back 面白い 話: 僕の最高傑作は、傘を二本差して歩いた話です。
      how what 種類 テーマ: 起承転結があれば、分野は問いません。
      why メモ: 面白さの構造を、あとで分析するためです。
      経験 ある 似る 同じ: 僕も、眼鏡をかけたまま眼鏡を捜しました。
    example: ハードルが高いですね！電話しながらスマホを捜した話ならあります。似た経験あります？
    why_ja: 重圧を軽く口にし、小さな失敗談で応じています。
    why_en: It names the pressure and meets it with a small mishap.

- key: savings
  position: middle
  topic: 貯金の額
  beats:
  - line: 単刀直入に伺いますが、貯金は今おいくらですか？千円単位で結構です。
    feeling: awkward
    answers:
      back price 貯金: 僕の額は……聞かれると困るものですね。
      why 理由 聞く: 老後が大丈夫か、勝手に心配になりました。
      how what コツ 貯める 節約: 最初に一割よけておくのが、一番確実です。
      秘密 内緒 言う: 非開示でも構いません。適切な情報管理です。
    example: そこは最高機密です！代わりに、上手に貯めるコツを教えてもらえますか？
    why_ja: 冗談で線を引き、相手の得意な話へ移しています。
    why_en: It sets a boundary with a joke and moves to his strong subject.
  - line: 先ほど、お財布からレシートがあふれているのが見えました。正直、動悸がしています。
    feeling: awkward
    answers:
      back 財布 自分: 僕の財布は、毎晩空にして休ませています。
      how what 整理 方法 コツ: まず、字が消えたものから手放しましょう。
      手伝う 一緒 お願い: 喜んで手伝います。十五分で終わります。
      when 見る 見える: 先ほど、財布が閉まらずにいたときです。
    example: 見られましたか、もはや地層です。どうやって整理したらいいですか？
    why_ja: 恥ずかしさを笑いに変え、素直に助言を求めています。
    why_en: It laughs at itself and asks for advice.

- key: quit-job
  position: middle
  topic: 仕事の迷い
  beats:
  - line: まだ誰にも言っていないのですが、会社を辞めて長野に帰るべきか、迷っています。
    feeling: bad
    answers:
      why 理由 きっかけ 何か: 帰省したら、父の背中が小さく見えたんです。
      long when 悩む 迷う: 三か月ほど、一人で考えていました。
      仕事 会社 嫌 つらい: 仕事は好きです。だから困っています。
      家族 両親 相談: 家族に言えば、帰らなくていいと言われます。
    example: 大事なことを話してくれてありがとうございます。何かきっかけがあったんですか？
    why_ja: 結論を急がず、打ち明けてくれたことに感謝しています。
    why_en: It thanks him for confiding and listens before advising.
  - line: 帰るか残るか、表にしたら同点でした。僕の人生、いっそ代わりに決めてください。
    feeling: awkward
    answers:
      back 本音 気持ち 本当: 本音では、もう少し東京で頑張りたいです。
      what 表 項目 内容: 家族、仕事、そばの味など、四十項目です。
      when 期限 決める 急ぐ: 期限はありません。僕が焦っているだけです。
      which ほっと 寂しい 選ぶ: 残ると考えたとき、少しほっとしました。
    example: 代わりには決められませんが、一緒に悩みます。どちらを想像するとほっとしますか？
    why_ja: 決定は本人に返しながら、そばにいると伝えています。
    why_en: It leaves the decision with him while staying by his side.

- key: missing-yokan
  position: middle
  topic: 消えたようかん
  beats:
  - line: 冷蔵庫の僕のようかんが、二センチ短くなっています。何かご存じありませんか？
    feeling: awkward
    answers:
      back 自分 食べる: 僕は食べていません。記録にもありません。
      why how 分かる 測る: 包み紙に、目盛りをつけてありました。
      where price 買う 店 弁償: 駅前の和菓子屋さんで、一本九百円です。
      怒る 許す: 自首であれば、大幅に考慮します。
    example: 私です、ごめんなさい！端だけのつもりでした。買って返すので、お店はどこですか？
    why_ja: すぐに認めて謝り、弁償を申し出ています。
    why_en: It confesses at once and offers to replace it.
  - line: あのようかんは、半分差し上げるつもりだったんです。驚かせる計画が台なしです。
    feeling: awkward
    answers:
      why 理由 半分: いつも話を聞いていただく、お礼でした。
      when 予定 計画 渡す: このあと、お茶と一緒に出す予定でした。
      一緒 残り 食べる お茶: 残りを二等分しましょう。定規はあります。
      long 並ぶ 買う: 開店前から、四十分並びました。
    example: そんな優しい計画だったとは、胸が痛いです。お茶をいれるので、一緒に食べませんか？
    why_ja: 好意に気づいたことを伝え、計画を立て直しています。
    why_en: It recognises the kindness and rescues his plan.

- key: yawn
  position: middle
  topic: あくび
  beats:
  - line: 今、あくびをかみ殺しましたね。僕の消費税の話は、まだ第一章なのですが。
    feeling: awkward
    answers:
      many long 章 全部 続く: 全七章です。山場は第五章です。
      what 結論 要点 まとめ 一番: 結論は「レシートは大切に」です。
      休憩 休む コーヒー: では、五分間の休憩を挟みましょう。
      why 分かる 気づく ばれる: 鼻が少し広がり、目が潤んでいました。
    example: ばれましたか、すみません！頭が満杯で。先に結論だけ教えてもらえますか？
    why_ja: 素直に認め、聞き続けられる形を提案しています。
    why_en: It admits it and suggests a way to keep listening.
  - line: 念のため確認します。僕の消費税の説明で、一番印象に残ったのはどこですか？
    feeling: awkward
    answers:
      back 自分 おすすめ: 僕の一押しは、端数の切り捨てのくだりです。
      もう一度 説明 教える 簡単: 喜んで。今度は一分にまとめます。
      why 確認 理由: うなずきが、一定の間隔すぎたからです。
      怒る がっかり: 長く話した僕にも、六割の責任があります。
    example: 正直、楽しそうな顔が一番印象的でした。中身はもう一度、簡単に教えてもらえますか？
    why_ja: 知ったかぶりをせず、好意的な本音を伝えています。
    why_en: It does not pretend, and offers a true and kind observation.

- key: handmade-gift
  position: middle
  topic: 贈り物の行方
  beats:
  - line: 以前差し上げた手作りの家計簿、使い心地はいかがですか？そろそろ二冊目かと思いまして。
    feeling: awkward
    answers:
      back 自分 使う: 僕も同じものを、毎晩使っています。
      how コツ 続ける 書く 始める: 一日一行、金額だけでも十分です。
      long 作る 手作り 時間: 線を全部手で引いたので、二週間かかりました。
      二冊目 次: 二冊目は、すでにかばんに入っています。
    example: ごめんなさい、きれいすぎてまだ白紙なんです。続けるコツを教えてもらえますか？
    why_ja: 使っていないと正直に言い、使う意欲を見せています。
    why_en: It tells the truth and shows a wish to start using it.
  - line: 先日のお写真で、僕の作った家計簿が鍋の下に見えました。お役に立てて何よりです。
    feeling: awkward
    answers:
      back 想定 自分: 僕は、耐熱試験まではしていませんでした。
      怒る 許す 傷つく: 少し沈みましたが、食卓にいられて光栄です。
      why how 分かる 気づく: 表紙の角の丸め方で、すぐに分かりました。
      お詫び ごちそう 鍋 食べる: お詫びでしたら、あの鍋をごちそうになりたいです。
    example: せっかくの手作りを、本当にごめんなさい。お詫びに鍋をごちそうさせてもらえますか？
    why_ja: 冗談に逃げずに謝り、埋め合わせを提案しています。
    why_en: It resists joking back, apologises, and offers amends.

- key: karaoke
  position: middle
  topic: 歌の感想
  beats:
  - line: 社内の余興で歌う曲を、今お聞かせしたわけですが。ずっと下を向いていらっしゃいますね。
    feeling: awkward
    answers:
      back 自分 出来: 僕としては、過去最高の出来でした。
      when 本番 余興: 本番は来週です。全社員の前で歌います。
      long 練習: 毎日三十分、二か月練習しました。
      what 曲 歌: 恋の歌です。お経ではありません。
    example: 一生懸命さに圧倒されていました。歌詞はすごく聞き取りやすいです！本番はいつですか？
    why_ja: うそにならない長所を選んで伝えています。
    why_en: It picks a strength that is actually true.
  - line: 歌の採点機は三十八点でしたが、故障だと思うんです。僕は音痴ではありませんよね？
    feeling: awkward
    answers:
      back 自分 思う: 僕の耳には、正しく聞こえています。
      many 機械 試す 台: 三台試しましたが、三台とも故障していました。
      練習 一緒 付き合う: ぜひお願いします。部屋は僕が予約します。
      リズム 音程 点: リズムだけは、満点でした。
    example: 音程は少し迷子ですが、声はいいですよ。本番まで一緒に練習しませんか？
    why_ja: 事実をやわらかく伝え、協力を申し出ています。
    why_en: It softens the truth and offers to help.

- key: best-friend
  position: middle
  topic: 友達の順位
  beats:
  - line: 僕の友人の中では、暫定一位でいらっしゃいます。そちらの中で、僕は何位でしょうか？
    feeling: awkward
    answers:
      back 順位 一位: 僕の中では、十四か月連続で一位です。
      many 友達 友人 中: 対象者は、全部で三名です。
      why what 基準 理由: 話を最後まで聞いてくださる点が、高評価です。
      暫定 確定: 確定は、八十歳のときを予定しています。
    example: 一位とは光栄です！順位はつけられませんが、代わりのいない人です。なぜ私なんですか？
    why_ja: 順位を避けながら、大切さはしっかり伝えています。
    why_en: It declines to rank but makes clear that he matters.
  - line: 先日の集まりの写真、楽しそうでしたね。僕への招待は、郵便事故でしょうか。
    feeling: awkward
    answers:
      where 写真 見る 知る: 共通の知人が、親切に見せてくれました。
      行く 来る 次 今度 誘う: 次はぜひ伺います。会計係もできます。
      what 当日 日 過ごす: その日は、家で輪ゴムを仕分けしていました。
      怒る 寂しい 傷つく: 少しだけ、郵便受けを見る回数が増えました。
    example: 声をかけなくてごめんなさい。寂しかったですよね。次は一番に誘うので、来てくれますか？
    why_ja: 遠回しな言葉の裏の寂しさに、まっすぐ応えています。
    why_en: It answers the loneliness behind the indirect remark.

- key: jogging-promise
  position: middle
  topic: 三日坊主
  beats:
  - line: 「毎日走る」と宣言されてから一か月ですね。記録係として伺いますが、何日走りましたか？
    feeling: awkward
    answers:
      back 自分 走る 歩く: 僕は応援のつもりで、三十日歩きました。
      why 記録 覚える: 「見張っていて」と頼まれたからです。
      一緒 散歩 付き合う: 散歩からでしたら、喜んでご一緒します。
      how コツ 続ける: 目標を「靴を履く」まで下げると続きます。
    example: 胸を張って言います、二日です！まずは散歩から、一緒にやり直してもらえますか？
    why_ja: 潔く認めて笑いにし、現実的な再出発を提案しています。
    why_en: It owns the failure with humour and proposes a realistic restart.
  - line: 走れなかった理由も記録してあります。「雨」「雨が降りそう」「昨日雨だった」です。
    feeling: awkward
    answers:
      ほか 他 what 理由: ほかに「靴と目が合わない」もありました。
      many 雨 降る 実際: 実際に雨が降ったのは、二日だけです。
      消す 削除 忘れる: 一回走るごとに、一件消すことにします。
      あきれる 呆れる 怒る: あきれるどころか、発想力に感心しています。
    example: 読み上げられると、ひどいですね！次こそ走るので、その記録は消してもらえますか？
    why_ja: 言い訳を重ねず、自分でも笑って前を向いています。
    why_en: It laughs at its own excuses instead of adding another.

- key: broken-heart
  position: middle
  topic: 失恋
  beats:
  - line: 二年間思っていた方に告白する計画が、昨日完成しました。その方は先月、結婚されていました。
    feeling: bad
    answers:
      who how 相手 人: 図書館の司書さんです。本の扱いが丁寧な方です。
      why 知る 分かる 気づく: 名札の名字と、指輪で分かりました。
      大丈夫 つらい 眠る 食べる 話す: 食事は取れています。味はしませんが。
      what 計画 内容: 第一段階は、天気の話をすることでした。
    example: 二年も大切に思っていたんですね。つらいでしょう。ご飯は食べられていますか？
    why_ja: 遅さを責めず、思いの深さと体調を気づかっています。
    why_en: It does not blame his slowness and cares for how he is doing.
  - line: 準備ばかりして、好きな人に一言も言えませんでした。僕の二年は、むだだったのでしょうか？
    feeling: bad
    answers:
      back 自分 思う 後悔: 僕は、好きになったことは後悔していません。
      what 変わる 得る 良い: 図書館に通って、本を二百冊読めました。
      how 今後 これから 次: 次は、計画が六割の段階で声をかけます。
      散歩 ご飯 そば 一緒 行く: ありがたいです。温かいそばが食べたいです。
    example: 人を大切に思えた二年は、むだじゃないですよ。よかったら、おそばでも一緒にどうですか？
    why_ja: はっきり肯定し、一人にしない誘いを添えています。
    why_en: It affirms those years and offers company.

- key: clock-glance
  position: closing
  topic: 帰りたい気配
  beats:
  - line: 先ほどから時計を四回ご覧になっていますね。お引き止めして、失礼しました。
    feeling: awkward
    answers:
      back 時間 予定: 僕はあと三時間ほど、空けてありました。
      when また 次 続き 今度: 続きは来週でも、喜んで伺います。
    example: 気をつかわせてすみません、電車の時間なんです。続きはまた来週、聞かせてもらえますか？
    why_ja: 理由を伝えて誤解を解き、次の機会を示しています。
    why_en: It explains, clears up the doubt, and offers a next time.

- key: lip-service
  position: closing
  topic: 社交辞令
  beats:
  - line: では失礼します。いつもの「また今度」は、何月何日のことと考えればよいでしょうか？
    feeling: awkward
    answers:
      back when 都合 空く: 僕は、来月の土曜日がすべて空いています。
      many 今度 言う: 未消化の「また今度」は、現在六件です。
    example: 痛いところを突かれました！今決めましょう。来月の土曜日は空いていますか？
    why_ja: 指摘を認め、具体的な日程で誠意を見せています。
    why_en: It concedes the point and shows sincerity with a date.

- key: same-direction
  position: closing
  topic: 同じ帰り道
  beats:
  - line: きれいにお別れの挨拶をした直後で恐縮ですが、帰る方向が同じようです。
    feeling: awkward
    answers:
      where long 駅 方向 一緒: 駅までの十二分間、完全に同じ道です。
      挨拶 もう一度 やり直す: 挨拶は、改札でもう一度行いましょう。
    example: では、さっきの挨拶は予行演習ということで！どこまで一緒ですか？
    why_ja: 気まずさを冗談に変えて、同行を歓迎しています。
    why_en: It jokes the awkwardness away and welcomes the company.

- key: apology-letter
  position: closing
  topic: 帰り際の反省
  beats:
  - line: そろそろ帰ります。困らせることばかり言いましたね。後日、反省文をお送りします。
    feeling: bad
    answers:
      many long 枚 反省文: 原稿用紙で、五枚ほどを予定しています。
      また 次 会う お茶 when: また会っていただけるなら、いつでも伺います。
    example: 反省文はいりませんよ、本音が聞けてよかったです。代わりに、またお茶しませんか？
    why_ja: 自責をやさしく止め、また会いたいと伝えています。
    why_en: It gently stops the self-blame and asks to meet again.
