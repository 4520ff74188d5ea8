- key: plain
  position: opening
  topic: 自己紹介
  beats:
  - line: ……どうも。{me}です。お名前は？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です。呼び方は、お任せします。'
      初めて 会 来る 緊張: こういう会は初めて。これでも緊張してます。
    example: はじめまして、佐藤です。少し緊張しています。こういう会は初めてですか？
    why_ja: 名乗って気持ちを添え、一言で答えられる質問をしています。
    why_en: It gives a name, shares a feeling and asks something easy to answer.

- key: seat
  position: opening
  topic: 空いている席
  beats:
  - line: どうも、{me}です。隣、空いてます。お名前は？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です。席は、ご自由に。'
      why 席 隅 端 静か: 端の席が好きで。静かだから。
    example: ありがとうございます、田中です。落ち着く席ですね。静かな所がお好きですか？
    why_ja: 席を勧める好意に礼を言い、その場の話題につなげています。
    why_en: It thanks her for the quiet offer of a seat and builds on the setting.

- key: name-tag
  position: opening
  topic: 裏返しの名札
  beats:
  - line: はじめまして、{me}です。名札が裏。お名前は？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です。名札のとおり。'
      when long 気づく 裏: 入ってきたときから。言うか、迷ってました。
    example: あ、本当だ。鈴木です。教えてもらえて助かりました。いつから裏でした？
    why_ja: 指摘を親切として受け取り、名乗って軽く笑いにしています。
    why_en: It takes the blunt remark as kindness, gives a name and laughs it off.

- key: first-words
  position: opening
  topic: 今日の第一声
  beats:
  - line: どうも、{me}です。これが今日の第一声。お名前は？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です。声、出てよかった。'
      why 話す 第一声 人見知り: 人見知りで。猫とは、目で済みます。
    example: 高橋です。第一声の相手になれて光栄です。人見知りされるほうですか？
    why_ja: 「第一声」を拾い、声をかけてくれたことを喜んでいます。
    why_en: It picks up "first words" and shows pleasure at being the one she spoke to.

- key: proofreader
  position: middle
  topic: 校正の仕事
  beats:
  - line: 仕事は校正。一日中、間違いを探してる。
    feeling: neutral
    answers:
      what 校正 本 内容: 本になる前の文を確かめる。小説が多い。
      long when 経験 続ける: 六年。赤ペンは、二百本くらい使った。
      why きっかけ 理由: 小二で給食だよりの誤字を見つけた。それから。
      how 大変 疲れる 楽しい: 目は疲れる。でも、静かでいい。
    example: 集中力の要るお仕事ですね。校正を始めたきっかけは何だったんですか？
    why_ja: 仕事への敬意を示し、本人の物語を聞いています。
    why_en: It shows respect for the work and asks for her own story.
  - line: 校正者の名前は、本に載らない。一度だけ、載った。
    feeling: good
    answers:
      where 載る 場所: あとがきの、最後の行。
      what which 本 書く: 新人作家の一冊目。「命の恩人」と書かれた。
      why 理由: 死んだはずの人物が朝食にいた。それを指摘した。
      how 嬉しい うれしい 気持ち 買う: 三冊買った。……予備として。
    example: その一度は忘れられませんね。どうして載ることになったんですか？
    why_ja: 「一度だけ」に込めた誇りを拾い、経緯を聞いています。
    why_en: It hears the pride in "just once" and asks how it came about.
  - line: 街でも誤字を探してしまう。そういう癖、ある？
    feeling: question
    answers:
      back 癖 ほか: 私はあと、映画の字幕。筋を見失う。
      what how 誤字 面白い 最近: 定食屋の「日替わり定職」。落ち着かない。
      言う 指摘 教える 直す: 言わない。心の中で、赤を入れる。
      疲れる 大変: 少し疲れる。だから、字のない水槽が好き。
    example: 車のナンバーをつい足し算します。今までで一番面白い誤字は何でした？
    why_ja: 自分の癖を明かしてから、相手の得意な話に戻しています。
    why_en: It admits a habit, then returns to a subject she can enjoy.

