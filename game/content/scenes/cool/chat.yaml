- key: early
  position: opening
  topic: 待ち合わせ
  beats:
  - line: ……来た。コーヒー、もう二杯目。
    feeling: neutral
    answers:
      long when 待つ 時間: 四十分前からいた。……早く着いただけ。
      why 早い 楽しみ: 家にいても、落ち着かなかった。
      how 味 おいしい コーヒー: 苦くて、いい。三杯目も考えてる。
    example: お待たせ。二杯目って、どのくらい前から待っててくれたの？
    why_ja: 「二杯目」から、長く待っていたことに気づけています。
    why_en: It hears the long wait hidden in "second cup" and asks about it warmly.

- key: long-time
  position: opening
  topic: 近況
  beats:
  - line: 久しぶり。何か事件、あった？
    feeling: question
    answers:
      back 最近 そっち: こっちは、猫がコップを落とした。故意に。
      what how 事件 どんな: 小さいのでいい。靴下の失踪とか。
    example: 久しぶり。靴下が片方だけ三枚も消えたよ。そっちは何かあった？
    why_ja: 「事件」という言い方に乗り、小さな近況を返しています。
    why_en: It plays along with "incident", offers a small one and returns the question.

- key: cat-hair
  position: opening
  topic: 服についた猫の毛
  beats:
  - line: どうも。この毛は猫の。引き止められた。
    feeling: neutral
    answers:
      how 猫 引き止める 様子: 上着の上で寝たふり。薄目は開いてた。
      long 時間 説得: 説得に十五分。最後はおやつで解決した。
      why 寂しい 甘える: 寂しいらしい。……お互いに。
    example: それは出かけにくかったね。どんなふうに引き止めてくるの？
    why_ja: 短い一言から場面を想像し、猫の話を引き出しています。
    why_en: It pictures the scene behind her few words and invites a story about the cat.

- key: sleepy
  position: opening
  topic: 寝不足
  beats:
  - line: やあ。三時間しか寝てない。本のせい。
    feeling: bad
    answers:
      what which 本 読む 小説: 孤島のミステリー。やめどきがなかった。
      how 面白い 犯人: 面白かった。犯人は外した。
      大丈夫 眠い 休む: 平気。話してれば、起きていられる。
    example: 眠いのに来てくれたんだ。そこまで止まらないって、何の本？
    why_ja: 寝不足をいたわりつつ、話したそうな本に触れています。
    why_en: It notes that she came despite being tired, then asks about the book.

- key: missed-typo
  position: middle
  topic: 見逃した誤植
  beats:
  - line: 誤植を一つ、見逃した。もう本屋にある。
    feeling: bad
    answers:
      what how 誤植 間違い 字: 「おでん」が「おんで」。湯気の立つ名場面で。
      why 原因 疲れる: 話が面白くて、つい読者になった。
      who when 気づく 見つける: 発売日に、自分で気づいた。
      怒る 上司 大丈夫 落ち込む: 誰も怒らない。それが、こたえる。
      many 冊 部数: 五千部。つまり、五千か所。
    example: 一つでも、丁寧にやった分だけ悔しいよね。どんな誤植だったの？
    why_ja: 淡々とした報告の裏にある悔しさを言葉にしています。
    why_en: It names the frustration under her flat report before asking for details.
  - line: 誤植の本の著者から、手紙。三回読んだ。
    feeling: good
    answers:
      what how 内容 書く 手紙: 「残りの二百か所を、ありがとう」って。
      who 著者 作家: 八十歳の小説家。会ったことはない。
      返事 返す: 返事は下書き中。直しすぎて進まない。
      why 嬉しい うれしい 泣く: ……字が、途中で少しにじんだ。
    example: 三回も読むなんて、大事な手紙なんだね。何て書いてあったの？
    why_ja: 「三回」という数から、心が動いたことを読み取っています。
    why_en: It reads her feelings from "three times" and asks what the letter said.
  - line: 仕事の失敗、私は引きずる。忘れ方、ある？
    feeling: question
    answers:
      back 方法 切り替える: 私は銭湯。壁の富士山に謝る。
      long 引きずる 期間: 小さい失敗で、だいたい二年。
      why 理由 真面目: 紙に残るから。本は長生きする。
      what 失敗 ほか: 新人のころ、著者の名前を見落とした。
    example: 人に話して笑ってもらうと軽くなるよ。私でよければ、いつでも聞くし。
    why_ja: 自分の方法を答え、そのまま聞き役を申し出ています。
    why_en: It answers with a real method and turns it into an offer to listen.

