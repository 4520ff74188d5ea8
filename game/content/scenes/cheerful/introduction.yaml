- key: open-hello
  position: opening
  topic: 自己紹介
  beats:
  - line: はじめまして、{me}です！お名前、聞いてもいいですか？😊
    feeling: question
    answers:
      back 名前: '{me}です！覚えてもらえたらうれしい！'
      what how 呼ぶ あだ名: 気軽に{me}って呼んでください！
    example: はじめまして、田中です！声をかけてもらえてうれしいです。何て呼べばいいですか？
    why_ja: 名乗って喜びを伝え、呼び方を聞いて距離を縮めています。
    why_en: It gives your name, shows pleasure, and asks what to call her.

- key: open-seat
  position: opening
  topic: 隣の席
  beats:
  - line: お隣、失礼しま〜す！あたし、{me}っていいます！お名前は？
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です！呼び捨てでも大丈夫！'
      初めて よく 来る 参加: こういう会は初めてで、わくわくしてます！
      who 一人 友達: 一人で来ちゃいました！
    example: どうぞどうぞ！佐藤です。話し相手ができてうれしいです。参加は初めてですか？
    why_ja: 歓迎して名乗り、答えやすい質問を添えています。
    why_en: It welcomes her, gives your name, and adds an easy question.

- key: open-eyes
  position: opening
  topic: 目が合って
  beats:
  - line: どうも〜！目が合ったから来ちゃいました、{me}です！何て呼べばいいですか？✨
    feeling: question
    answers:
      back 名前 呼ぶ: あたしのことは{me}って呼んでください！
      why 目 声: 話しやすそうな人だなって思って！
      who 知り合い 一人 友達: 知り合いゼロなんです！今一人できました！
    example: 鈴木と呼んでください！来てくれてほっとしました。お一人ですか？
    why_ja: 呼び方を答え、正直な気持ちで場を和ませています。
    why_en: It says what to call you and warms things up with an honest feeling.

- key: open-name-tag
  position: opening
  topic: 名札
  beats:
  - line: はじめまして！名札もうなくしちゃったけど、{me}です！お名前教えてください！
    feeling: question
    answers:
      back 名前 呼ぶ: '{me}です！名札の分まで大声で言います！'
      where 名札 なくす 落とす 探す: たぶんケーキのテーブルのあたりです😂
      when 気づく: もらって五分で消えてました！
    example: 高橋です、よろしく！おかげで一度で覚えました。名札、一緒に探しましょうか？
    why_ja: 名乗ったあと、相手の失敗を親切のきっかけにしています。
    why_en: It gives your name and turns her slip into a chance to help.

- key: cafe-job
  position: middle
  topic: カフェの仕事
  beats:
  - line: あたし、カフェで働いてるんです☕普段カフェとか行きます？
    feeling: question
    answers:
      back 行く 普段: あたしは休みの日まで、よそのカフェにいます！
      where 店 場所: 高円寺の駅前の、小さいお店です！
      what おすすめ メニュー 人気: おすすめはチーズケーキ！めっちゃ濃厚！
      long when 働く: 働いて、もうすぐ二年です！
      how 雰囲気 楽しい 大変: 常連さんが多くて、親戚の家みたいなお店です！
    example: よく行きます！あの香りが落ち着くんですよね。お店のおすすめは何ですか？
    why_ja: 理由を添えて答え、相手のお店に関心を向けています。
    why_en: It answers with a reason and turns the interest to her café.
  - line: カフェ店員なのに、あたしブラックコーヒー飲めないの。お客さんには内緒ね！
    feeling: awkward
    answers:
      why 働く 選ぶ 理由: 香りは大好きなの！あとケーキの試食！
      what 飲む 普段: いつもキャラメルラテ！シロップ多め！
      how 味 説明 聞く 困る: 味を聞かれたら、店長の感想をそのまま言う😂
      店長 知る バレる 苦い: 店長にはバレてる！味見の顔がすごいらしい。
    example: 意外！秘密は守りますね。じゃあ普段は何を飲むんですか？
    why_ja: 内緒話のノリに合わせ、好きな物の話に広げています。
    why_en: It plays along with the secret and asks what she does like.
  - line: この前カフェの常連さんに「顔見ると元気出る」って言われて、裏で泣いちゃった😭
    feeling: good
    answers:
      who 常連 人: いつも窓際で編み物してるおばあちゃん！
      how 返す 答える 返事: 「あたしもです！」って叫んじゃった！
      what 心がける 接客 コツ: 挨拶だけは、お店で一番明るくするって決めてる！
      why 泣く うれしい: ちょうど失敗続きで、へこんでた日だったの。
    example: それはうれしいですね！話してると分かる気がします。接客のコツってあるんですか？
    why_ja: 喜びに共感し、自分の実感も添えてほめています。
    why_en: It shares her joy and backs the compliment with your own impression.