- key: otaru
  position: middle
  topic: 出身地
  beats:
  - line: 出身は小樽。坂と雪の町。そっちは？
    feeling: question
    answers:
      back 出身 地元: 私は十八まで小樽。海の見える坂の上。
      what おすすめ 名物 食べ物: 寿司と言われるけど、あんかけ焼きそば。
      how 雪 寒い 冬: 冬は、玄関を掘るところから始まる。
      when long 東京 上京: 東京には十年前。大学で来た。
      where 小樽 場所 観光: 札幌の隣。運河は、夜がいい。
    example: 静岡です。雪がほぼ降らないので憧れます。小樽の冬ってどんな感じですか？
    why_ja: 出身を答え、違いをきっかけに相手の町を聞いています。
    why_en: It answers and uses the contrast to ask about her town.
  - line: 「ごみを投げる」は方言だった。東京で止められた。
    feeling: awkward
    answers:
      what 意味 投げる: 北海道では「捨てる」の意味。飛ばさない。
      who 止める 相手: 大学の友達。両手で、真剣に。
      ほか 他 方言 言葉: 手袋は「はく」。これは譲らない。
      how 恥ずかしい 反応 その後: しばらく、乱暴な人だと思われてた。
    example: 方言だと知らずに使うと驚きますよね。ほかにも通じない言葉はありました？
    why_ja: 戸惑いに共感し、同じ話題をもう一歩広げています。
    why_en: It sympathises with the surprise and widens the same topic.
  - line: 東京の夜は、汽笛が聞こえない。まだ慣れない。
    feeling: bad
    answers:
      what how 汽笛 音: 港を出る船の音。布団の中で聞いてた。
      寂しい 恋しい ホームシック: ……たまに、港の動画を流して寝る。
      when 帰る 帰省 実家: 一年半、帰ってない。猫がいるから。
      東京 好き 嫌い: 東京も嫌いじゃない。放っておいてくれる。
    example: 音で地元が恋しくなること、ありますよね。最近は帰れていますか？
    why_ja: 「慣れない」を故郷への思いとして受け止めています。
    why_en: It hears homesickness in "not used to it" and asks gently about home.

- key: black-cat
  position: middle
  topic: 黒猫との暮らし
  beats:
  - line: 同居人がいる。黒くて、四本足。
    feeling: neutral
    answers:
      what 名前 猫: 猫のクテン。丸まると、句点に似てる。
      many 歳 年齢: 四歳の雄。態度は、部長くらい。
      how 性格 かわいい 可愛い: 無口で無愛想。似てるとよく言われる。
      long when 飼う 暮らす: 一緒に住んで四年。けんかは私の全敗。
    example: もしかして黒猫ですか？同居人って呼び方、いいですね。お名前は何ですか？
    why_ja: なぞかけに乗り、呼び方に表れた愛情を拾っています。
    why_en: It solves her little riddle and notices the affection in "roommate".
  - line: 猫は雨の日に拾った。一晩だけの、つもりだった。
    feeling: good
    answers:
      where 拾う 場所 出会う: 自販機の下。片手に乗る大きさだった。
      why 飼う 決める 理由 決め手: 朝、私の靴の中で寝てた。それで負けた。
      how 様子 元気 大丈夫: ずぶ濡れだった。朝まで、タオルで温めた。
      後悔 よかった 幸せ: 後悔はない。ソファは失った。
    example: 一晩のはずが家族になったんですね。何が決め手だったんですか？
    why_ja: 省かれた結末を補い、心が動いた瞬間を聞いています。
    why_en: It fills in the ending she left out and asks what won her over.
  - line: 猫の写真、八千枚ある。……一枚、見る？
    feeling: question
    answers:
      back おすすめ お気に入り: 私の一押しは、あくびの途中。
      what which how 写真: ほぼ全部、黒い丸。私には違いが分かる。
      why 多い 撮る: 毎日、少しずつ違うから。
      投稿 載せる 見せる: 人には、めったに見せない。
    example: ぜひ。一枚と言わず見たいです。一番のお気に入りはどれですか？
    why_ja: 見せたい気持ちを察し、期待以上の関心を返しています。
    why_en: It senses she wants to show them and offers more interest than she asked for.