- key: cat-checkup
  position: middle
  topic: 猫の健康診断
  beats:
  - line: 猫を病院に連れてった。以来、無視されてる。
    feeling: bad
    answers:
      why 病気 具合 大丈夫: ただの健康診断。向こうは誘拐だと思ってる。
      long when 無視: もう三日。……数えてはいない。
      how 様子 暴れる: 呼ぶと、しっぽだけで断られる。
      where 隠れる いる: 本棚の上。背中しか見えない。
      what 名前: クテン。今は呼んでも来ないけど。
    example: 猫のためなのに、無視は寂しいね。もうどのくらい続いてるの？
    why_ja: 本人が言わない「寂しい」を代わりに受け止めています。
    why_en: It says the "lonely" she leaves out and asks something easy to answer.
  - line: 獣医いわく、猫が太った。犯人は私。
    feeling: awkward
    answers:
      many 体重 キロ: 六キロ。黒は細く見えるから、油断した。
      why 理由 甘やかす あげる: 見つめられると、手が勝手に袋を開ける。
      what おやつ 餌 ごはん: かつお味のおやつ。一日一本の、はずだった。
      how ダイエット 運動 痩せる: 猫じゃらしを振ってる。私だけ痩せた。
    example: 自首が早いね。意外と甘やかしてるんだ。何をあげてたの？
    why_ja: 「犯人」に「自首」で応じ、優しい一面に触れています。
    why_en: It answers "culprit" with "confession" and gently notices her soft side.
  - line: 今朝、枕元に猫のおもちゃ。……和解案かも。
    feeling: good
    answers:
      what which おもちゃ: ぼろぼろのネズミ。あの子の全財産。
      how 遊ぶ 仲直り 和解: 受け入れた。二十分、一緒に遊んだ。
      嬉しい うれしい 写真 撮る: 写真は撮った。記録として、十四枚。
      when 置く 夜: たぶん夜中。足音は聞こえてた。
    example: よかったね、猫も仲直りしたかったんだよ。どのおもちゃだったの？
    why_ja: 控えめな喜びを一緒に喜び、具体的な物に話をつなげています。
    why_en: It shares her quiet delight and follows up on the concrete detail.

- key: cafe-closing
  position: middle
  topic: 喫茶店の閉店
  beats:
  - line: 通ってた喫茶店、閉まるって。……別に、いいけど。
    feeling: bad
    answers:
      why 理由 閉店: マスターが八十二歳。腰が限界らしい。
      when 閉まる 最後: 来月の末。手帳には、まだ書けてない。
      long 通う 常連: 十年。東京で最初に入った店。
      where how 店 場所: 駅の裏の地下。時計の音しかしない店。
      寂しい 平気 本当: ……少し、嘘をついた。よくはない。
    example: その言い方、全然よくなさそうだよ。どのくらい通ってたの？
    why_ja: 「別に」を真に受けず、思い入れを聞き出しています。
    why_en: It does not take "whatever" at face value and asks about her history there.
  - line: 喫茶店のマスターが、プリンのレシピをくれた。
    feeling: good
    answers:
      why 理由 頼む 注文: 毎回頼んでたから。隠せてるつもりだった。
      how 味 プリン: 固め。カラメルは、苦い寸前。
      作る 試す 再現: 二回作った。今のところ、甘い茶碗蒸し。
      what 材料 秘密 コツ レシピ: 卵と牛乳と砂糖。火加減の欄は「勘」。
    example: 大事な味を任されたんだね。もう作ってみた？味見なら引き受けるよ。
    why_ja: レシピをもらった意味をくみ取り、次の楽しみを作っています。
    why_en: It sees what the gift means and offers something to look forward to.
  - line: マスターにお礼がしたい。何がいいと思う？
    feeling: question
    answers:
      back 候補 考える: 私の案は、深めの会釈。……弱い。
      who how マスター 人: 無口な人。十年で、会話は合計五分。
      what 趣味 好み: 古いレコードが好きらしい。
      price 予算: 五千円まで。それ以上は、たぶん返される。
    example: 手紙はどう？口で言いにくいことも書けるし、ずっと残ると思うよ。
    why_ja: 口下手な相手に合う案を、理由と一緒に出しています。
    why_en: It suggests something that suits a quiet person and says why.

