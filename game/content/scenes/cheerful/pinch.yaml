- key: open-late
  position: opening
  topic: 遅刻
  beats:
  - line: やっと来た〜！三十分も待ったんだけど！言い訳があるなら聞くよ？😤
    feeling: awkward
    answers:
      back 遅刻: あたしは珍しく、十分前に着いてたの！
      what お詫び おわび おごる 許す: クレープ一個で、全部忘れてあげる！
      怒る 待つ 大丈夫: 怒ってるっていうより、心配したの！
    example: 待たせて本当にごめん！時間を勘違いしてた。おわびに何かおごらせて？
    why_ja: 先に謝り、理由は短くして埋め合わせを申し出ています。
    why_en: It apologises first, keeps the excuse short, and offers amends.

- key: open-different
  position: opening
  topic: どこが変わった
  beats:
  - line: やっほー！今日のあたし、いつもと違うでしょ！どこか当ててみて✨
    feeling: awkward
    answers:
      back what where 正解 答え 違う: 正解は、まつ毛が二ミリ上向き！
      ヒント 髪 服 メイク: ヒントは目のあたり！めっちゃ細かいよ！
    example: いつも以上に楽しそうなのは分かる！外したくないから、ヒントくれる？
    why_ja: 当てずっぽうを避け、ほめながらヒントを頼んでいます。
    why_en: It avoids a wild guess, compliments her, and asks for a hint.

- key: open-ignored
  position: opening
  topic: 素通り
  beats:
  - line: あ、来た！昨日駅で手を振ったのに、思いっきり素通りしたでしょ〜！
    feeling: awkward
    answers:
      where when 駅 昨日 いる: 夕方、改札の真ん前！ジャンプまでしたよ！
      how その後 恥ずかしい: 上げた手で、そのままストレッチした…。
    example: えっ、ごめん！気づいてたら絶対振り返したよ。どのへんにいたの？
    why_ja: 謝ったうえで、わざとではないと伝えています。
    why_en: It apologises and makes clear it was not on purpose.

- key: open-day
  position: opening
  topic: 何の日
  beats:
  - line: おつかれ〜！さて問題です。今日は何の日でしょう？まさか忘れてないよね？
    feeling: awkward
    answers:
      back what 正解 答え 日 教える: あたしたちが初めて遊んでから、ちょうど一年！
      ヒント 誕生日 記念日: 誕生日じゃないよ！あたしたち二人に関係ある日！
    example: ごめん、正直に言うと出てこない！一緒に祝いたいから教えてくれる？
    why_ja: ごまかさずに認め、大切にしたい気持ちを伝えています。
    why_en: It owns up instead of bluffing and shows you want to celebrate.

- key: salty-cake
  position: middle
  topic: 手作りケーキ
  beats:
  - line: あたしの手作りケーキ、一口で手が止まったよね？正直に感想言って🍰
    feeling: awkward
    answers:
      back 味見 自分 食べる: あたしはまだ食べてないの！一番にあげたくて！
      what 材料 入れる 隠し味 レシピ: レシピどおり！白い粉は目分量だけど！
      long 時間 作る: 三時間かけて作ったの！
      why 理由: いつものお礼がしたかったんだ〜。
    example: 作ってくれてうれしい！ただ、ちょっとしょっぱいかも。味見はした？
    why_ja: 感謝を先に伝え、「かも」で本音をやわらげています。
    why_en: It thanks her first and softens the truth with かも.
  - line: 待って、このケーキ、砂糖と塩を間違えてる…。まるごと一個焼いちゃったのに！
    feeling: awkward
    answers:
      why 間違える 原因: 入れ物がおそろいで、ラベル見てなかった…。
      how 残り 捨てる アレンジ: 捨てたくないから、おかずとして生かしたい！
      when また 作る 一緒 リベンジ: 次の休みにリベンジする！横で見張ってて！
      many 量 塩: 塩、たっぷり入れちゃった。ほぼ海！
    example: 焼き加減は完璧だったから惜しい！今度、一緒にリベンジしない？
    why_ja: できていた点をほめ、次の機会に目を向けさせています。
    why_en: It praises what went right and points her to a next try.