- key: wallflower
  position: middle
  topic: にぎやかな会
  beats:
  - line: こういう会は苦手。さっきまで、観葉植物の隣にいた。
    feeling: bad
    answers:
      why 苦手 理由: 話に入る隙間が、見つからない。
      long 時間 いる: 二十分。葉は三十一枚だった。
      who 誘う 来る 一人 知り合い: 同僚に連れてこられた。その同僚は消えた。
      大丈夫 疲れる 帰る: 今は平気。一対一なら、なんとか。
    example: 私も輪に入るのが苦手なので、ほっとしました。どなたかと来たんですか？
    why_ja: 同じ気持ちを伝えて安心させ、軽い質問をしています。
    why_en: It reassures her with common ground and keeps the question light.
  - line: 話題をメモしてきた。そのメモを、家に忘れた。
    feeling: awkward
    answers:
      what 話題 内容 書く 覚える: 一番は天気。二番から先は、思い出せない。
      many 数 個: 十二個。想定問答つき。
      long 準備 時間: 三晩かけた。校正もした。
      where 忘れる 置く: 玄関。忘れないように置いた場所。
    example: 準備してきたのが素敵です。一緒に思い出しましょう。一つ目は何でした？
    why_ja: 失敗より努力に目を向け、それ自体を話題にしています。
    why_en: It praises the effort over the slip and turns the lost note into a topic.
  - line: 初対面の沈黙、気になるほう？
    feeling: question
    answers:
      back 沈黙 平気: 私は平気。相手が困ってないかは、気になる。
      why 理由 聞く: 私といると、よく発生するから。
      what 考える 黙る: 黙ってる間は、返事を推敲してる。
      long 最長 記録: 最長は、エレベーターで三十階分。
    example: 少し焦るほうですが、今は不思議と平気です。ゆっくり話しましょう。
    why_ja: 正直に答えつつ、相手のペースでよいと伝えています。
    why_en: It answers honestly and tells her that her pace is fine.

- key: coffee
  position: middle
  topic: コーヒー
  beats:
  - line: 飲み物は、いつもブラック。コーヒーは飲む？
    feeling: question
    answers:
      back 好き 飲む: 私は毎日飲む。深煎りだけ。
      many 杯 一日: 一日三杯。締め切り前は、数えない。
      why ブラック 理由 砂糖: 甘いものは、別の皿で欲しい。
      when long きっかけ: 十五から。最初は、ただの見栄。
      what which 豆 おすすめ: マンデリン。苦くて、静かな味。
    example: 飲みますが、ミルクがないとだめで。ブラックはいつから好きなんですか？
    why_ja: 違いを素直に認め、相手のこだわりを聞いています。
    why_en: It owns the difference and asks about her taste.
  - line: 豆は毎朝、手でひく。祖父のミルで。
    feeling: neutral
    answers:
      how ミル 音 味: 木の箱の、古いやつ。少しきしむ。
      who 祖父 おじいさん: 元は国語の先生。私より無口だった。
      why もらう 理由 手: 形見。回すと、祖父の台所の音がする。
      long 時間 手間 面倒: 三分。その間に、目が覚める。
    example: 毎朝使うなんて、大切なミルなんですね。おじいさんはどんな方ですか？
    why_ja: 最後に添えた「祖父の」を聞き逃さず、人の話に進んでいます。
    why_en: It catches the quiet mention of her grandfather and asks about him.
  - line: コーヒーカップ、二客ある。片方は、ずっと新品。
    feeling: bad
    answers:
      why 理由 使う 新品: 来客用。客のほうが、まだ来ない。
      when long 買う: 引っ越した日に買った。六年前。
      how what カップ 色: 紺色の、厚いやつ。ときどき洗ってはいる。
      誘う 呼ぶ 友達: 誘い方を、検討してる段階。
    example: いつか誰かにいれてあげたいんですね。どんなカップなんですか？
    why_ja: 物の話に隠れた願いを、押しつけずに言葉にしています。
    why_en: It gently names the wish hidden in a remark about a cup.