- key: night-bakery
  position: middle
  topic: 夜の散歩とパン屋
  beats:
  - line: 夜の散歩で、迷った。パンの匂いがした。
    feeling: neutral
    answers:
      where 場所 道 パン屋: 知らない路地の奥。一軒だけ、明かり。
      when 何時 時間: 十一時ごろ。店の人が仕込みをしてた。
      why 迷う 理由: 白い猫について行った。途中でまかれた。
      how 帰る 大丈夫 怖い: 線路沿いに帰った。一駅ずれてたけど。
    example: 迷ったのに、ちょっと楽しそうだね。その匂い、どこからしてたの？
    why_ja: 短い言葉の中の楽しさに気づき、匂いを手がかりにしています。
    why_en: It notices she enjoyed being lost and follows the smell she mentioned.
  - line: 閉店後のパン屋が、試作をくれた。温かかった。
    feeling: good
    answers:
      what which パン 試作 種類: 黒ごまのあんパン。うちの猫に似てた。
      why もらう くれる 理由: 窓の前に立ちすぎた。空腹に見えたらしい。
      how 味 おいしい: 帰るまで待てなかった。そういう味。
      who 店主 人: 粉だらけのおばさん。声が大きかった。
    example: 温かかったの、パンだけじゃなさそうだね。何のパンだった？
    why_ja: 「温かい」に重なる気持ちを拾ってから質問しています。
    why_en: It catches the double meaning of "warm" before asking a simple question.
  - line: あのパン屋、二度と着けない。道は得意？
    feeling: question
    answers:
      back 方向音痴 苦手: 私は地図を回す派。回しすぎて迷う。
      many 探す 回: 四回探した。四回とも、同じ公園に出た。
      what 名前 目印 手がかり: 目印は青いひさし。店名は見てない。
      地図 調べる 検索 スマホ: 地図にはない。まだ新しい店らしい。
    example: 道ならわりと得意だよ。今度一緒に探そう。何か目印は覚えてる？
    why_ja: 質問に答え、また行きたい気持ちに誘いで応えています。
    why_en: It answers, then meets her unspoken wish to go back with an invitation.

- key: isopod
  position: middle
  topic: 水族館のグソクムシ
  beats:
  - line: 水族館のグソクムシが動いた。通って三年で、初。
    feeling: good
    answers:
      how 動く 様子: 右に五センチ。……声が出た。
      what グソクムシ 生き物: 深海の、大きいダンゴムシ。ほぼ置物。
      why 好き 魅力: 何もしないのに、堂々としてる。
      long 見る 時間: その日は、水槽の前に一時間。
      動画 写真 撮る: 撮ってない。見るので忙しかった。
    example: 三年待った瞬間だ、おめでとう。どんなふうに動いたの？
    why_ja: 「三年」の重みを受け止め、相手の大事件として扱っています。
    why_en: It treats the three-year wait as the big event it is to her.
  - line: 水族館で、子どもに職員と間違えられた。
    feeling: awkward
    answers:
      why 理由 間違える: 黒い服で、ずっと同じ場所にいたから。
      what 質問 聞く: 「この魚、いつ寝るの」と聞かれた。
      how 答える 説明 対応: 十分、解説した。最後は六人に増えてた。
      who 子ども 子: 五歳くらいの男の子。敬礼して帰った。
    example: それだけ水族館になじんでるんだね。で、どう対応したの？
    why_ja: 気まずい話を好意的に言い換え、続きを促しています。
    why_en: It recasts the mix-up as a compliment and asks what happened next.
  - line: 水族館の招待券が、二枚ある。……魚、嫌い？
    feeling: question
    answers:
      back 好き おすすめ: 私は好き。特に、やる気のない魚。
      when 期限 予定: 期限は来月。私は、いつでも空いてる。
      why もらう 券 二枚: 年間パスの更新でもらった。余ってるだけ。
      who 誘う 一緒 私: ほかに誘う人は、考えてない。
      where 場所 水族館: 海沿いの、古くて小さいところ。
    example: 好きだよ。それ、誘ってくれてる？ぜひ行きたい。いつにする？
    why_ja: 遠回しな誘いに気づき、はっきり喜んで受けています。
    why_en: It spots the roundabout invitation and accepts it clearly.