- key: hometown
  position: middle
  topic: 出身地
  beats:
  - line: あたし、生まれも育ちも福岡なんです！出身ってどこですか？
    feeling: question
    answers:
      back where 出身 地元: 福岡市の、海まで歩ける町です！
      what おすすめ 名物 食べ物 おいしい: ラーメンもだけど、ごぼう天うどんが最高！
      方言 博多弁: 博多弁は、びっくりすると出ちゃいます！
      帰る 帰省: 年に三回は帰ってます！
      how 町 所: ごはんがおいしくて、みんな世話好きな町！
    example: 長野です！福岡、ずっと行ってみたくて。おすすめの食べ物は何ですか？
    why_ja: 出身を答え、相手の地元への興味を伝えています。
    why_en: It answers and shows real interest in her home town.
  - line: 福岡だと片づけることを「なおす」って言うから、東京で全然通じなくて焦った〜！
    feeling: awkward
    answers:
      how 反応 通じる 相手: 「どこが壊れてるの」って真顔で言われた😂
      what 他 ほか 方言: 「すーすーする」を「すーすーす」って言うよ！
      when where 気づく: カフェの初日に、お皿を渡したとき！
      今 使う 標準語: 今でも週一で言っちゃう！
    example: それは修理だと思っちゃいますね！面白いなあ。ほかにもそういう方言あります？
    why_ja: 方言の違いを楽しみ、もっと知りたいと伝えています。
    why_en: It enjoys the dialect difference and asks for more.
  - line: たまに福岡が恋しすぎて、スーパーの明太子売り場でぼーっとしちゃうんだよね。
    feeling: bad
    answers:
      買う 明太子 食べる: 結局買っちゃう！毎朝トーストに塗ってる！
      what 恋しい 一番: 一番恋しいのは、お母さんのがめ煮！
      when 寂しい ホームシック: 疲れた日の帰り道が、一番くるの〜。
      帰る 帰省 電話: 帰れないときは、実家に長電話してる！
    example: ふと地元が恋しくなる時、ありますよね。一番恋しいのは何ですか？
    why_ja: 寂しさに共感し、故郷の思い出を話せるようにしています。
    why_en: It meets her homesickness and lets her talk about what she misses.

