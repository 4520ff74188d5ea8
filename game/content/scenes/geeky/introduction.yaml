- key: open-level-one
  position: opening
  topic: 自己紹介
  beats:
  - line: あ、どうも、{me}です。こういう会はレベル1なんですが…お名前、聞いていいですか？
    feeling: question
    answers:
      back 名前: 俺は{me}です。呼び捨てで大丈夫です。
      初めて 緊張 会: ほぼ初めてです。手汗がすごいです。
    example: はじめまして、田中です。私もレベル1なので、仲間がいて安心しました！
    why_ja: 名乗ってから、相手の言葉を借りて緊張をほぐしています。
    why_en: It gives a name and borrows his phrase to ease the nerves.
- key: open-wall
  position: opening
  topic: 壁際のあいさつ
  beats:
  - line: はじめまして、{me}です。壁と一体化しかけてました。お名前は何ていうんですか？
    feeling: question
    answers:
      back 名前: '{me}です。壁じゃないほうが本体です。'
      long when why 壁 いる: 二十分ほど。話しかける勇気をためてました。
    example: 佐藤です。声をかけてくれてうれしいです！いつから壁にいたんですか？
    why_ja: 声をかけてくれた勇気に応え、冗談を拾っています。
    why_en: It welcomes his approach and picks up his joke.
- key: open-seat
  position: opening
  topic: 隣の席
  beats:
  - line: 隣、失礼します。プログラマーやってる{me}です。何て呼んだらいいですか？
    feeling: question
    answers:
      back 名前 呼ぶ あだ名: 俺はそのまま{me}で大丈夫です。
      what how 仕事 作る プログラマー: 倉庫の在庫を数える仕組みを作ってます。
    example: どうぞ！鈴木と呼んでください。プログラマーさんって何を作るんですか？
    why_ja: 席を勧めて名乗り、相手の仕事に関心を示しています。
    why_en: It welcomes him, gives a name and shows interest in his job.
- key: open-rehearsed
  position: opening
  topic: 練習したあいさつ
  beats:
  - line: どうも、{me}っていいます。よし、かまずに言えた。そちらのお名前は？
    feeling: question
    answers:
      back 名前: '{me}です。二回目も成功しました。'
      many 練習 緊張: 来る途中で十回練習しました。
    example: 完璧でしたよ！山本です、よろしくお願いします。練習してきたんですか？
    why_ja: 独り言を優しく拾ってから、名乗っています。
    why_en: It kindly notices his aside before giving a name.
- key: job
  position: middle
  topic: 仕事
  beats:
  - line: 俺、仕事はプログラマーです。自分で作ったバグを自分で倒して、給料もらってます。
    feeling: neutral
    answers:
      what how 作る システム 内容: 倉庫の在庫を管理する仕組みを作ってます。
      long when 何年: 三年目です。やっと初心者の村を出たくらい。
      why きっかけ なる: ゲームの中身が知りたくて、勉強したんです。
      大変 難しい 忙しい 楽しい: 大変だけど、動いた瞬間はガチで気持ちいいです。
    example: 敵も自分で作るんですね、面白い！どうしてプログラマーになったんですか？
    why_ja: 冗談を楽しんでから、仕事のきっかけを聞いています。
    why_en: It enjoys the joke, then asks what led him to the job.
  - line: プログラマーって言うと、親戚に家電の修理を頼まれるんよ。この前は炊飯器だった。
    feeling: awkward
    answers:
      直る 直す 修理 できる: 直った。コンセントが抜けてただけなんだが。
      who 親戚 頼む: おばさん。俺を電気の魔法使いだと思ってる。
      what ほか 家電: ほかはテレビと、なぜか網戸。
      断る お礼 もらう: お礼に米をくれるから、断れないんよ。
    example: 炊飯器は専門外ですよね！でも頼られてますね。結局直ったんですか？
    why_ja: 困惑に共感しつつ、頼られている面も伝えています。
    why_en: It sympathises, notes that he is trusted and asks how it ended.
  - line: 得意なことって、人から頼まれて気づいたりするよね。よく頼まれることって何かある？
    feeling: question
    answers:
      back: 俺は職場だと、配線の整理をよく頼まれる。
      what 得意 特技: 絡まったコードをほどくのは、誰より速い。
      苦手 困る 嫌: 乾杯のあいさつだけは、頼まれたら逃げる。
      写真 撮る: 俺が撮ると、なぜか全員目をつぶるんよ。
    example: よく写真係を頼まれます。おかげで自分だけ写ってないんですけどね！
    why_ja: 具体的に答え、小さなオチで親しみを出しています。
    why_en: A specific answer with a small punchline builds rapport.