- key: flat-joke
  position: middle
  topic: すべったダジャレ
  beats:
  - line: 新作ギャグいくよ！「このラテ、飲んでもらってもいいラテ？」…あれ、無音？
    feeling: awkward
    answers:
      back 面白い 自信: あたしは思いついたとき、五分笑ったよ！
      what how 意味 説明: 「もらって」に「ラテ」が…説明させないで〜！
      long when 考える: 昨日、お風呂で一時間考えた！
      他 ほか 次 もう一回 新作: あと十二個あるけど、これが一番の自信作！
    example: ごめん、勢いに見とれて笑うの遅れた！ほかにも新作あるの？
    why_ja: 沈黙を冗談に変えて、もう一度チャンスを渡しています。
    why_en: It turns the silence into a joke and gives her another go.
  - line: ラテのギャグ、明日カフェのお客さん全員に言うつもりなんだ！応援してね😆
    feeling: awkward
    answers:
      why 全員 理由: みんなを笑顔にして帰したいの！
      店長 許可 試す 相談: 店長にはまだ！聞かせたら止められそうで！
      many お客さん 人数: だいたい八十人くらい来るよ！
      who 常連 最初: 最初は、常連のおじいちゃんに言う！
    example: その度胸は応援する！でも全員の前に、まず店長で試してみない？
    why_ja: やる気は認めつつ、小さく試す案を出しています。
    why_en: It backs her nerve while steering her to a smaller trial.

- key: unread
  position: middle
  topic: 既読スルー
  beats:
  - line: あたしのメッセージ、三日も既読スルーしてるよね？ずっと待ってるんだけど〜！
    feeling: awkward
    answers:
      back 返信 忘れる: あたしは三秒で返す派だもん！
      what 内容 用事 送る: 「今度いつ遊べる」って送ったの！
      怒る 心配 寂しい: 嫌われたかと思って、ちょっと泣いた！
      many 件 通: 本文が一通と、スタンプが十四個！
    example: ごめん、あとで返そうとして忘れてた！不安にさせたよね。今返事していい？
    why_ja: 非を認め、待つ側の気持ちを思いやっています。
    why_en: It admits the fault and recognises how the wait felt.
  - line: 返事くれなかった間も、ラーメンの写真は投稿してたよね。あたし見ちゃった👀
    feeling: awkward
    answers:
      when 見る 投稿: おとといの夜！泣きながらいいね押した！
      what how 許す お詫び おわび: あのラーメン屋さんに連れてってくれたら許す！
      一緒 行く おごる ラーメン: 行く！替え玉もつけてもらうからね！
      怒る 傷つく: ラーメンに負けたのが悔しいの！
    example: 言い訳できない、本当にごめん！おわびにあの店、一緒に行かない？
    why_ja: 言い逃れをせず、話題の店を仲直りに使っています。
    why_en: It makes no excuses and uses the ramen shop to make up.

- key: loud-jacket
  position: middle
  topic: 派手な上着
  beats:
  - line: 見て、全面スパンコールの虹色ジャケット買っちゃった！似合うでしょ？✨
    feeling: awkward
    answers:
      back 気に入る 自分: あたしは運命の一着だと思ってる！
      where 買う 店: 高円寺の古着屋さん！奥で光ってたの！
      price 値段 高い: 一万八千円！返品はできないって！
      when 着る 予定: 毎日着る！ごみ出しのときも！
    example: その派手さに負けない笑顔がすごい！どこで見つけたの？
    why_ja: 服の評価に迷うときは、本人の良さをほめると自然です。
    why_en: When the clothes are hard to praise, it praises the wearer.
  - line: 虹色ジャケット、実はもう一着あるの！今度おそろいで着て歩こうね！
    feeling: awkward
    answers:
      where 歩く 行く 場所: 昼間の銀座を歩きたい！
      why おそろい 二着: 見た瞬間、絶対似合うって思ったんだもん！
      カラオケ 部屋 写真 家 だけ: 室内だけでもいいよ！写真は撮らせてね！
      サイズ 大きさ: フリーサイズだから、逃げられないよ〜！
    example: 気持ちはうれしいけど、外は照れる！カラオケの中だけでもいい？
    why_ja: 好意に感謝し、できる範囲を提案しています。
    why_en: It thanks her and offers a version you can live with.