- key: sister
  position: middle
  topic: 姉との暮らし
  beats:
  - line: あたし、お姉ちゃんと二人暮らしなんです。性格は真逆なんですけどね😂
    feeling: neutral
    answers:
      how who 性格 お姉さん 違う 真逆: お姉ちゃんは、靴下にも定位置がある人です！
      many 歳 年 離れる: 四つ上で、二十六歳です！
      仲 けんか 喧嘩: けんかもするけど、めっちゃ仲良しです！
      where 住む: 高円寺の、ちっちゃいアパートです！
      what 仕事: お姉ちゃんは会社で経理をしてます！
    example: 真逆なのに一緒に住めるって仲良しですね！お姉さんはどんな人ですか？
    why_ja: 「真逆」を好意的に受け取り、お姉さんの話を促しています。
    why_en: It reads their difference kindly and asks about her sister.
  - line: うちの玄関、お姉ちゃんの字で「鍵・財布・落ち着け」って貼ってあるの。
    feeling: awkward
    answers:
      why 貼る 理由: あたしが一日に三回、忘れ物で戻ったから！
      how 効果 減る 効く: 鍵と財布は持てるようになった！落ち着きはまだ！
      what 忘れる 忘れ物: 最近は、書いてないスマホを忘れる😂
      when long 前: 一緒に住んで三日目には貼られてた！
    example: 最後の「落ち着け」に愛を感じます！貼り紙の効果はありました？
    why_ja: 一番面白い言葉を拾い、姉の愛情として受け止めています。
    why_en: It picks out the funniest word and hears the affection in it.
  - line: なんだかんだ、お姉ちゃんがいると安心なんだ〜。困ったとき頼れる人っている？
    feeling: question
    answers:
      back who 頼る 相談: あたしは一にお姉ちゃん、二に店長！
      what when 助ける 困る 安心: 熱出したとき、会社を早退して来てくれたの。
      感謝 伝える お礼: 感謝は毎日言いすぎて、流されてる！
      一人暮らし 一人: 一人暮らしは、たぶん三日で泣く！
    example: 昔からの友達かな。声を聞くだけで安心します。お姉さんにはどんな時に助けられました？
    why_ja: 自分の答えに気持ちを添え、相手の思い出を聞いています。
    why_en: It answers with feeling and invites a memory of hers.

- key: shiba
  position: middle
  topic: 柴犬
  beats:
  - line: あたしの待ち受け、見てください！実家の柴犬なんです。世界一かわいいでしょ🐕
    feeling: good
    answers:
      what 名前: きなこです！色がそっくりだから！
      many 歳 何歳 年齢: 九歳です！気持ちはずっと子犬！
      how 性格: ツンデレです！おやつのときだけ親友！
      which 男の子 女の子 オス メス: 女の子です！家で一番えらいの！
      会う 実家: 会えるのは年に三回くらいなんです〜。
    example: かわいい！この顔は自慢したくなりますね。お名前は何ていうんですか？
    why_ja: 自慢したい気持ちに乗り、名前を聞いています。
    why_en: It joins in her pride and asks the dog's name.
  - line: うちの柴犬、散歩から帰りたくないと、道でおもちみたいに伸びて動かないの！
    feeling: neutral
    answers:
      how 帰る 連れる 動かす: 最後はお父さんが抱っこして帰る😂
      long 時間 動く: 最長記録は四十分！
      where 場所 道: 決まって、家が見える最後の角！
      おやつ 釣る 効く: おやつは伸びたまま食べるから、意味ないの！
      many 体重 重い キロ: 九キロあるから、けっこう重いの！
    example: おもち姿、想像しただけでかわいい！最後はどうやって連れて帰るんですか？
    why_ja: たとえを拾って楽しみ、話の結末を聞いています。
    why_en: It enjoys her image and asks how the standoff ends.
  - line: 犬の話になると止まんなくて！もし何でも飼えるなら、どんな動物がいい？
    feeling: question
    answers:
      back what 飼う 動物: あたしは柴犬を五匹！囲まれて寝たい！
      猫 ねこ: 猫も好き！構いすぎて逃げられるけど！
      今 東京 家 アパート: 今のアパートはペット禁止なの〜。
      why 柴犬 魅力: そっけないのに、泣いてると隣に来るとこが好き！
    example: ペンギンです！後ろをついて歩いてほしくて。柴犬の一番の魅力は何ですか？
    why_ja: 楽しい想像で答え、相手の好きな話に戻しています。
    why_en: It answers with a fun picture and returns to her favourite subject.

