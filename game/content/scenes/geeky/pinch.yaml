- key: open-late
  position: opening
  topic: 待ち合わせに遅刻
  beats:
  - line: お、やっと来た。待ってる四十分で、レベルが三つ上がったんだが？
    feeling: awkward
    answers:
      back what ゲーム 待つ: 俺はベンチで、ずっと弱い敵を倒してた。
      怒る 許す おごる お詫び: 飲み物一本で、きれいに許すよ。
    example: 四十分も待たせて本当にごめん！お詫びに飲み物をおごらせてくれる？
    why_ja: 言い訳せずに謝り、埋め合わせを申し出ています。
    why_en: It apologises without excuses and offers to make up for it.
- key: open-wave
  position: opening
  topic: 気づかなかったあいさつ
  beats:
  - line: よっす。さっき駅で全力で手を振ったのに、素通りしたよね。俺、背景だった？
    feeling: awkward
    answers:
      back 恥ずかしい 手: 俺は振った手で、そのまま頭をかいたよ。
      where when 駅 いる: ついさっき、改札の真ん前にいたんよ。
    example: ごめん、ぼーっとしてた！手を振ってくれたのうれしいよ。どこにいたの？
    why_ja: わざとではないと伝え、好意に感謝しています。
    why_en: It shows it was not deliberate and appreciates the gesture.
- key: open-new-look
  position: opening
  topic: どこが変わったか
  beats:
  - line: おつかれ。今日の俺、装備を一個だけ新しくしたんだが…当然、分かるよね？
    feeling: awkward
    answers:
      back what where which 正解 ヒント: 正解はパーカー。前と同じ黒の、新品。
      眼鏡 メガネ 靴 髪: そこは据え置き。もっと面積が広いとこ。
    example: 待って、なんかいつもよりぱりっとしてる！ヒントを一つもらえる？
    why_ja: 分からなくても、まずほめてクイズに変えています。
    why_en: It compliments first, then turns the trap into a quiz.
- key: open-unread
  position: opening
  topic: 返していない連絡
  beats:
  - line: あ、生きてた。三日前に送ったメッセージ、俺の画面だとまだ返事待ちなんよ。
    feeling: awkward
    answers:
      what 内容 送る 用事: 「ラーメン行かない」の一言。推敲は三十分。
      怒る 心配 まだ 間に合う: 怒ってないし、誘いはまだ有効だよ。
    example: ごめん、後で返そうとして忘れてた！今ここで返事しても間に合う？
    why_ja: 正直に謝り、その場で取り返そうとしています。
    why_en: It owns up and tries to put things right on the spot.
- key: lent-game
  position: middle
  topic: 借りたままのゲーム
  beats:
  - line: 半年前に貸したゲーム、そろそろ感想を聞きたいんだが。どこまで進んだ？
    feeling: awkward
    answers:
      back: 俺は三日でクリアして、そのあと四周した。
      long 時間 クリア かかる: クリアまでは、たったの六十時間。
      when 返す 待つ 借りる: 返すのは急がない。感想は急いでる。
      what how 面白い 見どころ コツ: 最初の町を出たら、一気に面白くなるんよ。
    example: ごめん、実はまだ始めてないんだ。今週やるから、序盤のコツを教えてくれる？
    why_ja: 正直に認め、期限と興味を示しています。
    why_en: It admits the truth, then shows a deadline and real interest.
  - line: あのゲームの箱に、感想を語る会の招待状を入れといたんよ。開催日、先月だった。
    feeling: awkward
    answers:
      where 会場 場所: 会場は俺の部屋。座布団も買った。
      who many 参加 来る: 参加者は俺一人。司会も俺。
      when また もう一度 延期 開く: 第二回は、いつでも開催できるよ。
      why 言う 直接: 隠しアイテムっぽくしたかったんよ。
    example: そんな準備までしてくれてたの？気づかなくてごめん！もう一度開いてくれる？
    why_ja: 手間に気づいて謝り、やり直しを頼んでいます。
    why_en: It recognises his effort, apologises and asks for a second chance.