- key: hometown
  position: middle
  topic: 地元
  beats:
  - line: 俺、スタート地点は埼玉の熊谷なんです。出身はどのへんですか？
    feeling: question
    answers:
      back: 俺は大学を出るまで、ずっと熊谷でした。
      how 暑い 熊谷 夏: 夏は、歩くだけで体力が減る炎の面です。
      what 名物 有名: 名物はうどんと、最高気温です。
      where 場所 東京 遠い: 埼玉の北のほうで、東京から一時間ちょいです。
    example: 私は長野です。熊谷って天気予報でよく聞きます！本当に暑いんですか？
    why_ja: 出身を答え、相手の地元で知っていることを添えています。
    why_en: It answers and adds something known about his home town.
  - line: 地元に「フライ」って名物があるんだが、揚げてないんよ。名前がもうバグ。
    feeling: neutral
    answers:
      what how フライ 料理 食べ物 味: 小麦粉の生地にねぎを入れて、薄く焼いたやつ。
      why 名前 由来: フライパンで焼くから、とか諸説あるらしい。
      price 値段 安い: 四百円くらい。部活帰りの定番だった。
      where 店 東京 食べる: 東京じゃ見ないね。地元の小さい店にある。
    example: 揚げてないのにフライ？気になりすぎます。どんな食べ物なんですか？
    why_ja: 意外な点を繰り返し、素直な好奇心を見せています。
    why_en: It echoes the surprising part and shows real curiosity.
  - line: 昔は何もない町だと思ってたのに、今は帰ると駅のにおいだけで回復するんよね。
    feeling: good
    answers:
      many when 帰る 帰省: 二か月に一回くらい帰ってる。
      what 実家 過ごす する: 実家では、猫の隣でひたすら寝てる。
      where 場所 おすすめ: 荒川の土手。夕日の画質がすごいんよ。
      戻る 将来 住む: いつか戻るのもありかなって、最近思う。
    example: 離れてから分かる良さってありますよね。よく帰るんですか？
    why_ja: 気持ちを言い換えて共感し、帰省の話へ進めています。
    why_en: It rephrases his feeling and moves on to his visits home.