- key: karaoke
  position: middle
  topic: カラオケ
  beats:
  - line: あたし、カラオケが好きすぎて、お店の人に「おかえり」って言われるんです🎤
    feeling: neutral
    answers:
      many 回 頻度 通う 週: 週一です！多いときは週三！
      what 歌う 曲 十八番: アイドルの曲を、振り付きで歌います！
      who 一人 友達: 友達とも行くし、一人でも行きます！
      long 時間: 最長は八時間！のどは丈夫なんです！
      上手 うまい 得意: うまさは普通、楽しそうさは満点です！
    example: もう第二の家ですね！そこまで好きなのすてきです。何を歌うんですか？
    why_ja: 「おかえり」を「第二の家」と言い換えて盛り上げています。
    why_en: It builds on おかえり with "a second home" and asks what she sings.
  - line: カラオケでバラード歌うと、自分の歌に感動して途中で泣いちゃうんだよね。
    feeling: awkward
    answers:
      what which 曲 歌 バラード: 卒業の歌は、イントロでもうだめ！
      how 周り 友達 反応: 友達は慣れてて、無言でティッシュくれる😂
      why 泣く 感動: 歌詞の主人公になりきっちゃうの！
      最後 歌える 続き: 最後まで歌えたこと、一回もない！
    example: それだけ気持ちを込めてるんですね！周りの友達はどんな反応ですか？
    why_ja: 照れくさい癖を長所として受け止めています。
    why_en: It treats her embarrassing habit as a strength.
  - line: 歌のレパートリー増やしたいんだ〜！元気出したいとき、どんな曲聴く？
    feeling: question
    answers:
      back what 聴く 聞く 曲: あたしは手拍子が入ってる曲！即復活する！
      which ジャンル 洋楽 ロック アニメ: ジャンルは何でも！勢いで歌っちゃう！
      how 覚える 練習: お風呂で三回歌えば覚えるよ！
      many レパートリー: 今は百曲くらい！サビだけなら三百！
    example: 速いロックです！聴くと足取りまで軽くなって。ロックも歌いますか？
    why_ja: 曲の種類と効果を伝え、相手の好みにつなげています。
    why_en: It says what you play and how it helps, then links it to her singing.

- key: dance
  position: middle
  topic: ダンス
  beats:
  - line: あたし、週一でダンス習ってるんです💃何か続けてることってあります？
    feeling: question
    answers:
      back 続ける: あたしが続いてるのは、ダンスだけです！
      what how ジャンル ダンス 踊る: ヒップホップです！顔で踊るタイプ！
      long when 始める 習う: 高校のダンス部からだから、もう七年目！
      where 教室 スタジオ: 中野の小さいスタジオに通ってます！
    example: 寝る前のストレッチくらいです。踊れるの憧れます！どんなダンスですか？
    why_ja: 小さな習慣でも具体的に答え、相手の趣味を聞いています。
    why_en: It gives a modest but concrete answer and asks about her dancing.
  - line: ダンス始めたのは、高校で部室を間違えて、そのまま入部しちゃったからなの！
    feeling: neutral
    answers:
      what which 本当 部 部活 予定: 本当は茶道部に行くはずだったの！お菓子目当てで！
      why 断る 入る 入部: 拍手で迎えられて、うれしくなっちゃって！
      when 気づく 間違える: 準備運動が始まったときに気づいた😂
      後悔 よかった 楽しい: 人生で一番いい間違いだったと思う！
    example: そんな運命の出会いあるんですね！本当は何部に入るつもりだったんですか？
    why_ja: 間違いを「運命」と言い換え、気になる点を聞いています。
    why_en: It recasts the mistake as fate and asks the natural follow-up.
  - line: 音楽が鳴ると体が勝手に踊るから、この前スーパーで子どもに拍手されちゃった😂
    feeling: awkward
    answers:
      what 曲 音楽: 鮮魚コーナーでずっと流れてる曲！
      how 反応 返す 後: 大根持ったまま、深くおじぎした！
      who 子ども 子供: カートに乗った、三歳くらいの女の子！
      恥ずかしい よく いつも: 恥ずかしいけど、たぶんまたやる！
    example: 小さなファンができましたね！スーパーで何の曲が流れてたんですか？
    why_ja: 恥ずかしい話を「ファンができた」と明るく返しています。
    why_en: It turns her embarrassment into gaining a fan.