- key: broken-model
  position: middle
  topic: 折れたプラモデル
  beats:
  - line: この前うちに来たあと、プラモの角が折れてたんよ。…何か知ってたりしない？
    feeling: awkward
    answers:
      back: 俺は触ってない。毎日拝んでるだけ。
      直る 直す 修理 弁償: 接着剤で直せるよ。弁償はいらない。
      which what プラモ: 棚の真ん中の、青いロボット。
      long 作る 時間 大事: 塗装まで入れて、二か月かけたやつ。
    example: 上着が当たったかも。大事な物なのにごめん！直すのを手伝わせてくれる？
    why_ja: 心当たりを正直に話し、修理を申し出ています。
    why_en: It admits a possible cause and offers to help repair it.
  - line: そもそも、プラモを棚の端に置いた俺が悪いんよ。あの子を守れなかった俺が…。
    feeling: awkward
    answers:
      大丈夫 落ち込む 元気: 大丈夫。ご飯は二杯しか入らないけど。
      ケース 棚 守る 買う: 透明なケース、前から欲しかったんよ。
      what 名前 あの子: 名前は蒼天号。俺がつけた。
      how 手伝う できる: 直す間、足を押さえててくれたら助かる。
    example: 自分を責めないで。それだけ大切なんだよね。一緒にケースを見に行かない？
    why_ja: 愛着を認めて慰め、前向きな行動に誘っています。
    why_en: It honours his attachment and suggests a constructive step.
- key: flat-joke
  position: middle
  topic: すべった冗談
  beats:
  - line: パソコンが風邪ひいたんよ。窓を開けっぱなしだったから。…あ、今の笑うとこね。
    feeling: awkward
    answers:
      what why how 意味 窓: 画面のウィンドウと、窓をかけたんよ…。
      when long 考える: 昨日、風呂で三十分かけて考えた。
      ほか 次 ネタ: あと二個あるけど、今のが最強だった。
      大丈夫 パソコン 風邪: パソコンは元気。重症なのは俺。
    example: ごめん、読み込みに時間かかった！画面の窓ね。いつ考えたの？
    why_ja: 反応の遅れを相手好みの冗談にして救っています。
    why_en: It rescues him by blaming its own slow loading time.
  - line: 今のダジャレ、明日の朝礼でも言う予定なんだが。正直、いけると思う？
    feeling: awkward
    answers:
      back: 俺の予想だと、成功率は五分五分。
      many who 朝礼 人: 三十人の前。部長もいる。
      why 言う 当番: 一分スピーチの当番が回ってきたんよ。
      ほか 代わり 話 猫: 予備は、実家の猫の話ならある。
    example: 正直、朝には少し難しいかも。普段の話のほうが面白いよ！ほかの案はある？
    why_ja: 率直に止めつつ、相手の良さを伝えています。
    why_en: It is honest about the joke while praising his natural talk.
- key: silence
  position: middle
  topic: 沈黙
  beats:
  - line: ……。ごめん、話題の在庫が切れた。今、頭の中ずっと読み込み中。
    feeling: awkward
    answers:
      大丈夫 疲れる 眠い: 疲れてはない。ただ画面が真っ白なだけ。
      what 考える 頭: 「何か言え」って文字だけ回ってる。
      昼 ご飯 食べる 最近: 最後に食べたのは、しょうゆラーメン。
      沈黙 苦手 気まずい: 沈黙は苦手。三秒で通信エラーかと思う。
    example: ゆっくり読み込んでいいよ。じゃあ私から！最近おいしいもの食べた？
    why_ja: 沈黙を許し、答えやすい話題を自分から出しています。
    why_en: It makes the pause okay and supplies an easy topic.
  - line: 俺といるときの沈黙って、ぶっちゃけ気まずい？十段階で教えてほしい。
    feeling: awkward
    answers:
      back: 俺は七。嫌われてないか心配になるんよ。
      why 気にする 心配 聞く: 昔「間がもたない」って言われたことがあってさ。
      who 言う 誰: 大学の同級生。本人は忘れてると思う。
      楽 平気 落ち着く: 黙ってても平気な仲には、憧れてる。
    example: 一くらいかな。黙ってても平気なのは仲がいい証拠だよ。そっちは？
    why_ja: 数字で答え、沈黙をよい意味に捉え直しています。
    why_en: It gives the number and reframes silence as closeness.