- key: retro
  position: middle
  topic: レトロゲーム
  beats:
  - line: 趣味はレトロゲーム集めです。自分より年上のソフトには、つい敬語になります。
    feeling: neutral
    answers:
      many 本 持つ 集める: 百二十本くらいです。本棚が全部それです。
      why 魅力 きっかけ 古い: 父のお下がりで遊んだのが、沼の入り口でした。
      where 買う 店: 秋葉原とか、旅先の中古屋で探します。
      price 値段 高い: 最高で二万円。一か月もやし生活でした。
    example: ゲームの大先輩ですもんね！集め始めたきっかけは何ですか？
    why_ja: 冗談に合わせてから、趣味の始まりを聞いています。
    why_en: It extends his joke and asks how the hobby began.
  - line: 中古のソフトって、裏に前の持ち主の名前が書いてあったりして、そこが好きなんよ。
    feeling: good
    answers:
      what 名前 書く: 「たけし 3の2」とか。油性ペンで堂々と。
      why 好き 良い: 誰かの宝物だったんだなって、分かるから。
      データ セーブ 残る 消す: 残ってるデータは消せない。冒険の記録だし。
      会う 持ち主 返す: いつか本人に会えたら、対戦したいね。
    example: 誰かの思い出ごと受け継ぐんですね。すてき！データも残ってるんですか？
    why_ja: 魅力を自分の言葉で捉え、一歩深く聞いています。
    why_en: It puts the charm into fresh words and digs a little deeper.
  - line: 俺、ゲームの話だと早口になるんよ、ごめん。つい語っちゃうものって何かある？
    feeling: question
    answers:
      back: 俺はゲームのほかだと、ラーメンで一時間いける。
      long 語る 時間: 最長で四時間。友達の電池が先に切れた。
      早口 言う 癖: 妹には「倍速再生」って呼ばれてる。
      パン 食べる 好き: パンなら、カレーパンを語れるよ。
    example: 楽しそうで好きですよ！私はパン屋の話だと止まりません。パンは好きですか？
    why_ja: 謝る相手を安心させ、自分の好きな話も出しています。
    why_en: It reassures him and opens up about a passion in return.
- key: living-alone
  position: middle
  topic: 一人暮らし
  beats:
  - line: 練馬で一人暮らししてるんですが、部屋の半分はパソコンの領土です。
    feeling: neutral
    answers:
      how 部屋 広い 狭い: 六畳です。俺は残りの三畳を借りてる感じ。
      many パソコン 台 画面: 本体が二台に、画面が三枚あります。
      long when 一人暮らし 住む: 就職してからなので、三年目です。
      why 練馬 選ぶ: 家賃と、ネット回線の速さで決めました。
      where 寝る: 机の横の細いベッドで、まっすぐ寝てます。
    example: パソコンのほうが家主みたいですね！いったい何台あるんですか？
    why_ja: たとえを広げて笑い、部屋の様子を聞いています。
    why_en: It builds on his image and asks for the detail behind it.
  - line: 一人暮らしして知ったんだが、家事って毎日復活するんよ。倒しても倒しても皿がいる。
    feeling: bad
    answers:
      what which 苦手 嫌い 家事: 最強の敵は、布団カバーの付け替え。
      how 皿 洗う 工夫: ボス戦の曲を流して、一曲の間に洗ってる。
      料理 自炊 作る: 自炊は週三。ほぼチャーハンだけどね。
      親 母 実家 感謝: 親って、これを五人分やってたんだよな。
    example: 分かります、洗濯物もすぐ復活しますよね。いちばん苦手な家事は何ですか？
    why_ja: 同じたとえで共感し、答えやすい質問をしています。
    why_en: It agrees in his own terms and asks an easy question.
  - line: でも大家さんがたまに野菜をくれるんよ。東京にも親切な村人っているんだな。
    feeling: good
    answers:
      what 野菜 もらう: この前は大根。剣みたいなサイズだった。
      who how 大家 人: 一階に住んでる、畑好きのおじいさん。
      お礼 お返し: お返しに、スマホの使い方を教えてる。
      料理 食べる 使う: だいたい全部、みそ汁に入れてる。
    example: 気にかけてくれる人がいると心強いですね。何かお返しはするんですか？
    why_ja: うれしさの中身を言葉にし、交流の話を広げています。
    why_en: It names why that feels good and asks about the friendship.