- key: sweets
  position: middle
  topic: 甘いもの
  beats:
  - line: ここのデザート、めっちゃおいしくて、あたしもう三周しちゃいました🍰
    feeling: good
    answers:
      which what おすすめ 一番 おいしい: いちごのタルトが優勝です！
      many 個 食べる: 七個です！小さいから実質二個！
      where 場所 ある 残る: 入口の右のテーブルに、まだありました！
      甘い 甘党 好き: 甘いものは主食だと思ってます！
    example: 三周もしたなら間違いないですね！食べてみたいな。どれが一番でした？
    why_ja: 食べっぷりを肯定し、おすすめを教わっています。
    why_en: It cheers her appetite and asks for her recommendation.
  - line: 食べたスイーツは全部ノートに書いてるんだけど、感想がほぼ「最高」なの。
    feeling: neutral
    answers:
      many 冊 軒 ノート: 今、四冊目！最高が四冊分！
      long when 続ける 書く: 東京に来てからだから、二年くらい！
      what which 一番 一位 店: 一位は浅草のいちごパフェ！「超最高」って書いた！
      見る 見せる 絵 写真: 絵も描いてるから、今度見せるね！
    example: 幸せしか書いてないノート、いいですね！その中の一位は何ですか？
    why_ja: ノートの良さを一言で表し、一番を聞いています。
    why_en: It sums up the notebook's charm and asks for her number one.
  - line: おやつの好みで性格分かると思うんだよね！和菓子と洋菓子、どっち派？
    feeling: question
    answers:
      back which 派: あたしは洋菓子派！でもいちご大福には負ける！
      what how 性格 分かる 診断 結果: 和菓子派は聞き上手、洋菓子派は甘え上手！
      why 根拠 当たる 本当: 根拠はないけど、カフェではよく当たるの！
      両方 選ぶ しょっぱい 苦手: 両方派としょっぱい派は、自由人ってことにしてる！
    example: 和菓子派です！あんこに目がなくて。これでどんな性格か分かるんですか？
    why_ja: はっきり選び、相手の性格診断に乗っています。
    why_en: It chooses clearly and plays along with her personality test.

- key: travel
  position: middle
  topic: 旅行
  beats:
  - line: あたし旅行が大好きで、朝思いついて、昼には新幹線に乗ってたりするんです！
    feeling: neutral
    answers:
      where 最近 行く: この前は仙台！ずんだ餅が食べたくなって！
      who 一人 友達: 急すぎて誰も来ないから、だいたい一人です！
      how 宿 ホテル 準備 荷物: 宿は新幹線の中で探します！
      many 回 頻度: 二、三か月に一回は飛び出してます！
    example: その行動力、うらやましいです！最近はどこに行ったんですか？
    why_ja: 行動力をほめ、最近の旅の話を引き出しています。
    why_en: It admires her spontaneity and draws out a recent trip.
  - line: 旅先で道を聞いたおばあちゃんと仲良くなって、今も文通してるんだ〜💌
    feeling: good
    answers:
      where 旅先 場所 出会う: 広島の尾道！坂の途中で迷子になったの。
      what 手紙 書く 内容: 庭に来る猫の話とか、あたしの失敗談とか！
      how why 仲良く きっかけ: 道を聞いただけなのに、縁側で二時間しゃべった！
      long many 続く 頻度: 月に一通ずつ、もう一年になるよ！
      会う また: 次の旅行で会いに行くつもり！
    example: 道を聞いて文通まで！すてきなご縁ですね。手紙には何を書くんですか？
    why_ja: 驚きを伝え、今も続く交流について聞いています。
    why_en: It marvels at the bond and asks about the letters.
  - line: 次の旅行先を探し中なの！今まで行った中で、一番よかったとこってどこ？
    feeling: question
    answers:
      back where 一番: あたしは沖縄！海を見た瞬間に泣いた！
      海外 外国: 海外はまだなの！最初は台湾って決めてる！
      what 目的 重視 決め手: 決め手はいつも、ご当地スイーツ！
      行く ある 京都 金沢 北海道: まだ行ってないとこだらけ！全部メモする！
    example: 金沢です！町並みも和菓子も最高でした。旅先選びの決め手は何ですか？
    why_ja: 場所と魅力を伝え、相手の好みも確かめています。
    why_en: It recommends a place with reasons and checks what she looks for.