- key: fishing
  position: middle
  topic: ほめられ待ち
  beats:
  - line: 会社の三時間の作業を、五秒で終わるようにしちゃってさ。いや、全然すごくないけどね？
    feeling: awkward
    answers:
      back すごい 本当: 本音を言うと、俺は天才だと思ってる。
      how 方法 やる 作る: 手で写してた数字を、自動で集めるようにした。
      long 時間 かかる: 作るのに、こっそり二週間かけた。
      反応 上司 みんな 褒める: 会社では「へえ」の二文字で終わった。
    example: いやいや、すごすぎるって！みんな助かるよ。どうやったの？
    why_ja: 謙遜をしっかり打ち消し、自慢できる場を作っています。
    why_en: It overrules the false modesty and gives him room to boast.
  - line: ほめ言葉って保存しときたいじゃん。録音するから、俺のいいとこ三つお願い。
    feeling: awkward
    answers:
      why 録音 使う 保存: 朝の目覚ましの音にする予定。
      自分 思う 長所: 自分で思いつくのは、配線がきれいなことだけ。
      私 お返し 交代 いいところ: もちろんお返しする。十個は言えるよ。
      本気 本当 恥ずかしい: 本気だよ。もう録音ボタン押してる。
    example: 優しい、粘り強い、話が楽しい！照れるね、これ。何に使うの？
    why_ja: 照れながらも三つ挙げ、軽い質問で返しています。
    why_en: It delivers all three, admits the blush and asks lightly.
- key: background-character
  position: middle
  topic: 脇役の自覚
  beats:
  - line: 同期は表彰されて、友達は結婚して。俺だけ一生、名前のない村人Aな気がする。
    feeling: bad
    answers:
      why what 思う ある きっかけ: 同じ日に、両方の報告が来たんよ。
      who 同期 友達: 二人ともいいやつ。だから余計にへこむ。
      大丈夫 つらい 落ち込む: ちょっとへこんでるだけ。飯は食えてる。
      目標 夢 なる: 俺も、何か一個完成させたいんよ。
    example: 続くと焦るよね。でも私の話では大事な仲間だよ。何かあったの？
    why_ja: 焦りを認めてから、自分にとっての存在を伝えています。
    why_en: It validates the worry, then says what he means to the player.
  - line: どうせ俺の特技なんて、説明書を最後まで読むことくらいだし。需要ないよな。
    feeling: awkward
    answers:
      why 読む 説明書: 書いた人がいると思うと、飛ばせないんよ。
      教える 手伝う 頼む 見る 設定: 家電の設定なら、喜んで見に行くよ。
      役立つ 役に立つ 仕事: 職場で一回だけ、コピー機を救った。
      what ほか 特技: あとは、シールをまっすぐ貼れる。
    example: 需要ならここにあるよ！私は読めないもん。今度、家電の設定を見てくれる？
    why_ja: 実際に頼ることで、特技の価値を示しています。
    why_en: It proves the skill matters by asking for his help.
- key: marathon-invite
  position: middle
  topic: 徹夜の上映会
  beats:
  - line: 次の休み、うちでアニメ全五十二話を一気見しない？たった二十一時間なんだが。
    feeling: awkward
    answers:
      back: 俺は六周目だけど、全然いける。
      what which アニメ 話: 宇宙で運送屋をやる話。三十話から面白い。
      休憩 寝る ご飯: 休憩は七分を二回、用意してある。
      だけ 短い 三話 途中 少し: 三話だけでも歓迎。そこで沼に落とすから。
    example: 誘いはうれしいけど、二十一時間は倒れちゃう！まず三話だけでもいい？
    why_ja: 感謝して断り、できる範囲の代案を出しています。
    why_en: It declines warmly and offers a smaller alternative.
  - line: 実は上映会のしおり、もう二人分刷っちゃったんよ。解説つきで四十ページ。
    feeling: awkward
    answers:
      what 内容 書く しおり: 人物の関係図と、泣く場所の予告。
      long 作る 時間: 三晩かけた。表紙は箔押し風。
      もらう 読む 借りる 先: しおりだけ持って帰ってくれてもいいよ。
      why 先に 刷る: 楽しみすぎて、予定を聞くのを忘れてた。
    example: 熱意がすごい！全部は見られないけど、しおりは読みたいな。もらっていい？
    why_ja: 無理な点は譲らず、相手の努力は受け取っています。
    why_en: It holds its boundary while accepting his effort.