- key: ramen-log
  position: middle
  topic: 好きな食べ物
  beats:
  - line: 俺の回復アイテムはラーメンなんですけど、疲れたときって何食べたくなります？
    feeling: question
    answers:
      back: 俺はしょうゆラーメン。味玉つきで全回復です。
      what which 味 種類 ラーメン: しょうゆ派です。透き通ったスープのやつ。
      many 週 食べる: 週三までって、自分と契約してます。
      where 店 おすすめ: 練馬の駅裏に、七席だけの名店があります。
    example: 私はオムライスです。一口で元気が出ます！ラーメンは何味派ですか？
    why_ja: 好物と気持ちを答え、相手の好物に話を戻しています。
    why_en: It shares a comfort food and hands the topic back to him.
  - line: 食べたラーメンは全部、図鑑みたいに記録してるんよ。この前ついに四百杯いった。
    feeling: neutral
    answers:
      what how 記録 書く 図鑑: 麺の太さと、スープの濃さと、その日の気分。
      long when 始める: 大学一年からだから、六年くらい。
      which 一番 いちばん 一位 おいしい: 一位は、内定が出た日に父さんと食べた一杯。
      見る 見せる 公開: 非公開なんよ。感想がポエムすぎて。
    example: 四百杯はもう研究者ですね！その中でいちばんの一杯はどれですか？
    why_ja: 数字に感心し、語りたくなる質問をしています。
    why_en: It admires the number and asks a question he will love.
  - line: ただ、ラーメン図鑑を見返すと全部星五つでさ。参考にならないって友達に言われた。
    feeling: awkward
    answers:
      why 全部 星 五つ 評価: 湯気を見た時点で、もう星四つなんよ。
      まずい 外れ 失敗: 外れもあったはずだけど、完食すると許しちゃう。
      who 友達: 小学校からの友達。おすすめを聞かれて見せた。
      変える 基準 厳しい: 今、星六つの導入を検討してる。
    example: 全部おいしく食べられるのは才能ですよ！外れは一度もなかったんですか？
    why_ja: 欠点を長所に言い換えて、話を続けています。
    why_en: It turns the flaw into a gift and keeps him talking.
- key: shy
  position: middle
  topic: 人見知り
  beats:
  - line: 実は人見知りで、この会場の前を三往復してから入ったんです。完全に不審者でした。
    feeling: awkward
    answers:
      why 来る 参加: 先輩に、画面の外にも出ろって言われまして。
      how きっかけ 入る 勇気: 受付の人と目が合って、逃げられなくなりました。
      今 緊張 大丈夫 慣れる: 今はだいぶ平気です。ひざ以外は。
      who 一人 知り合い: 一人で来ました。知り合いはゼロです。
    example: 入る前がいちばん緊張しますよね。来てくれてよかった！今は大丈夫ですか？
    why_ja: 緊張に共感し、会えたことを歓迎しています。
    why_en: It normalises the nerves and makes him feel welcome.
  - line: 現実の会話にも選択肢が三つ出てほしいんよ。初対面の人とは、いつも何から話す？
    feeling: question
    answers:
      back: 俺は天気の話。二往復で終わるけど。
      what 選択肢 今: 今出てるのは「笑う」「うなずく」「逃げる」。
      失敗 困る 苦手: 前に、いきなり好きなネジの話をして失敗した。
      食べ物 料理 食べる: 食べ物の話なら、ラーメンで無限にいける。
    example: 選択肢、私も欲しいです！だいたい食べ物の話かな。誰でも答えられるので。
    why_ja: 願望に同意し、自分の方法を理由つきで答えています。
    why_en: It shares the wish and gives a go-to topic with a reason.
  - line: てか俺、初対面でこんなに話せたの自己ベストかも。いつの間にか敬語も外れてたし。
    feeling: good
    answers:
      long 記録 前 普段: 今までの記録は、四十秒くらい。
      why 話す 話しやすい: 変な話をしても、逃げずにいてくれるからかな。
      敬語 タメ口: そっちもタメ口でいいよ。そのほうがうれしい。
      疲れる 緊張 大丈夫: 不思議と疲れてない。むしろ回復してる。
    example: 記録更新、うれしいです！私もタメ口にしていいですか？
    why_ja: 一緒に喜び、距離を縮める提案をしています。
    why_en: It shares the win and offers to get closer too.