- key: tokyo
  position: middle
  topic: 上京
  beats:
  - line: あたし、二十歳のときに、かばん一個で東京に出てきたんです！
    feeling: neutral
    answers:
      why きっかけ 理由 上京: 遊びに来たら楽しくて、住むって決めちゃって！
      what かばん 中身 荷物: 中身は服と、枕と、明太子でした！
      親 家族 反対 心配: 親は「言うと思った」って笑ってました！
      不安 怖い 寂しい: 飛行機では、ずっと泣いてました😂
      how 東京 慣れる 生活: 二年たって、やっと慣れてきました！
    example: かばん一個で！思い切りましたね。何がきっかけだったんですか？
    why_ja: 印象的な言葉を繰り返して驚き、理由を聞いています。
    why_en: It echoes the striking detail and asks what prompted the move.
  - line: でも新宿駅だけは今も無理！この前も、同じパン屋さんの前を四回通った😭
    feeling: bad
    answers:
      long 時間 迷う: 外に出るまで三十分かかった！
      where 出口 行く 目的地: 東口に行きたかったのに、西口に出た！
      how 出る 着く 脱出: 外国の観光客の人が案内してくれた！
      地図 アプリ 方向音痴: 地図は見てるの！一緒に回っちゃうだけ！
      パン 買う: 四回目で、あきらめてメロンパン買った！
    example: あの駅は迷路ですよね、お疲れさま！最後はどうやって出られたんですか？
    why_ja: 駅の難しさのせいにしてねぎらい、結末を聞いています。
    why_en: It blames the station, not her, and asks how she escaped.
  - line: 今は近所の商店街が大好きなんだ〜。住んでる町で、お気に入りの場所ってある？
    feeling: question
    answers:
      back お気に入り 場所: あたしはお肉屋さんの前！コロッケの匂いが最高！
      where 商店街 住む 町: 高円寺だよ！古着屋さんだらけの町！
      what おすすめ 店 買う: おすすめは、しっぽまであんこのたい焼き！
      why how 好き 雰囲気: 歩いてるだけで、みんな声かけてくれるの！
    example: 川沿いのベンチです。ぼーっとできて好きで。その商店街はどんな雰囲気ですか？
    why_ja: 好きな場所を理由と一緒に伝え、相手の町も聞いています。
    why_en: It shares a spot and why you love it, then asks about hers.

- key: dream
  position: middle
  topic: 将来の夢
  beats:
  - line: あたし、いつか犬と一緒に入れるカフェを開くのが夢なんです✨
    feeling: good
    answers:
      where 場所 開く: 地元の福岡の、海が見えるところで！
      why きっかけ 理由: 実家の犬と入れるお店が、近所になかったから！
      when 予定 目標: 三十歳までに開きたいです！
      what how メニュー 店: 人と犬で、おそろいのケーキを出したいんです！
    example: すてきな夢ですね！できたら行きたいです。どんなメニューを出すんですか？
    why_ja: 夢を応援し、具体的に語れる質問をしています。
    why_en: It supports the dream and lets her describe it in detail.
  - line: 夢のカフェ、お金は全然ないのに、エプロンだけもう五枚買っちゃった。
    feeling: awkward
    answers:
      how which エプロン 柄 色: 黄色の肉球柄が一番のお気に入り！
      why 五枚 買う: 未来のスタッフの分も、と思って😂
      price お金 貯金 資金: 開店資金は、まだ椅子二つ分くらい！
      what 準備 勉強 名前: 店長にお金の計算を習い始めたよ！
      着る 使う: 家で着て、いらっしゃいませの練習してる！
    example: 形から入るのも大事な一歩ですよ！どんなエプロンを選んだんですか？
    why_ja: 先走りを「一歩」と認め、楽しい話に広げています。
    why_en: It counts her getting ahead of herself as a first step.
  - line: 夢は口に出すとかなうって信じてるの！いつかやってみたいことって、何かある？
    feeling: question
    answers:
      back what 他 ほか 夢: あたしはカフェのほかに、気球にも乗りたい！
      かなう 叶う 本当 経験: 東京に住む夢は、言いまくってたらかなった！
      who 教える 言葉: おばあちゃんの口ぐせだったんだ〜。
      why 信じる: 言ってると、誰かが助けてくれるから！
    example: オーロラを見に行きたいです！言ったらわくわくしてきた。かなった夢はありますか？
    why_ja: その場で夢を口にして、相手の考えに乗っています。
    why_en: It tries her idea on the spot and asks how it has worked for her.