- key: wrong-message
  position: middle
  topic: 送り間違い
  beats:
  - line: 昨日の「おやすみだにゃん」ってメッセージ、実家の猫宛てなんよ。…読んだ？
    feeling: awkward
    answers:
      back 恥ずかしい: 俺は気づいた瞬間、布団に埋まった。
      how why 猫 送る 読む: 母さんに送ると、猫に読み上げてくれるんよ。
      毎日 いつも 毎晩: 毎晩送ってる。もう三年目。
      返事 返信: 返事は、しっぽの写真が来る。
    example: 読んじゃった！でも猫思いでほっこりしたよ。猫にはどうやって届くの？
    why_ja: 正直に答え、恥ずかしさを好印象に変えています。
    why_en: It is honest and turns his embarrassment into something sweet.
  - line: 「にゃん」を知られたままだと不公平だから、そっちの恥ずかしい秘密も一個ちょうだい。
    feeling: awkward
    answers:
      why 不公平 必要: お互い弱点を握れば、平和が保てるんよ。
      秘密 内緒 言う 守る: 絶対に言わない。三重に鍵をかけとく。
      ほか もっと ある: 俺はほかにも、自動ドアに魔法をかけてる。
      what how 例えば レベル: 軽いのでいいよ。「にゃん」と同じくらいの。
    example: 仕方ないなあ。毎朝、植木に敬語であいさつしてるよ。内緒にしてくれる？
    why_ja: 害のない小さな秘密で、相手と対等になっています。
    why_en: A harmless little secret evens things up.
- key: savings
  position: middle
  topic: お金の質問
  beats:
  - line: 参考までに聞きたいんだが、所持金…つまり貯金って、今いくらある？
    feeling: awkward
    answers:
      back price: 俺は、パソコン一台分あるかないか。
      why 聞く 参考 心配 不安: 同期の貯金額を聞いて、急に不安になったんよ。
      what 使う 買う: だいたいキーボードとプラモに化けてる。
      貯める 節約 家計簿: 家計簿アプリは作った。入力はしてない。
    example: そこは隠しステータスってことで！急にどうしたの、何か不安なの？
    why_ja: 冗談でかわし、質問の裏の気持ちを聞いています。
    why_en: It dodges with a joke and asks what is behind the question.
  - line: 金欠なのに、五万円の限定キーボードがカートに入ってるんよ。「買え」って言ってくれ。
    feeling: awkward
    answers:
      many 持つ 台: 家には、もう五台ある。
      when 期限 締め切り 限定: 予約の締め切りは三日後。
      why what 欲しい 違う: 木でできてて、打つと木琴みたいな音なんよ。
      生活 食費 大丈夫 払う: 買うと、給料日までもやしになる。
    example: 欲しいのは分かるけど、ご飯が心配だから言えないな。締め切りはいつ？
    why_ja: 気持ちを認めつつ、心配を理由に止めています。
    why_en: It respects the wish but refuses out of care.