- key: wrong-message
  position: middle
  topic: 送り間違い
  beats:
  - line: さっき届いた「あの子、声大きいよね笑」って、送る相手間違えてない？あたしのこと？
    feeling: awkward
    answers:
      back 自覚 声 大きい: 声が大きい自覚は、あたしもあるけどさ〜。
      怒る 傷つく 気 大丈夫: 陰で言われたのが、ちょっとさみしかった。
      when 届く 読む 見る: 五分前！消される前に読んじゃった。
      how what 許す 謝る: 次から直接言ってくれたら、それでいいよ。
    example: ごめん、陰で言うなんて最低だった。傷つけたよね。ちゃんと謝らせてくれる？
    why_ja: ごまかさず、何が悪かったかを認めて謝っています。
    why_en: It does not dodge, names what was wrong, and apologises.
  - line: あたし、これからは小さい声で生きていくね…。今、これが限界の小声…🥲
    feeling: awkward
    answers:
      本気 本当 無理 続く: 本気だよ…。もうのどがむずむずしてるけど…。
      why 小声 理由: 一緒にいて恥ずかしいって思われたくないもん。
      戻る 戻す いつも 普通: そう言ってくれるなら、すぐ戻す！
      long いつまで: たぶん、もってあと二分…。
    example: あの声に元気をもらってるから、寂しいよ。いつもの声に戻してくれない？
    why_ja: 相手が気にしている点を、好きな点として伝え直しています。
    why_en: It tells her the thing she now doubts is something you value.

- key: lent-manga
  position: middle
  topic: 貸した漫画
  beats:
  - line: 半年前に貸した漫画、そろそろ読んだよね？どのシーンが一番好きだった？
    feeling: awkward
    answers:
      back which where シーン おすすめ 見どころ: あたしは三巻の、駅まで走るシーン！
      when 返す 待つ 借りる 期限: 来週まで待つ！感想つきで返してね！
      what how 話 内容: パン屋の幼なじみ同士の、じれったい恋の話！
      怒る 読む: 怒らないけど、早く語りたくて限界！
    example: ごめん、実はまだ読めてない！ちゃんと語りたいから、来週まで借りていい？
    why_ja: 読んだふりをせず、期限を自分から示しています。
    why_en: It does not pretend, and sets its own deadline.
  - line: 貸した漫画、お姉ちゃんのなんだよね。なくしたと思われてて、今さら言えない😇
    feeling: awkward
    answers:
      why 内緒 黙る 貸す: 面白すぎて、勝手に持ち出しちゃったの…。
      how お姉ちゃん お姉さん 怒る 様子: 毎晩、本棚のすき間をじっと見てる。
      一緒 謝る 返す: 一緒に謝ってくれたら、めっちゃ心強い！
      what お菓子 お詫び おわび 好き: お姉ちゃんは、プリンがあれば話を聞いてくれる！
    example: 長く借りたこっちも悪かった！すぐ返すから、一緒に謝りに行かない？
    why_ja: 責任を分け合い、正直に話す後押しをしています。
    why_en: It shares the blame and nudges her to come clean.

- key: dawn-dance
  position: middle
  topic: 早朝の誘い
  beats:
  - line: 朝五時から公園で踊る会を作ったの！メンバー第一号になってくれるよね？💃
    feeling: awkward
    answers:
      back 起きる 早起き: あたしも起きられる自信はない！
      why 五時 朝 理由: 朝日を浴びて踊ったら、絶対気持ちいいから！
      many who メンバー 他 ほか: 今のところ、あたしと公園のハトだけ！
      昼 夕方 時間 遅い 見学: 時間は相談に乗る！見学だけでもいいよ！
      where 公園 場所: うちの近所の、池がある公園！
    example: 誘ってくれてうれしいけど、五時は起きられない！夕方の部はないの？
    why_ja: お礼のあとにはっきり断り、代案を出しています。
    why_en: It thanks her, declines clearly, and offers an alternative.
  - line: 踊る会のTシャツ、もう二人分作っちゃった！背中に「副会長」って入ってるよ！
    feeling: awkward
    answers:
      price 値段 お金 払う: 一枚三千円！お代はいらないよ！
      what 副会長 仕事: 副会長の仕事は、あたしを電話で起こすこと！
      how 色 デザイン: 蛍光イエローで、胸に踊る柴犬！
      応援 名前 だけ 部屋着 パジャマ: 着てくれるなら、応援だけでもうれしい！
    example: 仕事が早すぎる！毎回は行けないけど、応援専門の副会長でもいい？
    why_ja: 笑いで受けつつ、無理な約束はしていません。
    why_en: It takes it with humour without promising too much.