- key: bath-regular
  position: middle
  topic: 銭湯の常連
  beats:
  - line: 銭湯の常連に、初めて会釈された。四年かかった。
    feeling: good
    answers:
      who 常連 人 相手: 一番風呂の主。八十くらいのおばあさん。
      why きっかけ 理由: 桶を並べ直してたの、見てたらしい。
      how 嬉しい うれしい 気分: 帰り道、少し遠回りした。
      where 銭湯 場所: 家から三分。煙突のある古いところ。
    example: 四年越しの会釈はうれしいね。何かきっかけがあったの？
    why_ja: 小さな出来事の大きさを、かかった年月から読み取っています。
    why_en: It measures the small nod by the years it took and asks what changed.
  - line: 常連と熱い湯に並んだ。出そびれて、のぼせた。
    feeling: bad
    answers:
      many 温度 度: 四十四度。向こうは鼻歌だった。
      long 入る 時間: 十分。体感では、一晩。
      why 我慢 出る: 先に出たら、失礼な気がした。
      how 大丈夫 倒れる 体調: 扇風機の前で回復した。もうやらない。
    example: 顔に出さずに我慢したんでしょ。そのあと大丈夫だった？
    why_ja: 相手らしい姿を想像しながら、体調を気づかっています。
    why_en: It shows it knows how she is, then checks that she was all right.
  - line: 湯上がりの一本で悩んでる。何を飲む派？
    feeling: question
    answers:
      back 派 いつも: 私は白い牛乳。……たまに、いちご。
      why 悩む 迷う: いつもの牛乳が、瓶から紙パックになった。
      what which 種類 候補: 白、コーヒー、フルーツ、いちご。あとラムネ。
      price 値段: 一本百六十円。小銭は握って行く。
    example: 断然フルーツ牛乳。あれのためにお風呂に入ってるよ。そっちは？
    why_ja: 好みを言い切り、ひとこと添えて聞き返しています。
    why_en: It commits to a favourite, adds some feeling and hands the question back.

- key: used-mystery
  position: middle
  topic: 古本の書き込み
  beats:
  - line: 古本のミステリー。犯人の名前に、丸がしてあった。
    feeling: bad
    answers:
      where ページ 場所: 登場人物の一覧。つまり、一ページ目。
      how 読む 最後 続き: 最後まで読んだ。眉間にしわを寄せて。
      what 本 話: 雪の山荘もの。二年探してた絶版。
      price 値段 買う: 三百円。安い理由は分かった。
      who 書く 持ち主: 前の持ち主。鉛筆で、迷いのない丸。
    example: うわ、ミステリーで一番やっちゃだめなやつだ。それでも読んだの？
    why_ja: 本人の代わりに憤ってから、その後を聞いています。
    why_en: It voices the outrage she holds back, then asks what she did.
  - line: 古本の丸、はずれだった。最後に「やられた」の字。
    feeling: good
    answers:
      who 犯人 本当 真犯人: 真犯人は言わない。私は丸をつけない側。
      how 気分 感想 面白い: 丸のおかげで、倍だまされた。得した。
      当たる 推理 予想: 私も外した。同じ人を疑ってた。
      消す 字 書き込み 残す: 消さない。隣に「同じく」と書いた。
    example: 前の持ち主の推理だったんだ。一緒に読んだみたいだね。書き込みは残すの？
    why_ja: 話の落ちを受け止め、見知らぬ読者との縁に触れています。
    why_en: It gets the twist and points to her bond with an unknown reader.
  - line: 本の結末、先に知っても平気なほう？
    feeling: question
    answers:
      back 平気 ネタバレ: 私は無理。帯も外してから読む。
      why 理由 聞く: 本を貸すとき、どこまで話すかの参考に。
      what おすすめ 貸す 本: 薄い短編集がある。最後の一行がいい。
      読み返す 二回 再読: 二回目は読む。伏線に付箋を貼りながら。
    example: 絶対に知りたくない派。だまされたいんだよね。おすすめがあれば貸して。
    why_ja: 立場と理由を答え、相手の得意分野に頼っています。
    why_en: It takes a side with a reason and leans on her expertise.