- key: quitting
  position: middle
  topic: 転職の悩み
  beats:
  - line: 誰にも言ってないんだが、会社を辞めてゲーム作りに賭けるか、ガチで迷ってる。
    feeling: bad
    answers:
      why きっかけ 辞める: 挑戦しないまま三十になるのが、怖いんよ。
      when long 迷う いつから: 半年くらい、毎晩考えてる。
      お金 貯金 生活: 貯金だと、三か月で力尽きる計算。
      会社 仕事 嫌 つらい: 会社は好きなんよ。だから迷ってる。
    example: 大事な話をしてくれてありがとう。そう考えるきっかけがあったの？
    why_ja: 賛否を急がず、信頼に感謝して話を聞いています。
    why_en: It thanks him for the trust and listens before judging.
  - line: 人生ってセーブできないじゃん。辞めるか残るか、もう代わりに選んでくれない？
    feeling: awkward
    answers:
      back 本音 気持ち: 俺の本音は、六対四で挑戦したい。
      what 怖い 不安 心配: いちばん怖いのは、親をがっかりさせること。
      両方 続ける 副業 休み: 働きながら一本出すのも、ありだよな。
      who 相談 家族 先輩: 家族にも先輩にも、まだ言えてない。
    example: 大事なことだから代わりには選べないよ。でも一緒に考える。何が一番不安？
    why_ja: 決定は本人に返し、支える姿勢を見せています。
    why_en: It leaves the choice with him but promises support.
- key: not-listening
  position: middle
  topic: 上の空
  beats:
  - line: 俺が推しキャラを語ってる間、三回時計見たよね。今の話、要約できる？
    feeling: awkward
    answers:
      back what 話 要約 内容: 要するに、ガイコツの配達係が尊いって話。
      long 時間 語る: 語ってたのは、まだ二十五分くらい。
      もう一度 もう一回 短い 一言 魅力: 一言で言うと、骨なのに心があったかい。
      怒る ごめん: 怒ってない。時計に嫉妬してるだけ。
    example: ごめん、途中で迷子になってた！いちばんの魅力を一言で教えてくれる？
    why_ja: 聞けていなかったと認め、聞き直しています。
    why_en: It admits drifting off and asks for the heart of it again.
  - line: 俺の話、長いってよく言われるんよ。スキップボタンあったら押したい？
    feeling: awkward
    answers:
      back: 俺は自分の録音を聞いたとき、押したくなった。
      who 言う: 妹と、母さんと、歯医者さんに言われた。
      why 長い: 好きなものは、歴史から説明したくなるんよ。
      合図 止める 質問 途中: 途中で止めてくれたら、むしろ助かる。
    example: スキップはしないよ。一時停止は欲しいかな！途中で質問してもいい？
    why_ja: たとえを使い、要望を傷つけずに伝えています。
    why_en: It uses his metaphor to make an honest request gently.
- key: spoiler
  position: middle
  topic: ネタバレ
  beats:
  - line: この前さらっと犯人の名前言ったよね。俺、最終回だけ大事に残してたんだが。
    feeling: awkward
    answers:
      what which アニメ 作品: 三か月追ってた、探偵もののアニメ。
      見る 最終回 もう: まだ見てない。再生ボタンが重いんよ。
      許す お詫び おごる 埋め合わせ: 味玉つきのラーメンで、手を打とう。
      予想 当たる 犯人: 俺の推理は、完全に外れてた。
    example: 楽しみを奪っちゃって本当にごめん！お詫びにラーメンをおごらせてくれる？
    why_ja: 何を損なったかを言葉にして謝っています。
    why_en: It names exactly what was spoiled and offers amends.
  - line: 今からでも「犯人の話はうそだった」って言ってくれん？全力で信じるから。
    feeling: awkward
    answers:
      back 本当 信じる できる: 信じる力には自信がある。サンタも小六まで。
      why 意味 うそ 嘘: 一パーセントでも疑えれば、楽しめるんよ。
      when 見る: うそをもらえたら、今夜見る。
      一緒 隣: 一緒に見るなら、無表情で頼む。
    example: あれは別の作品の犯人だった！真相は私も知らないなあ。いつ見るの？
    why_ja: 頼まれたお芝居に乗り、楽しみを返しています。
    why_en: It plays the part he asked for and gives the fun back.