- key: no-talent
  position: middle
  topic: 自信喪失
  beats:
  - line: あたしって、明るい以外なんにも取り柄ないよね…。自分でも分かってるんだ。
    feeling: awkward
    answers:
      why what ある 理由 急: 同級生がみんな立派に見えて、焦っちゃって。
      who 言う 誰か: 誰にも言われてないよ。自分で思っただけ。
      when long 悩む: 昨日の夜から、ずっとぐるぐるしてる。
      大丈夫 話す 聞く: 聞いてもらえるだけで、ちょっと楽になる。
    example: 人のために本気で泣けるの、すごい取り柄だよ。何かあったの？
    why_ja: 具体的な長所で打ち消し、落ち込む理由を聞いています。
    why_en: It counters with a specific strength and asks what brought this on.
  - line: 自信つけたいから、あたしのいいところ三つ言って！「元気」は禁止ね🥺
    feeling: awkward
    answers:
      back 自分: あたしが思いつくのは、よく食べることだけ！
      why 禁止 元気: 「元気」は通知表で十二年間言われたから！
      足りる もっと 四つ 追加: 多い分には、いくらでも受け付けます！
      how 自信 気分 出る: ほめられると、すぐ復活するタイプだよ！
    example: 優しい、行動が早い、人の幸せを喜べる！まだあるけど、三つで足りる？
    why_ja: 迷わず三つ挙げ、まだあると伝えて励ましています。
    why_en: It lists three without hesitating and hints there are more.

- key: crush
  position: middle
  topic: 恋の質問
  beats:
  - line: 最近スマホ見てにやにやしてるよね〜！好きな人できたでしょ？白状しなさい😏
    feeling: awkward
    answers:
      back 恋 恋人 好き: あたしは何もないの！だから人の話が聞きたい！
      why 分かる 思う: 女の勘！当たったことはないけど！
      how 顔 にやにや: ほっぺが落ちそうな顔してたよ！
      when 見る: さっき待ち合わせのとき、見ちゃった！
    example: 残念、犬の動画を見てただけ！そっちこそ、いい話はないの？
    why_ja: 軽く答えてかわし、話題を相手に渡しています。
    why_en: It deflects lightly and passes the question back.
  - line: 恋バナ不足で倒れそうだから、初恋の話して！名前と振られ方まで詳しく！
    feeling: awkward
    answers:
      back 初恋 先: あたしの初恋は、プリンを譲ってくれた男の子！
      why 聞く 知る: 人の恋バナが、一番の栄養なんだもん！
      秘密 内緒 パス だめ: 言いたくないなら、無理には聞かないよ！
      how 告白 結果 振る: あたしは告白の途中で泣いて、伝わらなかった！
    example: それは大事な秘密だから内緒！代わりに聞き役やるよ。初恋はどんな人？
    why_ja: 明るく線を引き、別の形で会話に応じています。
    why_en: It draws a friendly line and offers to listen instead.