- key: mystery
  position: middle
  topic: ミステリー小説
  beats:
  - line: 読むのは、ミステリーばかり。本は読む？
    feeling: question
    answers:
      back 読む 本: 私は月に十冊。仕事とは別腹。
      why 魅力 好き 理由: 最後に必ず、説明がつくから。
      what which おすすめ ジャンル: 密室もの。最初は短編がいい。
      犯人 当てる 推理: 犯人は、三割当たる。外れるほうが楽しい。
    example: たまに読みますが、ミステリーは初心者です。最初は何がおすすめですか？
    why_ja: 詳しくないことを生かし、教わる形で話を続けています。
    why_en: It turns inexperience into a chance for her to teach.
  - line: 解決編の途中で、終点に着いた。降りる駅は七つ前。
    feeling: bad
    answers:
      where 終点 駅: 高尾のほう。山の匂いがした。
      how 帰る 戻る その後: 先にベンチで読み切った。帰るのは、その後。
      many 回 よく 初めて: これで四回目。反省はしてる。
      what 本 面白い 犯人: 時刻表トリックの話。皮肉なことに。
    example: 七駅も気づかないなんて、よほど面白かったんですね。どうやって帰りました？
    why_ja: 失敗を夢中の証拠と捉え、続きを聞いています。
    why_en: It sees the mishap as proof of a great book and asks what came next.
  - line: 実は、自分でも一本書いてる。誰にも言ってない。
    feeling: neutral
    answers:
      what how 話 内容 書く: 銭湯が舞台の密室。探偵は番台のおばあさん。
      long when 期間: 三年。直してばかりで、まだ二章。
      読む 見せる 完成: 完成したら。……考えておく。
      why 秘密 言う 話す: 知らない人のほうが、言いやすい。
    example: そんな大事なことを聞けてうれしいです。どんなお話か、少しだけ聞いても？
    why_ja: 打ち明けてくれたことを喜び、控えめに踏み込んでいます。
    why_en: It values the confidence and asks for more without pushing.

- key: aquarium
  position: middle
  topic: 休日の水族館
  beats:
  - line: 休みは、だいたい水族館。そっちの休日は？
    feeling: question
    answers:
      back 休日 休み: 私は開館から昼まで、水槽の前。
      what which 生き物 魚 好き: クラゲとグソクムシ。どっちも急がない。
      why 理由 魅力: 暗くて、誰も私を見てない。
      many 回 頻度 よく: 月に三回。年間パスの元は、すぐ取れた。
      一人 友達: 一人。進むのが遅すぎるから。
    example: 家で映画を見ることが多いです。水族館もいいですね。お目当ては何ですか？
    why_ja: 自分の休日を短く答え、相手の好きなものへ戻しています。
    why_en: It answers briefly and steers back to what she loves.
  - line: ペンギン二十羽、顔で見分けられるようになった。
    feeling: good
    answers:
      how 見分ける 違い コツ: 胸の点の並び。あとは、態度。
      long 期間 かかる: 二年。人の顔より早かった。
      which who 推し お気に入り 好き: いつも列から遅れる一羽。他人と思えない。
      飼育員 自慢 言う: 飼育員には言ってない。今、初めて自慢した。
    example: 二十羽はすごい、飼育員さん並みですね。どうやって見分けるんですか？
    why_ja: さりげない自慢をしっかり褒め、コツを聞いています。
    why_en: It gives her quiet boast proper praise and asks for the trick.
  - line: 好きだったタコが、水槽からいなくなった。札ごと。
    feeling: bad
    answers:
      why 理由 死ぬ 引っ越し: 理由は聞けてない。聞くと、決まってしまう。
      how タコ 様子: 行くと、壺から片目だけ出す子だった。
      when 気づく: 先月。まだ、その前で足が止まる。
      寂しい 大丈夫 悲しい: ……たこ焼きは、しばらく休んでる。
    example: いつも会えた相手がいないのは寂しいですね。どんなタコだったんですか？
    why_ja: 寂しさに寄り添い、思い出を話せる質問をしています。
    why_en: It stays with the loss and invites a memory.