- key: homemade-ramen
  position: middle
  topic: 手作りラーメンの感想
  beats:
  - line: 二日煮込んだ俺の手作りラーメン、一口で箸が止まったね。…感動で？
    feeling: awkward
    answers:
      back 味見 自分: 俺は味見しすぎて、もう分からないんよ。
      what 入れる 材料 隠し味 スープ: 煮干しと豚骨と、隠し味にコーヒー。
      price 材料費: 材料費は、一杯あたり三千円。
      お湯 薄める 水: お湯ならある。割ってくれていいよ。
    example: 初めての味でびっくりした！少し苦いけど麺は好き。何を入れたの？
    why_ja: 正直な感想に、よかった点と質問を添えています。
    why_en: It pairs honest feedback with real praise and a question.
  - line: 手作りスープ、鍋にあと十二杯分あるんよ。持って帰る用の容器も買っといた。
    feeling: awkward
    answers:
      冷凍 保存 持つ: うちの冷凍庫は、もうスープで満員。
      カレー アレンジ 鍋 使う: カレーにする手があったか。それは試したい。
      why 量 作る: 店のレシピを、そのままの量で作っちゃった。
      who ほか 配る 家族: 妹には、写真の時点で断られた。
    example: 気持ちはうれしいけど、一杯分で十分！残りは一緒にカレーにしてみない？
    why_ja: 受け取れる量を伝え、残りの解決策も出しています。
    why_en: It sets a limit and helps with the leftovers.
- key: fake-fan
  position: middle
  topic: 知ったかぶり
  beats:
  - line: 俺の好きなアニメ、前に「見てる」って言ってたよね。どのキャラが好き？
    feeling: awkward
    answers:
      back who 推し: 俺は配達係のガイコツ。出番は少ないけど。
      what how 話 内容: 引退した魔王が、弁当屋をやる話だよ。
      where which おすすめ 何話 見る: まず一話。だめでも三話までは見てほしい。
      怒る うそ 嘘: 怒らないよ。初見の感想が聞けるのは得だし。
    example: ごめん、話を合わせたくて見たふりしてた！今度こそ見るよ。どんな話？
    why_ja: うそを重ねず、理由と一緒に打ち明けています。
    why_en: It comes clean, with the reason, instead of digging deeper.
  - line: アニメ仲間ができたと思って、おそろいのTシャツ買っちゃったんよ。胸に大きく「魔王」。
    feeling: awkward
    answers:
      price 値段 お金 払う: 一枚四千円。お金はいらないよ。
      where when 着る 外: できれば次に会うとき、駅前で着てほしい。
      部屋着 パジャマ 家: 部屋着でも本望。魔王も家ではくつろぐし。
      how 色 デザイン: 紫の地に金の文字。夜は光る。
    example: 私の分までありがとう！外で着る勇気はまだないから、部屋着からでいい？
    why_ja: 好意に感謝し、無理のない使い方を提案しています。
    why_en: It thanks him and finds a comfortable way to accept.
- key: caught-singing
  position: middle
  topic: 見られていた熱唱
  beats:
  - line: この前、道で一人で熱唱してたよね。振りつきで。あれ、何かの召喚の儀式？
    feeling: awkward
    answers:
      back 歌う 経験: 俺は風呂でだけ歌う。隣から拍手が来たことある。
      where when 見る いる: コンビニの前。俺は電柱の陰にいた。
      long 最初 全部: 二番のサビから、最後の決めポーズまで。
      how 上手 歌 下手: 正直うまかった。高音が神だった。
    example: 見てたの？恥ずかしい！おかげで観客を一人召喚できたね。どこで見てた？
    why_ja: 照れを認め、からかいに乗って笑いにしています。
    why_en: It owns the blush and runs with his tease.
  - line: あの歌声を見込んで、うちの会社の宴会に助っ人で出てほしいんよ。俺の代わりに。
    feeling: awkward
    answers:
      why 代わり 自分 出る: 俺、人前だと声が消音になるんよ。
      many who 人 客: 客は五十人くらい。社長は最前列。
      what 曲 歌う: 部長の希望で、昭和のデュエット曲。
      練習 カラオケ 付き合う: 練習に付き合ってくれるなら、頑張れるかも。
    example: 知らない会社で歌うのは無理だよ！でも練習なら付き合う。カラオケ行く？
    why_ja: はっきり断り、別の形で助けを申し出ています。
    why_en: It says a clear no and offers a different kind of help.
