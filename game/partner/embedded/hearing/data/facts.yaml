# How people speak of themselves. See words.yaml for the notation.
facts:
  # {noun phrase} + after + assertion, or the frame does not count.
  frames:
    pet:
      - after: (?:を|も)?(?:[一二三\d]+(?:匹|羽|頭))?(?:飼|か)って(?:い?る|い?ます|い?て|おります)
    home:
      - after: の?(?:出身|しゅっしん|生まれ|育ち|在住)
      - after: に?(?:住|す)んで(?:い?る|い?ます|い?て|おります)
      - after: から(?:来|き)(?:ました|た)
      - before: (?:出身|しゅっしん|地元|実家|生まれ|住まい)[はがも]、?$
    work:
      - after: の(?:お?仕事|しごと)(?:を?(?:し|やっ)て(?:い?る|い?ます|い?て))?
      - after: (?:で|として)(?:働いて|はたらいて|(?:アル)?バイト(?:を)?して)(?:い?る|い?ます|い?て)
      - before: (?:仕事|しごと|職業|バイト)は、?$
        only: >
          (?:師|士|員|者|家|手|屋|官|職|業|係|営業|事務|経理|販売|接客|介護|先生|エンジニア|デザイナー
          |プログラマー?|ライター|ドライバー)$
      - before: ^(?:(?:私|わたし|あたし|僕|ぼく|俺|おれ|自分|今|普段)は、?)?$
        only: (?:[護教剤容理医]師|[育護築防理]士|[社務店]員|エンジニア|デザイナー|プログラマー?)$
      - after: を?(?:し|やっ)て(?:い?る|い?ます|い?て)
        only: >
          (?:師|士|員|官|営業|事務|経理|販売|接客|介護|農業|先生|エンジニア|デザイナー|プログラマー?
          |ライター|ドライバー)$
    plan:
      - before: (?:今度|こんど|明日|あした|明後日|来週|来月|来年|今週末|夏休み|連休)[はに、]*$
        after: >
          [にへ](?:旅行に|遊びに)?(?:行|い)(?:く(?:予定|つもり)?|きます)
      - after: >
          [にへ](?:旅行に|遊びに)?(?:行|い)く(?:予定|つもり|ことになって(?:い?る|い?ます))
    like:
      - after: >
          (?:が|も|とか)?(?:一番|いちばん|すごく|とても|めっちゃ|結構|けっこう|特に|本当に)?(?:大好き
          |だいすき|好き|すき|大好物|趣味)
      - after: を(?:見る|観る|聴く|聞く|読む|する)(?:の|こと)が(?:大好き|好き|すき|趣味)
      - after: に(?:ハマ|はま)って(?:い?る|い?ます|い?て)
      - before: >
          (?:趣味|しゅみ|好きなの|すきなの|好きな食べ物|好物|マイブーム|(?:ハマ
          |はま)ってい?るの)は、?(?:やっぱり)?$
  # How an answer to the partner's own question is given.
  answers:
    - before: (?:^|は|なら|だったら|やっぱり?|断然|絶対|たぶん|言えば|今|いま)、?$
      after: >
        (?:派|一択|が(?:いい|一番)|にする|にします|かな[あぁ]?|かも|ですかね|でしょうか|ですね|だね|だな
        |やな|やね)?
  # The only endings under which a frame is the player's own, present, positive claim.
  assertion: >
    (?:な?(?:ん|の)(?:です|だ|や)?|です|だ|や|っす|かな)?(?:よ|よね|わ|で|ねん|けど|が|から|ので|し)?[ーぁ]?$
  # 猫が好きなんだ is as often "so you like cats" as "I like cats".
  reflecting: (?:んだ|なの|(?<!ん)(?:だ|です)よね)[ーぁ]?$
  # Not plans to look forward to.
  errands: 病院|医者|外科|内科|眼科|会社|学校|役所|銀行|警察|葬|墓|見舞|検査|トイレ|バイト|出張|謝
  # After a question like these, a bare 大阪です is a fact too.
  prompts:
    home: 出身|地元|育ち
    like: (?:好き|趣味)[^。！]*？
  # How the player asks whether each kind was remembered.
  asked_for: {like: 好き|趣味|ハマ, home: 出身|地元|住, work: 仕事|職業, pet: ペット|飼, plan: 予定|行く}
  # The profile entry that answers "and you?" after each kind of fact.
  subjects: {like: 趣味, home: 出身, work: 仕事, pet: ペット, plan: 旅行}