- key: family-cat
  position: middle
  topic: 実家の猫
  beats:
  - line: スマホの待ち受け、実家の猫なんです。うちの家族でいちばん偉い、ラスボスです。
    feeling: good
    answers:
      what 名前: こんぶです。黒くて、よく伸びるので。
      many 歳 年齢: 十歳です。貫禄がすごいです。
      how 猫 性格 種類: 黒猫の雑種で、目だけで人を動かします。
      why 偉い ラスボス: 父の座椅子を奪って、もう五年になります。
    example: かわいいラスボスですね！これは勝てないなあ。名前は何ていうんですか？
    why_ja: 相手の表現で猫をほめ、名前を聞いています。
    why_en: It praises the cat in his words and asks its name.
  - line: その猫、俺が帰省するたびに初対面の顔するんよ。好感度が毎回リセットされる。
    feeling: bad
    answers:
      long 思い出す 慣れる かかる: 思い出すのに二日。ちょうど俺が帰る日なんよ。
      how おやつ 作戦 仲良く: おやつを渡すと、三分だけ親友になれる。
      who 懐く 一番: いちばん懐いてるのは、ばあちゃん。
      why 忘れる: 家を出た俺への、罰なのかもしれん。
    example: それは切ないですね。寂しくてすねてるのかも。おやつ作戦は試しました？
    why_ja: 切なさを受け止め、優しい見方と案を出しています。
    why_en: It sympathises, offers a kinder reading and suggests a plan.
  - line: 東京の部屋はペット禁止だから、妄想だけしてるんよ。何でも飼えるなら何がいい？
    feeling: question
    answers:
      back: 俺は猫。次点で、手のひらサイズの竜。
      引っ越す 将来 飼う: いつかペット可の部屋に引っ越したいね。
      犬 散歩: 犬も好き。散歩で俺が先にバテるけど。
      寂しい 代わり: 今は、掃除ロボットに名前をつけて耐えてる。
    example: 大きい犬がいいです！一緒に昼寝するのが夢で。犬も好きですか？
    why_ja: 場面が浮かぶ答えに、聞き返しを添えています。
    why_en: It paints a little picture and asks for his view.
- key: built-pc
  position: middle
  topic: 自作パソコン
  beats:
  - line: パソコンは買わずに、部品から組む派なんです。ちなみに七色に光ります。
    feeling: neutral
    answers:
      why 光る 意味: 光る意味はないです。俺の士気が上がります。
      how 難しい 組む 作る 簡単: 意外と簡単です。高級な積み木みたいな感じ。
      price 値段 高い 安い: 二十五万円です。節約のはずだったんですが。
      long 時間 かかる: 組むのは半日、部品選びは三か月です。
    example: パソコンって自分で作れるんですか！すごい。でも、なんで光るんですか？
    why_ja: 素直に驚き、気になる点を楽しく聞いています。
    why_en: Honest surprise plus a fun question needs no expertise.
  - line: 初めて組んだパソコンが動かなくて一晩泣いたんだが、裏のスイッチが切れてただけだった。
    feeling: awkward
    answers:
      when 歳 初めて: 高一のとき。お年玉三年分をつぎ込んでた。
      who how 気づく 見つける: 朝、通りがかった妹が一秒で気づいた。
      動く その後 今: そのあと七年、元気に動いてくれたよ。
      what 一晩 する: 全部ばらして、三回組み直してた。
    example: 焦ってると簡単なことほど見えないですよね。誰が気づいたんですか？
    why_ja: 失敗を笑わずに共感し、続きを聞いています。
    why_en: It makes the blunder relatable and asks who spotted it.
  - line: 自分で組んだ物って、壊れても「直せる」って思えるんよ。そこが好きなんだよな。
    feeling: neutral
    answers:
      what 直す 修理 ほか: この前は、友達の古いパソコンを生き返らせた。
      初心者 私 教える 手伝う できる: 初心者でもいけるよ。呼んでくれたら手伝う。
      many 壊れる 故障: 三回壊れて、三回とも復活させた。
      why 愛着 好き: ネジ一本まで、顔見知りだからね。
    example: 直しながら長く使うの、かっこいいですね。初心者でも挑戦できますか？
    why_ja: 価値観をほめ、自分も興味があると示しています。
    why_en: It praises his outlook and shows interest in trying.