- key: parcel
  position: middle
  topic: 実家からの荷物
  beats:
  - line: 実家から、じゃがいも十キロ。私は一人暮らし。
    feeling: neutral
    answers:
      how 食べる 料理 消費: ゆでて、塩辛をのせる。もう六日連続。
      why 理由 多い 送る: 電話で「元気」と言った声が、細かったらしい。
      who 母 親: 送り主は母。単位が、いつも箱。
      もらう 分ける 手伝う 欲しい: 助かる。三キロから受け付ける。
    example: 十キロは愛情が重いね。どうやって食べてるの？少し手伝おうか。
    why_ja: 量に笑いつつ、親の気持ちにも触れて助けを申し出ています。
    why_en: It enjoys the absurd amount, sees the love in it and offers help.
  - line: いもの箱の底に、父のメモ。四文字だけ。
    feeling: good
    answers:
      what 書く 内容 メモ 文字: 「むりすな」。……「る」が抜けてる。
      who how 父 お父さん 人: 口ではよくしゃべる。書くと、急に短い。
      where 捨てる 取る 貼る: 冷蔵庫に貼った。赤は入れてない。
      嬉しい うれしい 泣く: しばらく、箱の前に座ってた。
    example: 底に隠すところがいいね。その四文字、何て書いてあったの？
    why_ja: 置き場所から照れを読み取り、聞いてほしい点を聞いています。
    why_en: It notices the shyness of the hiding place and asks what she hopes to be asked.
  - line: 実家にお礼の電話、まだ。何を話せばいい？
    feeling: question
    answers:
      back 普段 いつも: 私はいつも「届いた」で終わる。八秒。
      why 苦手 電話 照れる: ありがとうの前で、のどが止まる。
      when 帰る 帰省 最後: 最後に帰ったのは、一年半前。
      メール メッセージ 写真: 写真は送った。いもと、猫の。
    example: 「おいしかった」だけで十分だよ。声が聞けたら、きっと喜ぶと思う。
    why_ja: すぐ言える一言を示し、電話のハードルを下げています。
    why_en: It gives her one easy phrase and lowers the bar for calling.

- key: new-colleague
  position: middle
  topic: 職場の新人
  beats:
  - line: 職場の新人に、怖がられてる。たぶん。
    feeling: bad
    answers:
      why 理由 怖がる 思う: 私が通ると、背筋が伸びる。
      who how 新人 後輩 子: 二十二歳。真面目で、消しゴムをよく落とす。
      what 言う する 怒る: 怒ってない。「ここ」と指さしただけ。
      long when 前: 入った日から。もう二か月。
    example: 気にしてるってことは、仲良くなりたいんだね。どうしてそう思ったの？
    why_ja: 心配の裏の願いをくみ取り、決めつけずに聞いています。
    why_en: It hears the wish behind the worry and asks without judging.
  - line: 新人の机に、飴を置いた。不審物として届けられた。
    feeling: awkward
    answers:
      why 理由 直接 渡す: 疲れてそうだった。声は、かけそびれた。
      what 飴 味: 黒飴を三つ。等間隔に並べた。
      how 名乗る 言う その後: 名乗り出てない。飴は今、総務にある。
      メモ 手紙 名前: メモは添えた。「見ています」と。
    example: 優しさが事件になっちゃったね。メモは付けなかったの？
    why_ja: 失敗を笑いに変えながら、行動の優しさを認めています。
    why_en: It finds the humour while recognising the kindness behind it.
  - line: 新人が、私の赤字をノートに写してた。全部。
    feeling: good
    answers:
      why 理由 写す: 「お手本なので」だって。……困る。
      what 赤字 ノート: 赤ペンで入れた直しのこと。もう三冊目らしい。
      how 嬉しい うれしい 気持ち: 次の日から、字を少し丁寧にした。
      話す 声 誘う 昼: 今度、昼に誘う。台本は書いた。
    example: それ、すごく尊敬されてるよ。本当はかなりうれしかったでしょ？
    why_ja: 事実の意味を言葉にして、本音を言いやすくしています。
    why_en: It spells out what the fact means and makes room for her real feeling.