- key: night-walk
  position: middle
  topic: 夜の散歩
  beats:
  - line: 趣味は夜の散歩。町の音量が、ちょうどいい。
    feeling: neutral
    answers:
      where コース 歩く 場所: 川沿いと、閉まったあとの商店街。
      long 時間 距離: 一時間くらい。迷えば、二時間。
      怖い 危ない 安全: 明るい道だけ。反射材もつけてる。
      what 音 聞く 音楽: 遠くの電車と、誰かが皿を洗う音。
    example: 町の音量って、いい表現ですね。夜はどんな音が聞こえるんですか？
    why_ja: 相手ならではの言葉を褒め、その世界を聞いています。
    why_en: It admires her turn of phrase and asks to hear more of that world.
  - line: 散歩道の家のピアノ。昨日、やっと最後まで弾けてた。
    feeling: good
    answers:
      what 曲 ピアノ: 名前は知らない。ゆっくりしたワルツ。
      long when 練習 聞く: 半年、同じ所でつまずいてた。
      who 弾く 人 知り合い: 顔も知らない。たぶん、子ども。
      how 嬉しい うれしい 拍手: 電柱の陰で、音のない拍手をした。
    example: ずっと陰で応援していたんですね。どのくらい練習していたんでしょう？
    why_ja: 「やっと」から、見守ってきた時間に気づいています。
    why_en: It hears in "finally" how long she has been rooting for a stranger.
  - line: 散歩の道を増やしたい。好きな道、ある？
    feeling: question
    answers:
      back 好き お気に入り: 私は歩道橋の上。電車がよく見える。
      why 増やす 理由: 今の道は、猫の配置まで覚えた。
      where 住む 近所 辺り: 家は高円寺。電車で遠征もする。
      how 条件 好み: 街灯があって、できれば水のそば。
    example: 近所の川沿いが好きです。橋の明かりが水に映って、つい立ち止まります。
    why_ja: 景色が浮かぶ答えで、相手が歩きたくなる材料を渡しています。
    why_en: It paints a small scene that a night walker would want to visit.

- key: public-bath
  position: middle
  topic: 銭湯通い
  beats:
  - line: 家に風呂はある。でも、週三で銭湯。
    feeling: neutral
    answers:
      why 理由 魅力 違う: 天井が高い。考え事が、上に抜ける。
      where 銭湯 場所 近所: 家から三分。煙突のある古いところ。
      price 料金 値段: 五百円と少し。旅行より安い。
      long 時間 入る 通う: 通って四年。一回、四十分。
      サウナ 水風呂: サウナは入らない。湯船だけ。
    example: わざわざ通うほど好きなんですね。家のお風呂とは何が違うんですか？
    why_ja: 回数から好きな気持ちを読み取り、魅力を聞いています。
    why_en: It infers her fondness from the frequency and asks what draws her.
  - line: 一週間ぶりの銭湯で、番台の人に心配された。
    feeling: good
    answers:
      what 言う 心配 言葉: 「生きてたの」って。せんべいもくれた。
      why 休む 理由 一週間: 締め切り。ずっと会社にいた。
      who 番台 人: 七十代のおかみさん。名前は、お互い知らない。
      how 嬉しい うれしい 気持ち: ……いつもより、長く湯につかった。
    example: 気にかけてくれる人がいるの、うれしいですね。何て言われたんですか？
    why_ja: 出来事だけの報告から、うれしさをくみ取っています。
    why_en: It draws the happiness out of a bare statement of fact.
  - line: 銭湯だと、肩の力が抜ける。そういう場所、ある？
    feeling: question
    answers:
      back 場所 ほか: 私は湯船の左の隅。ほぼ指定席。
      肩 疲れる 凝る: 肩は石。一日中、下を向いてるから。
      what 考える する: 何も考えない。壁の富士山を見るだけ。
      初心者 おすすめ 持ち物: タオル一枚で行ける。あとは借りられる。
    example: 図書館の窓際です。誰とも話さないのに一人じゃない感じ、似ていませんか？
    why_ja: 自分の場所を挙げ、相手との共通点を見つけています。
    why_en: It names a place and finds what it shares with hers.