- key: anime-trip
  position: middle
  topic: アニメの舞台めぐり
  beats:
  - line: 旅行はだいたい、アニメの舞台になった町に行きます。この前は尾道でした。
    feeling: good
    answers:
      how 尾道 感想 町: 坂と海と猫の町でした。足は終わりました。
      what する アニメ: 作中と同じ角度で、写真を撮って回りました。
      who 一人 友達: 一人旅です。同じ階段に一時間いたいので。
      long 泊 日: 二泊三日です。全然足りませんでした。
    example: 好きな場面の中を歩けるなんて最高ですね！尾道はどうでしたか？
    why_ja: 旅の魅力を想像して伝え、感想を聞いています。
    why_en: It imagines the appeal and asks for his impressions.
  - line: 旅先でただのバス停を撮ってたら、地元のおばあちゃんが正しい角度を教えてくれたんよ。
    feeling: good
    answers:
      why 知る 詳しい: ファンが来すぎて、覚えちゃったんだって。
      what バス停 場面: 主人公が親友を見送る、大事なバス停なんよ。
      how 写真 撮る 出来: 完璧だった。しゃがむ深さまで指導されたし。
      アニメ 見る おばあちゃん: アニメ自体は、一話も見てないらしい。
    example: おばあちゃん、名ガイドですね！なんでそんなに詳しいんでしょう？
    why_ja: 登場人物を楽しくほめ、話の謎を聞いています。
    why_en: It delights in the old lady and asks the obvious mystery.
  - line: 俺の日本地図、まだ半分以上が未開放なんよ。行ってよかった場所ってどこかある？
    feeling: question
    answers:
      back: 俺は秩父。近いのに、別世界感がすごい。
      where 次 行きたい: 次は北海道。広すぎて作戦が立たないけど。
      many 県 都道府県: 行ったのは、まだ十四都府県。
      金沢 京都 沖縄 九州 行く: そっち方面はまだなんよ。メモしとく。
    example: 金沢がよかったです！路地を歩くだけで冒険気分ですよ。行ったことあります？
    why_ja: 相手の好みに合う魅力を添えて勧めています。
    why_en: It recommends a place in terms that will appeal to him.
- key: days-off
  position: middle
  topic: 休日の過ごし方
  beats:
  - line: 休みの日は、起きたら昼で前半戦が終わってます。休日って何してます？
    feeling: question
    answers:
      back: 俺は中古ゲーム屋を回って、ラーメンで締めます。
      when 起きる 何時: だいたい十二時です。朝は都市伝説です。
      why 寝る 夜更かし: 前の晩に、深夜アニメを見ちゃうからです。
      外 出かける 散歩 家: 夕方になると、やっと外に出ます。
    example: 私は散歩してカフェに寄ります。昼まで寝るのも幸せですよね。夜更かし派ですか？
    why_ja: 自分の休日を答え、相手の過ごし方も肯定しています。
    why_en: It answers, approves of his lie-ins and asks a follow-up.
  - line: 休日の夜はプラモデルをやすりで磨くんよ。頭が空っぽになって、ほぼ座禅。
    feeling: neutral
    answers:
      what which プラモデル 作る: ロボットが多いね。最近はお城にも手を出した。
      long 時間 かかる: 気づくと三時間。進むのは右足だけ。
      why 磨く やすり: 切った跡が消えると、心までつるつるになる。
      難しい 器用 初心者: 最近のは接着剤もいらないし、誰でも作れるよ。
    example: 無心になれる時間っていいですね。私は皿洗いがそれです。何を作るんですか？
    why_ja: 身近な経験に重ねて共感し、作品を聞いています。
    why_en: It links his hobby to an everyday experience and asks more.
  - line: 作るより買うほうが速くて、プラモの箱が積み上がってさ。今それを机にしてる。
    feeling: awkward
    answers:
      many 箱 積む: 十二箱。高さがちょうどいいんよ。
      why 買う: 次に会えるか分からないから、保護してる。
      when 作る 全部: 老後までには、全部作る予定。
      机 困る 崩れる: 一個作ると机が傾くから、手が出せない。
    example: もう家具になってる！私も本を積むので分かります。何箱あるんですか？
    why_ja: つっこみの後に自分も同じだと伝えています。
    why_en: It quips, then admits to the same habit.