- key: quit
  position: middle
  topic: 東京を離れる悩み
  beats:
  - line: まだ誰にも言ってないんだけど、あたし、福岡に帰ろうか迷ってるんだ…。
    feeling: awkward
    answers:
      why 理由 ある きっかけ: 電話のお母さんの声が、年とった気がして。
      when 帰る 時期: 早くても来年かな。まだ何も決めてないの。
      仕事 カフェ 辞める: カフェは大好きだから、余計に迷ってる。
      お姉ちゃん お姉さん 相談 家族: お姉ちゃんには、泣きそうでまだ言えてない。
      long 悩む 迷う: ひと月くらい、一人で考えてた。
    example: 大事なことを話してくれてありがとう。どうして迷い始めたの？
    why_ja: 意見を急がず、打ち明けてくれたことに感謝しています。
    why_en: It thanks her for confiding and listens before giving an opinion.
  - line: 東京に残るか帰るか、もう自分じゃ分かんない！代わりに決めてくれない？😭
    feeling: awkward
    answers:
      back which 本音 気持ち 本当: 本音は、もう少し東京でがんばりたいのかも。
      what 心配 不安 引っかかる: どっちを選んでも、誰かと離れるのが怖いの。
      when 期限 急ぐ: 期限はないの。勝手に焦ってるだけ。
      親 両親 お母さん 言う: 親はいつも「好きにしなさい」って言ってくれる。
    example: 代わりには決められないけど、とことん一緒に考えるよ。本音はどっちに近い？
    why_ja: 決断は本人に残し、支える姿勢を示しています。
    why_en: It leaves the choice with her while promising support.

- key: silence
  position: middle
  topic: 沈黙
  beats:
  - line: ………やば、話すことなくなっちゃった。あたしが黙ると、こんなに静かなんだね。
    feeling: awkward
    answers:
      大丈夫 疲れる 眠い: 元気だよ！口が頭を追い越しただけ！
      what 話題 話す 考える: 今、頭の中にドーナツしか浮かんでない！
      沈黙 静か 苦手 気まずい: 沈黙は苦手！三秒で汗が出てくる！
      初めて 珍しい よく: こんなの、年に一回あるかないかだよ！
    example: 黙ってても楽なのは仲良しの証拠だよ。ちなみに今、何考えてた？
    why_ja: 沈黙を肯定して安心させ、軽い質問で再開しています。
    why_en: It makes the silence a good sign and restarts with a light question.
  - line: いつもあたしがしゃべってるから、交代ね！爆笑できる話、三、二、一、どうぞ！
    feeling: awkward
    answers:
      back 手本 先: あたしは昨日、自動ドアにおじぎして挟まれた！
      how 点 面白い 判定: 話してくれた勇気だけで、もう百点！
      what テーマ お題: お題は「最近やらかしたこと」で！
      待つ 時間 パス: 十秒だけなら待ってあげる！
    example: ハードル高いな！昨日、リモコンで電話に出ようとしたよ。何点？
    why_ja: むちゃ振りに一言ツッコみ、短い失敗談で応えています。
    why_en: It protests the demand playfully, then delivers a quick story.

- key: last-bite
  position: middle
  topic: 最後のいちご
  beats:
  - line: あー！今食べたいちご、あたしが最後の楽しみに取っといたやつ！😭
    feeling: awkward
    answers:
      why 残す 取る 最後: 好きなものは最後に食べる派なの〜！
      what how お詫び おわび 許す: そっちのケーキ、一口くれたら考える！
      注文 頼む 買う おごる 新しい: もう一個頼んでくれるなら、涙は止まる！
      怒る 泣く 大丈夫: 怒ってないよ、お別れが急だっただけ…。
    example: うわ、ごめん！楽しみを奪っちゃった。新しいの頼んでもいい？
    why_ja: 失った「楽しみ」に触れて謝り、すぐ埋め合わせています。
    why_en: It apologises for the lost treat and offers to replace it at once.
  - line: せめて、あたしのいちごがどんな味だったか教えて。…おいしかった？
    feeling: awkward
    answers:
      back 予想 想像: あたしの予想では、人生最高の甘さだった。
      why 聞く 知る: あのいちごの思い出だけでもほしいの…。
      今度 一緒 いちご狩り 行く: いちご狩りに行けるなら、全部水に流す！
      許す 怒る まだ: 八割は許した！残りはおなかしだい！
    example: 申し訳ないくらい甘かった…。おわびに今度、いちご狩りに行かない？
    why_ja: 正直な感想に反省をにじませ、楽しい提案をしています。
    why_en: It answers honestly but contritely and proposes something fun.