- key: birthday
  position: middle
  topic: 忘れられた誕生日
  beats:
  - line: この前の俺の誕生日、お祝いをくれたのゲームの中の村人だけだったんよね。…だけ、ね。
    feeling: awkward
    answers:
      when 誕生日 日: 十月二十四日。1024で覚えてほしい。
      what 欲しい プレゼント: 欲しいのは「おめでとう」の五文字。
      how 過ごす 当日 ケーキ: 一人でラーメンに、味玉を二個のせた。
      祝う 今から 遅い 間に合う: お祝いは年中受け付けてるよ。
    example: 遅くなってごめん、おめでとう！村人に負けたままは悔しいな。今から祝っていい？
    why_ja: すぐ謝って祝い、取り返す気持ちを見せています。
    why_en: It apologises, congratulates and asks to make up for it.
  - line: ちなみに俺はそっちの誕生日、三か月前から通知が鳴る設定にしてる。…重い？
    feeling: awkward
    answers:
      back: 俺は普通だと思ってた。今、自信なくした。
      why 三か月 早い 設定: プレゼントの比較表を作る時間がいるんよ。
      みんな 全員 ほか 友達: 登録してるのは、家族と大事な友達だけ。
      many 通知 鳴る: 当日までに、全部で七回鳴る。
    example: 重くないよ、うれしい！私も今すぐ登録する。三か月も何を準備するの？
    why_ja: 不安を打ち消し、自分も行動で応えています。
    why_en: It reassures him and returns the care with action.
- key: close-boring
  position: closing
  topic: 退屈だったかの確認
  beats:
  - line: そろそろ帰るけど、今日の俺との会話、星いくつ？レビューは正直に頼む。
    feeling: awkward
    answers:
      back many: 俺からは星五つ。自分には星二つ。
      when また 次: 次までに、アップデートしとくわ。
    example: 星五つ！ひやひやしたけど、また話したいから。続編はいつ？
    why_ja: 本音を少し混ぜ、また会いたいと伝えています。
    why_en: A dash of honesty makes the five stars believable.
- key: close-same-way
  position: closing
  topic: 別れたあとの同じ道
  beats:
  - line: じゃあまた！…って完璧に別れたのに、帰る方向同じだったわ。どうする、これ。
    feeling: awkward
    answers:
      where 駅 方向 帰る: 俺は駅まで。あと十分はこの道。
      back 一緒 歩く: 俺は一緒に歩けたら、普通にうれしい。
    example: エンディング後のおまけだね！せっかくだし、駅まで一緒に歩かない？
    why_ja: 気まずさをおまけと言い換え、自然に誘っています。
    why_en: It recasts the awkwardness as a bonus scene.
- key: close-polite-promise
  position: closing
  topic: 「また今度」の意味
  beats:
  - line: もう行くね。ところで「また今度」って、実装されない機能のことじゃないよね？
    feeling: awkward
    answers:
      back when 空く 予定: 俺は来週の土曜、まるごと空いてる。
      why 心配 疑う: 未実装の「今度」が、八件たまってるんよ。
    example: ちゃんと実装するよ！今ここで日にちを決めよう。いつ空いてる？
    why_ja: 社交辞令ではないことを、日程の相談で示しています。
    why_en: It proves it means it by fixing a date.
- key: close-reset
  position: closing
  topic: 帰り際の反省
  beats:
  - line: 今日は変なことばっか言ったな。帰るから、この一時間の記憶は消しといて。
    feeling: bad
    answers:
      why 消す 恥ずかしい: 今夜、布団で思い出して叫ぶのが確定だから。
      また 会う 次 話す: 懲りてないなら、ぜひまた会いたい。
    example: 消さないよ、本音が聞けてうれしかったもん。また話そうね！
    why_ja: 恥ずかしい時間を、うれしい時間として返しています。
    why_en: It hands the embarrassing hour back as a good memory.