- key: name-in-credits
  position: middle
  topic: 将来の夢
  beats:
  - line: いつか自分のRPGを完成させるのが夢なんです。…初対面で言うの、照れますね。
    feeling: neutral
    answers:
      what how ゲーム RPG 内容 話: 勇者の忘れ物を届ける、宿屋の息子の話です。
      long when 作る 進む 完成: 二年作って、まだ最初の村です。
      who 一人 仲間: 絵も音楽も、一人でやってます。
      仕事 会社 プロ: 仕事とは別で、夜にこつこつ作ってます。
    example: すてきな夢ですね、聞けてうれしいです！どんなゲームにしたいんですか？
    why_ja: 打ち明けてくれたことを喜び、中身を聞いています。
    why_en: It values the confidence and asks about the dream itself.
  - line: 小学生で入院したとき、ゲームの村人の「よく来たね」に救われたんよ。ああいうのを作りたい。
    feeling: neutral
    answers:
      why 入院 病気 けが: 足の骨折。今はもう何ともないよ。
      long 期間: 一か月。夏休みが丸ごと消えた。
      what which ゲーム: 父さんが持ってきてくれた、古いRPG。
      how セリフ 言葉 入れる 救う: 毎日同じ言葉で迎えてくれて、安心したんよ。
    example: 何気ない一言が支えになったんですね。そのセリフ、自分の作品にも入れますか？
    why_ja: 大切な思い出を受け止め、夢の話につなげています。
    why_en: It honours the memory and ties it to his dream.
  - line: 俺ばっか夢を語って、顔が熱いんだが。いつかやってみたいことって何かある？
    feeling: question
    answers:
      back: 俺はあと、オーロラを生の画質で見たい。
      why 照れる 恥ずかしい 顔: 家族以外に、ほとんど話したことないんよ。
      楽器 ピアノ 曲 音楽: 楽器は弾けない。曲はマウスで一音ずつ置いてる。
      応援 遊ぶ 完成: 完成したら、真っ先に知らせるよ。
    example: ピアノを弾けるようになりたいです。話を聞いてたら、私も始めたくなりました！
    why_ja: 夢を答え、相手の話に刺激されたと伝えています。
    why_en: It shares a dream and credits him for the inspiration.