- key: tears
  position: middle
  topic: 涙もろさ
  beats:
  - line: あたし、めっちゃ涙もろくて、この前は引っ越し屋さんのCMで泣きました😭
    feeling: awkward
    answers:
      why how what 内容 場面 泣く: 空っぽの部屋に、家族がおじぎするんですよ〜！
      昔 子供 家族 遺伝: 昔からです！お母さんも同じとこで泣いてました！
      映画 ドラマ: 映画は予告で泣くから、バスタオル持参です！
      many 回 頻度 よく: 二日に一回は泣いてます！
    example: 短いCMで泣けるなんて、心が優しいんですね。どんな場面だったんですか？
    why_ja: 涙もろさを優しさと捉え、場面を聞いています。
    why_en: It reads her tears as kindness and asks about the scene.
  - line: 知らない人のマラソンでも、応援してるうちに泣いて、選手に励まされたことある！
    feeling: neutral
    answers:
      what how 言う 励ます 言葉: 「大丈夫、もう少しだよ」って言われた😂
      where when 大会 マラソン: 去年、買い物の途中でたまたま見かけた大会！
      why 応援 泣く: がんばってる人を見ると、もうだめなの！
      走る 出る 自分: あたしは走らない！応援で体力使い切る！
    example: 立場が逆になってる！でも選手もうれしかったはず。何て言われたんですか？
    why_ja: おかしさにツッコみつつ、応援の価値も認めています。
    why_en: It points out the comic reversal while valuing her cheering.
  - line: 泣くのも早いけど、笑うのも早いんだ〜😆最近、大笑いしたことってある？
    feeling: question
    answers:
      back what 最近 笑う: あたしは、お姉ちゃんの「領収書」って寝言！
      ツボ 弱い ダジャレ お笑い: 真顔でダジャレ言う人に、めっちゃ弱い！
      long 止まる: 一回ツボに入ると、十分は止まらない！
      困る 仕事 我慢: 接客中に思い出し笑いするのが悩み！
    example: 眼鏡をかけたまま眼鏡を探してて、自分で笑いました！そっちは何で笑いました？
    why_ja: 小さな失敗談で笑いを分け合い、聞き返しています。
    why_en: It shares a small laugh at yourself and asks back.