- key: brother-wedding
  position: middle
  topic: 弟の結婚
  beats:
  - line: 弟が結婚する。昔、私の後ろに隠れてたのに。
    feeling: good
    answers:
      when 式 結婚式: 式は半年後。小樽で。
      who 相手 お嫁さん 奥さん: 高校の同級生。よく笑う、いい人。
      how 寂しい 気持ち 嬉しい: めでたい。……アルバムは、少し見た。
      many 歳 年 弟: 三つ下の二十五。私の中では、まだ七歳。
    example: おめでとう。うれしいけど、お姉さんとしては少し寂しい？
    why_ja: 祝ったうえで、「のに」ににじむ寂しさを拾っています。
    why_en: It congratulates her and picks up the wistfulness in のに.
  - line: 弟の式でスピーチ。原稿を直したら、二行になった。
    feeling: bad
    answers:
      what 内容 二行 残る 書く: 「おめでとう。野菜も食べて」。
      why 削る 直す 理由: 恥ずかしい所を削った。ほぼ全部だった。
      many 最初 元 枚: 最初は、便箋で七枚あった。
      long 時間 持ち時間: 持ち時間は三分。今、四秒。
    example: さすが校正者。でも削った所に本音がありそう。最初は何枚あったの？
    why_ja: 仕事ぶりを軽くいじり、消した部分に関心を向けています。
    why_en: It teases the proofreader in her and shows interest in what she cut.
  - line: 式で泣かない方法、知らない？……念のため。
    feeling: question
    answers:
      back 方法 対策: 私の案は、席次表の誤字を探すこと。
      泣く 涙 涙もろい: 招待状で、もう一回やられてる。
      why 理由 我慢: 弟に見られたら、一生言われる。
      when where 場面 危ない: 危ないのは入場。つまり、最初。
    example: 泣いていいと思うよ。弟さんには、それが一番のお祝いになりそう。
    why_ja: 「念のため」の本音を察し、そのままでよいと伝えています。
    why_en: It sees through "just in case" and tells her the tears would be welcome.

- key: haircut
  position: middle
  topic: 気づかれない散髪
  beats:
  - line: 髪を八センチ切った。誰も気づかない。
    feeling: bad
    answers:
      when 切る: 五日前。毎日、少し首を振ってみてる。
      why 理由 きっかけ: 原稿に垂れて、読点に見えたから。
      how 気に入る 似合う 髪型: 自分では、悪くないと思ってる。
      where 美容院 美容室 店: 近所の、席が一つだけの店。
    example: すぐ言えなくてごめん、すっきりして似合ってるよ。いつ切ったの？
    why_ja: 気づいてほしかった気持ちに、褒め言葉で応えています。
    why_en: It gives her the notice she was hoping for, with a compliment.
  - line: 美容院の会話、難しい。いつも何を話してる？
    feeling: question
    answers:
      back 自分 いつも: 私は寝たふり。もう五年、寝てる。
      why 苦手 難しい: 鏡の自分が、ずっと見てくる。
      what 聞く 質問 話題: 休みの予定を聞かれる。「ある」で終わる。
      who 美容師 担当: 担当は同い年。あきらめない人。
    example: 近所のおいしい店を聞いてるよ。質問すれば、あとは聞くだけで楽だし。
    why_ja: 自分のやり方を、無口な相手にも使える形で伝えています。
    why_en: It shares a tactic that even a quiet person could use.
  - line: 美容師も猫を飼ってた。初めて、時間が足りなかった。
    feeling: good
    answers:
      what 話す 話題 内容: 爪切りの苦労について。私が七割しゃべった。
      how 猫 種類: 向こうは三毛。態度が大きいらしい。
      why きっかけ 分かる: 私の服の毛で、ばれた。さすが本職。
      when 次 予約 また: 次の予約は、二週間早めた。
    example: そんなに盛り上がったんだ。次が楽しみだね。何の話をしたの？
    why_ja: 「時間が足りない」を楽しさの表現として受け取っています。
    why_en: It understands "ran out of time" as her way of saying it was fun.