- key: directions
  position: middle
  topic: 方向音痴
  beats:
  - line: ここに来るとき、駅で二十分迷いました。東京の駅って、ほぼ地下迷宮ですよね。
    feeling: bad
    answers:
      which where 駅: 乗り換えの新宿です。毎週使ってるのに。
      how 着く 出る 脱出: 駅員さんに聞いて、やっと脱出しました。
      地図 アプリ スマホ: 地図アプリの矢印も、一緒に迷ってました。
      間に合う 遅刻 大丈夫: 迷う前提で早く出たので、間に合いました。
    example: 無事に着いてよかったです！私もよく出口を間違えます。どの駅ですか？
    why_ja: 到着をねぎらい、自分の失敗も添えています。
    why_en: It is glad he made it and admits to the same trouble.
  - line: ゲームの地図なら、十年前に遊んだ洞窟でも全部覚えてるんよ。脳の使い道を間違えた。
    feeling: neutral
    answers:
      why how 覚える: 宝箱があると、勝手に覚えちゃうんよ。
      現実 道 方向音痴: 現実だと、店を出た瞬間に左右を失う。
      描く 書く 地図: 今でも紙に描ける。落とし穴の位置まで。
      目印 店 ラーメン: 確かに、ラーメン屋の場所だけは忘れない。
    example: その記憶力はすごいですよ！ラーメン屋を宝箱だと思って目印にしたら？
    why_ja: 能力をほめ、現実で生かす案を出しています。
    why_en: It praises the skill and suggests a way to use it in real life.
  - line: なのに俺、やたら道を聞かれるんよ。案内係の村人っぽい顔してるんだと思う。
    feeling: awkward
    answers:
      how 答える 案内 教える: 一緒に地図を見て、一緒に迷ってる。
      many 頻度 よく: 月に三回は聞かれる。旅先でも聞かれた。
      who 人 外国人: お年寄りと、海外からの観光客が多いね。
      why 顔 聞く: 妹いわく、攻撃してこなさそうな顔らしい。
    example: 優しそうに見えるからですよ！聞かれたときはどうしてるんですか？
    why_ja: 自虐をほめ言葉に変えて、続きを聞いています。
    why_en: It turns self-mockery into a compliment and asks on.
- key: close-friend-request
  position: closing
  topic: 連絡先の交換
  beats:
  - line: そろそろ時間か。あの、よかったらフレンド登録…じゃなくて連絡先、交換しない？
    feeling: question
    answers:
      back: 俺はぜひ交換したい。もうスマホ出してるし。
      how which 連絡 交換 方法: 俺がコードを出すから、読み取ってくれたら。
      when 返信 送る: 帰ったら送るよ。文面に一時間悩むけど。
    example: ぜひ！フレンド申請、承認します。どうやって交換しましょうか？
    why_ja: 言い間違いに乗って、気持ちよく応じています。
    why_en: It accepts warmly by playing on his slip.
- key: close-glad
  position: closing
  topic: 来てよかった
  beats:
  - line: もうお開きっぽいね。来るか迷ったけど、今日は「はい」を選んで正解だったわ。
    feeling: good
    answers:
      when また 次 来る: 次も来るよ。今度は迷わず「はい」を押す。
      why 迷う: 誰とも話せずに終わると思ってたんよ。
    example: 来てくれたおかげで私も楽しかったです！次の会にも来ますか？
    why_ja: 相手の選択を肯定し、再会につなげています。
    why_en: It affirms his choice and looks to meeting again.
- key: close-greet-me
  position: closing
  topic: また会ったら
  beats:
  - line: 俺、そろそろ行くね。どこかで見かけたら声かけて。たぶん壁際に出現するから。
    feeling: neutral
    answers:
      where 会う 出現 普段: 普段は、練馬か秋葉原に生息してる。
      覚える 顔 忘れる: 顔はもう覚えた。上書き禁止で保存したよ。
    example: 必ず壁際から探しますね！話せて楽しかったです。お気をつけて。
    why_ja: 冗談を受けて再会を約束し、感謝で締めています。
    why_en: It promises to look for him and closes with thanks.
- key: close-thanks
  position: closing
  topic: お礼のあいさつ
  beats:
  - line: 最後くらい敬語に戻します。今日はガチで楽しかったです。…また話してくれますか？
    feeling: good
    answers:
      back: 俺はもう、次に話すことを考えてます。
      when 次 今度 空く: 週末なら、だいたい空いてます。
    example: もちろんです、私もガチで楽しかったです！次はいつ空いてますか？
    why_ja: 相手の口ぐせで気持ちを返し、次を具体的にしています。
    why_en: It echoes his pet word and makes next time concrete.
