# What may lie between a noun and its verb, by the particle that a writer's phrase gives the noun.
playing:
  が: (?:たち|ども|ら)?[がはも](?:(?![^\Wぁ-ん][はが]).){0,24}
  を: (?:たち|ども)?[をも][^をが、]{0,10}、?
  で: (?:の(?:下|もと|中|なか))?(?:で|を頼りに|を使って)[^はが]{0,16}
  に: '[にへ](?:(?![^\Wぁ-ん][はがに]).){0,10}'
  から: から[^はが]{0,12}
only_like_one: (?:懐中|玩具|模型|乳母|紙|竹)$
is_ruled_out: >-
  (?:[もとや・]{letter}{1,8}){0,3}[はがも]、?(?:一切|いっさい|ひとつも|一{letter}も|まったく|どこにも)?(?:な[いく]|無[いく]|存在[しせ]|廃止|厳禁|禁止|(?:使え|持ち込め|持ちこめ|(?:置い|通っ|来|引かれ|走っ)て[いお]ら?)(?:な[いく]|ず))
gone_elsewhere: '{elsewhere}(?:の{letter}{1,6})?(?:で|[にへ](?:[着渡出行来入]|向か)) [町村島国]を[出離]'
only_quoted: '[^、]*、と(?:{letter}|こぼ|つぶや|ぼや|ささや|い[っう])'
done_on_the_way: (?:{letter}{1,2}[ぁ-ん]?|っ|し)?[てで](?:き|来|いっ|行っ)て(?:から|、)[^。]*(?:た|いる)。
# What a rule denies by its class, and the words in which it turns up.
sorts:
  武装 武器 兵装: 機関砲 大砲 主砲 砲塔 銃座 機銃 魚雷 ミサイル
  現金 硬貨 紙幣: '[千万]円札 [十百]円玉 小銭 釣り銭 硬貨 紙幣 札束'
  電子機器 通信機器: スマホ スマートフォン 携帯電話 タブレット パソコン
  鉄道 線路: 電車 列車 汽車 改札
  電気 電力: 電灯 電球 蛍光灯 冷蔵庫 テレビ 扇風機 電気ストーブ
  銃 火器 銃器 火薬: 拳銃 小銃 猟銃 鉄砲 火縄銃 短銃
  車 自動車 車両: 自動車 トラック 軽トラ タクシー 乗用車
  電話: 受話器 黒電話
  時計: 腕時計 懐中時計 柱時計 目覚まし時計
  鏡: 手鏡 姿見 鏡台
  医者 医師 病院: 診療所 医院
everyday_deed: 話す 喋る しゃべる 囁く 食べる 飲む 走る 歩く 入る 笑う 泣く 眠る 触れる 触る
merely_there: (?<=..)が(?:現れ|[いあ]る|出る|来る|到着)
put_away: を{gap}{0,6}(?:預け|あずけ|しま[いっ]|置い|切[っり]|外し|取り上げ|没収|捨て|待[っち]|探[しす])
is_handled: '[がをにで] から の{letter}{1,2}[がをにで]'

# A number that is set against a fact by its size alone.
everyday_units: 人 歳 年 月 日 時 分 秒 m kg 回 代 号 割 % 階 点 里 両 ドル G ℃
# Keys that name what any scene may have, so that their holder must be named as well.
common_keys: 光 灯 火 炎 壁 扉 表紙 距離 煙 水 空
another_word: (?<={letter})(?![約数各全総]|以[来降]|[0-9０-９一二三四五六七八九十百千]|午[前後]|毎|片道|徒歩|時[間刻]){letter}
kindred_units: {戸: 戸 軒 世帯, 室: 室 部屋, 席: 席, 床: 床, 段: 段}
own_unit: (?P<number>{number})(?P<unit>{letter}{1,4})
all_told: 全$ (?:全部で|合わせて|総勢|計)、?$
counting_another: (?:もの|の(?!うち)|ある){plain_adjective}?
said_of_another: (?:[はがをも]|なら)、?{gap}{0,3}$
a_fee: 料 賃 代 値
paying: を?(?:払|支払|置[いき]|渡[しす])
buying: 買[っいう] 注文 頼[んみ] {letter}[をにで]
founding_verb: 築[かい] 建[てっ] 開[いか] 拓[かい] 造ら 創[業立建め] 架け
counts_in_passing: (?:も|ほど|あまり)?(?:並|立|建|架|連な|そびえ|続|浮か|備わ|残)[ぁ-ん]{1,4}、?{plain_adjective}?
since_its_founding: ^[^はがの]{0,40}(?:建って|できて|開かれて|築かれて)から、?(?:もう)?$
qualified_unit: '[号番目前建半余程超弱強間](?<!区間) 以[上下内] 未満 [0-9０-９一二三四五六七八九十] ^[月時年人名歳]'
its_own_number: '[はが]?、?(?:約|およそ)?[0-9０-９一二三四五六七八九十百千]'
up_to_its_head: ^.*の(?={letter})