- key: lost-penguin
  position: middle
  topic: 落とし物のぬいぐるみ
  beats:
  - line: 道でぬいぐるみを拾った。素通りは、無理だった。
    feeling: neutral
    answers:
      what how ぬいぐるみ 種類: ペンギン。片方の羽だけ、くたくた。
      where 場所 拾う 落ちる: バス停の下。うつぶせだった。
      why 理由 無理: 何度も縫った跡があった。誰かの宝物。
      交番 届ける 警察: 交番に届けた。ハンカチに包んで。
    example: 放っておけないところ、優しいね。何のぬいぐるみだったの？
    why_ja: さらりと語られた優しさを認めてから聞いています。
    why_en: It acknowledges the kindness she glosses over, then asks.
  - line: ぬいぐるみの持ち主から、お礼の絵。私が笑ってる。
    feeling: good
    answers:
      who 持ち主 子: 四歳の女の子。二晩、泣いてたらしい。
      how what 絵: クレヨン。私の背が、家より高い。
      where 飾る 貼る: 玄関に飾った。額は、たまたま買った。
      会う 直接 似る: 会ってはいない。想像で描いたらしい。
    example: 無事に帰れてよかった。その子には笑顔の恩人なんだね。絵は飾った？
    why_ja: 結末を一緒に喜び、絵に込められた気持ちに触れています。
    why_en: It celebrates the ending and touches on what the drawing means.
  - line: 子どものころの宝物、まだ持ってる？
    feeling: question
    answers:
      back 宝物 持つ: 私はアザラシの枕。……現役。
      long when 前: うちのは二十四年もの。元は白かった。
      who もらう 買う: 祖父がくれた。初めての水族館で。
      why 理由 聞く: 捨てられないの、私だけかと思って。
    example: 海で拾った石をまだ持ってるよ。なぜか捨てられないんだ。そっちは？
    why_ja: 具体的な品と気持ちを明かし、相手も話しやすくしています。
    why_en: It opens up with a specific object, making it easy for her to do the same.

- key: cat-waiting
  position: closing
  topic: 帰る時間
  beats:
  - line: そろそろ帰る。……時計、見るの忘れてた。
    feeling: good
    answers:
      when 次 また 会う: 来週なら空いてる。再来週も。
      why 用事 急ぐ: 猫のごはん。遅れると、説教が長い。
      楽しい 時間: 忘れるくらいには、楽しかった。
    example: 時間を忘れてくれたならうれしいな。私も楽しかった。次はいつ会える？
    why_ja: 遠回しな「楽しかった」を受け取り、次につなげています。
    why_en: It hears her indirect "I had fun" and sets up next time.

- key: word-quota
  position: closing
  topic: しゃべりすぎた日
  beats:
  - line: 三日分しゃべった。今日は、ここまで。
    feeling: good
    answers:
      疲れる 大丈夫 のど: 少し疲れた。いいほうの疲れ。
      when 次 また: 三日たてば、また話せる。
    example: 貴重な三日分をありがとう。たまったころに、また話そうね。
    why_ja: 相手の言い回しを借りて、感謝と再会を伝えています。
    why_en: It borrows her phrasing to say thanks and see you again.

- key: to-station
  position: closing
  topic: 駅までの道
  beats:
  - line: もう行く。……駅まで、同じ方向？
    feeling: question
    answers:
      back which where 方向 駅 どっち: 私は北口。遠回りでも、かまわない。
      long 歩く 時間: 歩いて五分。ゆっくりなら、十分。
    example: 同じだよ。もう少し話したかったし、ゆっくり歩いて行こう。
    why_ja: 別れを惜しむ気持ちを察し、自分から言葉にしています。
    why_en: It senses she is not ready to part and says so first.

- key: not-bad
  position: closing
  topic: 今日の感想
  beats:
  - line: じゃあ、また。今日は、悪くなかった。
    feeling: good
    answers:
      how 楽しい 意味 褒める: 私の中では、上から二番目の評価。
      when 次 また 連絡: 連絡する。たぶん、一行で。
    example: それ、かなりの褒め言葉だよね。私も楽しかった。気をつけて帰ってね。
    why_ja: 控えめな言葉を好意として受け取り、素直に返しています。
    why_en: It takes her understatement as praise and answers it openly.