- key: dessert-table
  position: middle
  topic: 会場のプリン
  beats:
  - line: あそこのプリン、残り三個。……見てただけ。
    feeling: neutral
    answers:
      好き プリン 甘い: 嫌いじゃない。……かなり、嫌いじゃない。
      食べる 取る 一緒 行く: 行くなら、付き添う。
      why 我慢 遠慮 理由: 一個目を、もう食べたから。
      many when 最初 数: 最初は二十個あった。経過は全部見てた。
    example: 数まで把握してるんですね。私も気になるので、一緒に取りに行きませんか？
    why_ja: 食べたい本音を察し、言い出しやすい口実を作っています。
    why_en: It sees that she wants one and gives her an excuse to go.
  - line: プリンは、固めか、なめらかか。どっち？
    feeling: question
    answers:
      back which 派 好き: 私は固め。スプーンに抵抗してほしい。
      why 理由 聞く: 大事なことは、早めに確認したい。
      where 店 おすすめ: 駅裏の地下の喫茶店。銀の皿で出る。
      カラメル クリーム さくらんぼ: カラメルは苦め。さくらんぼは最後。
    example: 固めです。苦いカラメルだと最高ですね。おすすめのお店はありますか？
    why_ja: 好みを具体的に答え、詳しそうな相手に話を渡しています。
    why_en: It answers with detail and hands over to the obvious expert.
  - line: プリンの記録帳がある。……今のは、忘れて。
    feeling: awkward
    answers:
      many 冊 個 記録: 四冊目。三百個と少し。
      what 書く 内容: 固さ、苦さ、揺れ方。五段階で。
      why 隠す 秘密 恥ずかしい 忘れる: 職場では、甘い物に無関心で通ってる。
      which 一番 一位 最高: 一位は、熱の日に母が作ったやつ。
    example: 内緒にするので、もう少しだけ聞かせてください。一位はどのプリンですか？
    why_ja: 照れに配慮して秘密を約束し、興味を伝えています。
    why_en: It respects her embarrassment, promises secrecy and stays curious.

- key: first-impression
  position: middle
  topic: 第一印象
  beats:
  - line: よく、怒ってるのかと聞かれる。これが普通の顔。
    feeling: bad
    answers:
      怒る 今 機嫌: 今は、わりと機嫌がいい。
      who 聞く 言う: 同僚、店員、あと実の母。
      when long 昔 子ども: 昔から。七五三の写真も、この顔。
      how 気にする 傷つく 困る: 慣れた。……帰ってから、鏡は見る。
    example: 誤解されるのは疲れますよね。私には落ち着いて見えます。昔からですか？
    why_ja: つらさを受け止め、自分の好意的な印象を伝えています。
    why_en: It acknowledges the strain and offers a kinder impression.
  - line: 笑顔の練習をした。猫が部屋を出た。
    feeling: awkward
    answers:
      how 練習 方法: 割り箸をくわえて、鏡の前で五分。
      why 理由 きっかけ: 今日の、この会のため。
      見せる 笑う 成果 笑顔: 成果は、さっきから出してる。
      猫 戻る 逃げる: 猫は、真顔に戻したら帰ってきた。
    example: 猫は厳しいですね。でも努力するところが素敵です。どんな練習ですか？
    why_ja: 落ちに軽く笑い、努力のほうを認めています。
    why_en: It enjoys the punchline and credits the effort.
  - line: 私の第一印象、聞きたい。赤は入れない。
    feeling: question
    answers:
      back 印象 私: そっちは、返事を待ってくれる人。
      what 赤 意味: 校正の言葉。直さない、という意味。
      why 理由 気になる: 自分の顔だけは、校正できないから。
      正直 本当 怒る: 正直でいい。傷ついても、顔には出ない。
    example: 最初は静かな方だと。でも話すと面白くて、もっと聞きたくなりました。
    why_ja: 正直な印象に、話して分かったよさを加えています。
    why_en: It gives an honest impression and adds what talking has revealed.

