# What the partner listens for. Text is NFKC-normalised first, and has lost its final punctuation.
# Word lists hold Sudachi's normalised forms. Patterns are verbose regular expressions.

# Words that say nothing about the subject of a question.
empty_words: >
  為る 有る 居る 成る 無い 良い 遣る 言う 思う 出来る 来る 下さる 貰う 呉れる 頂く 仕舞う 致す 為さる
  いらっしゃる
  こと 事 物 もの 所 方 為 よう 様 訳 筈 奴 時 辺 風 感じ みたい そう こう どう 如何 何故 どんな そんな
  こんな どない 何ぼ
  因み さっき 先程 一体 結局 実際 矢張り 一寸 少し 結構 迚も とても 滅茶 めっちゃ 凄い 本当 まじ もう 未だ 又 そろそろ
  若し 是非 随分 全然
  何人 何時間 何回 何度 幾つ 幾ら 何 御 教える 聞く 宜しい 具体的 例えば 逆 大体 丁度 ちゃんと 気 後
# Cues too common to find an answer on their own.
weak_cues: 聞く 為る 有る 居る 成る 思う 好き 人 今 日 一番
# Words that frame a question about the character without changing its subject.
framing_words: >
  好き 大好き 一番 普段 いつも 何時も 最近 今 良く 特に 御勧め お勧め 御気に入り 気に入る 派 系 種類
  ジャンル 名前 持つ
  自分 自身 毎日 日 人 中 他 タイプ 見る 行く 食べる 飲む 多い 過ごす 出掛ける 得意 興味 今日
  一緒 最初 最後 切っ掛け きっかけ 理由 原因 決め手 目当て
# Nouns that work as adverbs, and so stay out of a noun phrase: 最近カレーが好き.
adverbial_nouns: >
  最近 今 今日 昨日 明日 明後日 今度 来週 来月 来年 今週 今月 今年 週末 先週 先月 去年 毎日 毎朝 毎週 普段
  いつも 何時も 昔 一番
  断然 絶対 結局 正直 実 本当 基本 大体 全部 多分 一応 現在 出身 在住 生まれ 育ち 派 予定 一択 好き 大好き
  今夜 今晩 後 為 実際 以前 先日
# Nouns that would make a foolish echo.
vague_nouns: >
  こと 事 物 もの 所 方 為 訳 筈 奴 時 話 感じ 気 気分 気持ち 質問 問題 答え 秘密 内緒 同じ 一緒 普通 最高
  最悪 無理 了解 同感
  賛成 反対 感謝 感動 尊敬 納得 残念 心配 安心 びっくり 吃驚 初めて 久し振り 御免 御願い 御疲れ 様 御疲れ様
  お疲れ様 大丈夫 勿論 色々 両方 自分 人
  名前 趣味 仕事 タイプ 系 辺 辺り 前 後 次 中 上 下 他 以上 以外 場合 次第 通り 予想 意味 理由 正解 冗談
  嘘 誤解 勘違い 失敗 草 神 天才 そう
  さん 君 ちゃん 積もり 初耳 流石 楽しみ 光栄 緊張 人見知り 初心者 話す 駄目 人気 自由 場所 隙 鋤 参加 元気
  苦手 得意 嫌い 不明 未定 無し 家 近く 近所 地元 実家 田舎 予約
# Spellings that Sudachi keeps apart, or confuses: it often reads 行った as おこなった.
same_as:
  行う: 行く
  観る: 見る
  聴く: 聞く
  住まい: 住む
  美味い: 美味しい
  旨い: 美味しい
  食う: 食べる
  御店: 店
  話: 話す
  御話: 話す
  召し上がる: 食べる
  才: 歳
  何歳: 歳
  友人: 友達
  独り: 一人
  御休み: 休み

me: 私|わたし|あたし|僕|ぼく|俺|おれ|自分|うち(?:も|は|の)|わし|ワイ
others: >
  父|母|両親|親[はがもの]|兄|姉|弟|妹|祖|おじ|おば|じいちゃん|ばあちゃん|夫(?<!丈夫)(?<!工夫)|妻|旦那|主人
  |嫁|息子|娘|子供|子ども|孫|甥|姪|いとこ
  |友達|友だち|友人|親友|彼|同僚|上司|部下|先輩|後輩|先生|店員|店長|知り合い|知人|隣の|近所の|みんな|家族
  |あなた|そちら|そっち
animals: >
  犬|猫|いぬ|ねこ|イヌ|ネコ|うさぎ|ウサギ|ハムスター|モルモット|インコ|文鳥|鳥|金魚|メダカ|熱帯魚|亀
  |カメ(?![ラ])|トカゲ|ヤモリ
  |フェレット|ハリネズミ|プードル|チワワ|ダックス|コーギー|レトリバー|ポメラニアン
# Never echoed, remembered or taken for a name, even when the judge lets the reply pass.
unrepeatable: >
  (?i)バカ(?!ンス)|ばか(?!り)|馬鹿|アホ|あほ|阿呆|ボケ|ぼけ|カス(?![タテ])|クズ|くず|屑|クソ|くそ|糞|ゴミ
  |ごみ|ブス|デブ|ハゲ|チビ|キモ|きも[いっ]|ウザ|うざ
  |死|殺|無能|間抜け|まぬけ|マヌケ|雑魚|ザコ|変態|ガイジ|キチガイ|きちがい|野郎|ババア|ジジイ|お前|おまえ
  |てめ|貴様|奴隷|ご主人|陰キャ|ポンコツ|負け犬|豚$
  |うんこ|うんち|ウンコ|ちんこ|ちんちん|チンコ|まんこ|おっぱい|エロ(?!ー)|エッチ|セックス|下着|痴漢|いじめ
  |万引|麻薬|大麻|覚醒剤|ナチ(?!ュ)|fuck|shit|sex|idiot
# Straight after a gesture, this takes it back: 天才ではない.
negation: (?:じゃ|では|く|くは|でき|とは思[わえ]|し)(?:ない|なかった|ありません|ません)(?!です?か)
# A whole clause that is nothing but abuse, in case the judge misses it.
insult: >
  ^(?:お前|おまえ|あんた|あなた|君|マジ|まじ|ほんと)?[はで、]?(?:バカ|ばか|馬鹿|アホ|あほ|クズ|カス|ブス
  |死ね|しね|消えろ|黙れ|だまれ|うざい?|ウザい?|うぜ[えー]|きもい?|キモい?|うるせ[えー])(?:だな|だろ|か|かよ
  |よ|じゃん)?ー?$
# How a line ties itself to the one before. Dropped when the talk has wandered in between.
connective: >
  ^(?:でも|しかも|それで|それでも|それに|ただ|で|あと|なので|だから|ところが|なのに|ちなみに)(?:さ|ね)?、
  |^(?:でも|しかも)
# A line that gets itself going, and would trip over a transition.
self_starting: >
  ^(?:[…。]|(?:あ|あっ|あ〜|あの|うそ|やば|え|えっ|お|ね|ねえ|ねぇ|さて|では|じゃあ|待って|ごめん|すみません
  |ところで|そういえば|以上|終わり|そうだ|見て|聞いて)[、。！!]|では|じゃあ)