- key: dozing
  position: middle
  topic: 上の空
  beats:
  - line: 今あくびしたでしょ！あたしが何の話してたか、言ってみて？
    feeling: awkward
    answers:
      back what 話 正解: 正解は、店長のひげが消えた話でした！
      もう一回 もう一度 最初 聞く 続き: しょうがないな〜、あとで最初から話す！
      怒る 気づく バレる: 口閉じてても、鼻がふくらんでたもん！
      long 時間 話す: 二十分はしゃべってたよ！
    example: ごめん、寝不足で一瞬ぼーっとしてた！ちゃんと聞きたいから、もう一回いい？
    why_ja: 聞き逃しを認め、話に興味があると伝えています。
    why_en: It admits you drifted and shows you still want to hear it.
  - line: お姉ちゃんにも「話が長くてオチがない」って言われたの。やっぱそうなんだ…🥲
    feeling: awkward
    answers:
      when 言う: 昨日の夜！話の途中でタイマー鳴らされた。
      why 長い 脱線: 途中で別の話を思い出しちゃうの。
      how 直す 練習 短い: 結論から言おうとして、結論を忘れた。
      気 傷つく 落ち込む 大丈夫: 図星だから、けっこう刺さってる〜。
    example: 寄り道が多いところが楽しいんだよ！そんなに気にしてたの？
    why_ja: うそで否定せず、短所を魅力として言い換えています。
    why_en: It reframes the flaw as charm without falsely denying it.

- key: gift
  position: middle
  topic: あげたプレゼント
  beats:
  - line: 前にあげた手編みの帽子、かぶってるとこ一回も見たことないんだけど、元気？🧶
    feeling: awkward
    answers:
      back 自分 かぶる: あたしは色違いを、家で毎日かぶってる！
      long 編む 時間: 編むのに二か月かかったんだよ〜！
      サイズ 大きい 直す 小さい: サイズなら、いつでも直してあげる！
      why what 耳 デザイン: 耳が三つあるのは、数え間違い！
    example: 大事にしまってあるよ！実は少し大きくて。サイズって直せる？
    why_ja: 大切にしていると伝えてから、使えない理由を話しています。
    why_en: It says you treasure it, then gives the honest reason it is unworn.
  - line: 帽子とセットで、今セーターも編んでるの！胸にあたしの顔がどーんと入るよ！
    feeling: awkward
    answers:
      when 完成 できる: 来月には完成する！今、鼻のあたり！
      why 顔: 離れてても、元気を届けられるから！
      変える 変更 柴犬 犬 柄 小さい: 今ならまだ、柴犬の顔に変更できるよ！
      what how 色: 色は、目が覚めるような黄色！
    example: 編んでくれるのはうれしい！顔は照れるから、柴犬の柄に変えられる？
    why_ja: 手間に感謝し、相手も喜ぶ代案を出しています。
    why_en: It thanks her for the work and suggests a change she will like too.

- key: best-friend
  position: middle
  topic: 一番の友達
  beats:
  - line: あたしは一番の親友だと思ってるんだけど、そっちの中であたしって何位？
    feeling: awkward
    answers:
      back 順位 一位: あたしの中では一位！同率で八人いるけど！
      why 急 聞く 不安: 片思いだったらどうしようって、急に不安で！
      when いつから 親友: 初めて会った日の、五分後から親友だよ！
      what 基準 条件: すっぴんで泣ける相手が親友なの！
    example: 順位はつけられないけど、代わりがいない人だよ。急にどうして？
    why_ja: 順位を避けながら、特別な存在だと伝えています。
    why_en: It sidesteps the ranking while telling her she is irreplaceable.
  - line: この前みんなで焼き肉行ったんだってね。あたし、写真で知ったんだ〜。へえ〜🙂
    feeling: awkward
    answers:
      who 写真 聞く 見る: 共通の友達が、楽しそうに投稿してた。
      仕事 予定 空く 忙しい: その日は休みで、家でふりかけごはん食べてた。
      when 今度 一緒 行く 次: 来週なら空いてる！カルビ多めでお願い！
      怒る 寂しい 傷つく: 行けなくても、声はかけてほしかったな〜。
    example: 声をかけなくてごめん、寂しかったよね。次は一緒に行こう、いつ空いてる？
    why_ja: 笑顔の裏の寂しさをくみ取り、次の約束をしています。
    why_en: It hears the hurt behind the smile and makes a concrete plan.