- key: no-direction
  position: middle
  topic: 方向音痴
  beats:
  - line: この会場、駅から五分。私は三十分かかった。
    feeling: awkward
    answers:
      why 迷う 理由 方向音痴: 自信のある角を、全部間違えた。
      地図 スマホ アプリ: 地図は見てた。上下が逆だった。
      how 着く たどり着く: 同じ案内状を持った人を、尾行した。
      遅刻 間に合う 遅れる: 間に合った。迷う時間は、予定に入れてある。
    example: それはお疲れさまでした。冷静そうなので意外です。どうやって着いたんですか？
    why_ja: 苦労をねぎらい、意外な一面を楽しんで聞いています。
    why_en: It sympathises and enjoys an unexpected side of her.
  - line: なぜか、よく道を聞かれる。迷ってる最中に。
    feeling: neutral
    answers:
      why 理由 聞く: 迷いのない顔で、迷ってるから。
      how 答える 教える 案内: 断れなくて、一緒に探す。
      who 人 相手: 旅行者と、お年寄りが多い。
      many 回 頻度: 月に二回くらい。申し訳ない。
    example: 頼れそうに見えるんですよ。そういうとき、どう答えるんですか？
    why_ja: 困り事を長所に言い換え、そのときの様子を聞いています。
    why_en: It turns the problem into a compliment and asks how she copes.
  - line: 道に迷ったら、すぐ人に聞けるほう？
    feeling: question
    answers:
      back 聞く 自分: 私は聞けない。声をかける練習中に、相手が去る。
      why 理由 苦手: 人の足を止めるのが、申し訳ない。
      帰り 帰る 駅 大丈夫: 帰りは、人の流れに賭ける。
      how 対策 方法: 曲がるたび、写真を撮る。見返さないけど。
    example: すぐ聞いちゃいます。よかったら、帰りは駅までご一緒しましょうか？
    why_ja: 質問に答え、相手の苦手をさりげなく助けています。
    why_en: It answers and casually offers help with what she finds hard.

- key: stayed
  position: closing
  topic: 予定より長居
  beats:
  - line: そろそろ失礼する。十分で帰る予定だったのに。
    feeling: good
    answers:
      why 理由 長い 残る: 話し相手が、よかった。
      when また 次 会う: 次の会も、たぶん来る。壁際にいる。
    example: 予定を変えてもらえて光栄です。私も楽しかったです。また会えますか？
    why_ja: 「のに」に隠れた好意を受け取り、再会につなげています。
    why_en: It catches the compliment hidden in のに and asks to meet again.

- key: remember
  position: closing
  topic: 覚えた顔
  beats:
  - line: もう行く。顔は覚えた。……珍しいこと。
    feeling: good
    answers:
      why 珍しい 苦手 覚える: 人の顔は苦手。字なら忘れないのに。
      また 次 声 会う: 次は、私から会釈する。
    example: 覚えてもらえてうれしいです。次に見かけたら、声をかけてもいいですか？
    why_ja: 不器用な好意を喜び、次の機会を確かめています。
    why_en: It welcomes her awkward compliment and secures a next time.

- key: contact
  position: closing
  topic: 連絡先
  beats:
  - line: 時間だ。連絡先、要る？返事は短いけど。
    feeling: question
    answers:
      back 連絡先 交換: 私は、要ると思ってる。
      how long 返事 短い: だいたい二文字。でも、必ず返す。
    example: ぜひ交換したいです。一文字でも喜びますよ。今日はありがとうございました。
    why_ja: 勇気を出した申し出を受け、短くてよいと安心させています。
    why_en: It accepts her brave offer and reassures her that short is fine.

- key: glad-came
  position: closing
  topic: 来てよかった会
  beats:
  - line: 帰る。来るか迷ったけど、正解だった。
    feeling: good
    answers:
      why 迷う 正解 理由: 一人、話せる人がいたから。
      また 次 来る: 次も来る。今度は、迷わずに。
    example: 来てくださってよかったです。私にも大正解でした。またお話ししましょう。
    why_ja: 「正解」という言葉を借りて、同じ気持ちを返しています。
    why_en: It borrows her word to say that the feeling is mutual.