- key: why-here
  position: middle
  topic: 会に来たきっかけ
  beats:
  - line: あたし、この会のチラシ見て三秒で申し込んだんです！どうして参加したんですか？
    feeling: question
    answers:
      back why 理由 きっかけ: あたしは「デザート付き」の文字につられて！
      where チラシ 見る: 働いてるカフェの掲示板に貼ってありました！
      初めて よく 参加: 初参加です！常連みたいな顔してるけど！
      how 楽しい 感想: めっちゃ楽しいです！三秒のあたし、えらい！
    example: 新しい友達がほしくて来ました。三秒はすごい！何が決め手だったんですか？
    why_ja: 理由を素直に答え、「三秒」を拾って聞き返しています。
    why_en: It answers frankly, then picks up on her "three seconds".
  - line: さっき会場を間違えて、隣の部屋の俳句の会に十分くらい座ってたの😂
    feeling: awkward
    answers:
      why how when 気づく: 短冊を配られて、やっと気づいた！
      what 俳句 詠む 作る 一句: 「ここはどこ みんな優しい お茶うまい」って詠んだ！
      反応 人 怒る: 「また来てね」って、おせんべいもらった！
      恥ずかしい また 入る: 楽しかったから、ちょっと入会を迷ってる！
    example: 十分間もなじめたのがすごいです！もしかして一句詠んだんですか？
    why_ja: 失敗の中の長所を見つけ、楽しい質問で広げています。
    why_en: It finds a talent in the blunder and asks a playful question.
  - line: 平気そうってよく言われるけど、初めての人に話しかける前は手が震えてるんだ。
    feeling: neutral
    answers:
      how コツ 勇気 話しかける: 心の中で「せーの」って言って、足から動くの！
      why 緊張 震える: うるさいって思われないか、心配になるの。
      今 まだ 大丈夫: 今はもう平気！優しく聞いてくれるから！
      昔 人見知り 子供: 小さいころは、お姉ちゃんの後ろに隠れてた！
    example: 勇気を出して話しかけてくれたんですね、うれしいです。今はもう大丈夫？
    why_ja: 打ち明け話に感謝で応え、今の気持ちを気づかっています。
    why_en: It meets her confession with gratitude and checks how she feels now.

- key: close-friends
  position: closing
  topic: また会う約束
  beats:
  - line: そろそろ行かなきゃ！初めて会った気がしなかった〜！また話してくれる？😊
    feeling: question
    answers:
      back また 話す 会う: あたしはもう、友達のつもりでいるよ！
      when 次 来る: 来月のこの会も来るつもり！
      連絡 連絡先 交換: 連絡先、ぜひ交換しよ〜！
    example: もちろん！こちらこそ楽しかったです。次の会にも来ますか？
    why_ja: 快く応じて、次に会える機会を確かめています。
    why_en: It agrees warmly and finds the next chance to meet.

- key: close-casual
  position: closing
  topic: お開き
  beats:
  - line: もうお開きだって！気づいたらタメ口になってた、ごめん！楽しすぎたの！
    feeling: good
    answers:
      タメ口 敬語 いい: お互いタメ口でいこ！そのほうがうれしい！
      when また 次 会う: 次の会で会えたら、真っ先に声かけるね！
    example: タメ口のほうがうれしいよ！こっちも楽しかった。また会えるかな？
    why_ja: 自分も口調をくだいて、親しさを受け入れています。
    why_en: It switches to casual speech too, showing the closeness is welcome.

- key: close-glad
  position: closing
  topic: 帰りの電車
  beats:
  - line: 電車の時間だから帰るね！今日話しかけて、ほんっと大正解だった✨
    feeling: good
    answers:
      when 電車 時間 間に合う 大丈夫: あと十分！早歩きなら間に合う！
      where 駅 帰る 一緒 方向: 高円寺まで帰るよ！駅まで一緒に行こ！
      また 会う 連絡: 絶対また会お！連絡するね！
    example: 話しかけてくれてありがとう、楽しかったです！駅まで一緒に行きませんか？
    why_ja: 声をかけてくれたお礼を言い、自然な誘いを添えています。
    why_en: It thanks her for coming over and adds an easy invitation.

- key: close-wave
  position: closing
  topic: 別れの挨拶
  beats:
  - line: 名残惜しいけど、そろそろ帰るね！町で見かけたら全力で手を振るから覚悟して！
    feeling: neutral
    answers:
      how 全力 手 振る: 両手で、ジャンプもつけるよ！
      where 会う 町 普段: 高円寺のあたりなら、だいたいいるよ！
      when また 次: 次の会にも来るから、そこでも振る！
    example: こっちも全力で振り返します！楽しかったです。普段はどの辺にいるんですか？
    why_ja: 冗談に同じ勢いで応え、再会につなげています。
    why_en: It matches her playful energy and points towards meeting again.