- key: secret-out
  position: middle
  topic: バレたサプライズ
  beats:
  - line: あたしのサプライズ会を計画してるでしょ？グループの相談、あたしにも届いてるよ😂
    feeling: awkward
    answers:
      back 気持ち うれしい 嬉しい: あたしはうれしくて、もう三回泣いた！
      when long いつから 知る: 初日から！あたしもそのグループにいるもん！
      what where どこまで 見る 内容: ケーキの味から隠れる場所まで、全部！
      忘れる ふり 内緒 知らない: 知らないふり、全力でがんばる！
    example: うわ、やっちゃった！喜ばせたかったのは本当だよ。どこまで見た？
    why_ja: 潔く認めて、計画に込めた気持ちを伝えています。
    why_en: It owns the blunder and says what the plan was for.
  - line: サプライズ当日に驚く練習してきたの。「ワア、ビックリシタア」。自然でしょ？
    feeling: awkward
    answers:
      back 自信 自分: あたし的には、主演女優賞だと思ってる！
      long many 練習: 鏡の前で五十回は練習した！
      how 当日 本番 泣く: 本番は、どうせ本気で泣いちゃうと思う！
      演技 経験 得意 うそ 嘘: 演技は、学芸会で木をやって以来！
    example: ごめん、ちょっとロボットだった！素で喜んでくれたら十分だよ。何回練習したの？
    why_ja: 笑える言い方で正直に答え、無理はいらないと伝えています。
    why_en: It is honest in a funny way and frees her from having to act.

- key: close-sulk
  position: closing
  topic: 帰り際の催促
  beats:
  - line: そろそろ帰るね。…帰っちゃうよ？ほんとに帰るよ？引き止めないの？🥺
    feeling: awkward
    answers:
      back 帰る 本当: あたしは、あと五分いたいと思ってる！
      駅 送る 一緒 少し: 駅まで一緒に来てくれたら、機嫌直る！
    example: 待って、まだ話し足りない！せめて駅まで一緒に歩かない？
    why_ja: 期待どおりに引き止めつつ、無理のない提案をしています。
    why_en: It gives her the protest she wants, plus a realistic offer.

- key: close-score
  position: closing
  topic: 今日の点数
  beats:
  - line: もう行かなきゃ！最後に、今日のあたしとのおしゃべり、百点満点で何点だった？
    feeling: awkward
    answers:
      back many 点 点数: あたしは二百点！いっぱい困らせたけど！
      when また 次 会う: 来週また会お！満点更新するから！
    example: 九十九点！あと一点は、もう終わっちゃうから。次はいつ会える？
    why_ja: 減点の理由を名残惜しさにして、ほめ言葉に変えています。
    why_en: The one lost point becomes a way of saying you will miss her.

- key: close-too-much
  position: closing
  topic: 帰り際の反省
  beats:
  - line: 今日のあたし、めんどくさかったよね…。帰って一人で反省会してくる〜。
    feeling: awkward
    answers:
      why what 反省 気: 言いたいこと、全部言っちゃったから〜。
      when また 次 会う 遊ぶ: また会ってくれるなら、明日でもいい！
    example: 本音で話してくれてうれしかったよ。反省会は中止！また遊べる？
    why_ja: 不安を打ち消し、また会いたい気持ちで締めています。
    why_en: It dispels her worry and ends by asking to meet again.

- key: close-promise
  position: closing
  topic: 社交辞令
  beats:
  - line: じゃあ帰るけど、「また今度」は禁止ね！いっつもそれで二か月あくんだもん😤
    feeling: awkward
    answers:
      when back 空く 予定 都合: あたしは来週なら、いつでも合わせる！
      where what 行く 遊ぶ: 会えるなら、どこでも何でもいいよ！
    example: たしかに、いつもごめん！じゃあ今決めよう。来週はいつ空いてる？
    why_ja: 指摘を認め、その場で具体的な日程を聞いています。
    why_en: It accepts the complaint and pins down a date on the spot.
