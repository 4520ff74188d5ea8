# What can happen to someone or something and be recalled later, in any of its words.
happenings:
  death: '息を引き取 世を去 命を落と 息[がは]絶え 絶命 亡くな 死[んぬ] 事切れ 逝[っく] 息絶え 殺され 刺され 撃たれ 斬られ 討たれ'
  fall: 滑[っら] もぎ取 倒れ 崩れ 崩落 倒壊 崩壊 潰れ 焼け落ち 落ち 落下 墜落 転落 流され 沈[んみむ] 沈没
  break: 破れ 割れ 折れ 砕け 壊れ 裂け 切れ 決壊 あふれ 溢れ 氾濫 破裂 爆発 故障
  stop: 停電 おさま 止ま 停止 消え 途絶え 途切れ
  burn: 燃え 焼け 炎上 火[がを](?:出|つ|噴|吹|回) 出火
  sound: 鳴[っりる] 響[いきく] 聞こえ (?<=を)聞[いきく]
  leave: 発[っちつ] 去[っりる] 旅立 出発 出港 出て[行い][っきく] 姿を消 いなくな 逃げ 失踪 さらわれ 攫われ 連れ去られ 捕ま 捕らえられ 逮捕
  arrive: (?<=が)来[たてる] 着[いきく] 到着 届[いきく] 現れ 駆けつけ やって[来き] 戻[っりる] 帰って[来き] 訪ねて 襲[っいう]
  enter: 走り込 飛び込 駆け込 踏み込 乗り込 突入
  shut: 閉[めじざま] 封鎖
  open: 開け こじ開け
  weather: 降り[出だ始] 降って[き来] 吹き[出だ始] や[んみむ](?<=[雨雪風嵐]がや.)
  find: 見つ[かけ] 発見
  tell: 告げ 打ち明け 告白 知らせ 白状
  give: 渡[しさす] 託[しさす] 受け取
  hurt: 怪我 負傷 骨折 火傷
  wake: 目を覚ま 目覚め
  birth: 生まれ 産[んま]
recurring: stop sound arrive enter shut open weather find tell give wake
looking_back: あの その[日夜晩と時] のだ のは 思い 覚え 順
# The を of 海を見て着いた belongs to another verb, so a clause is cut at the last one before.
clause_break: '[、。〓] (?<=[っいしん])[てで]'
# Where a sentence tells the later of two things first.
told_early: '[ただ]のは.*(?:あと|後|のち|てから)(?:のこと)?(?:だ|で) [るぬくうすつむ](?:より|直)?前に'
so_many_since: 、?(?:もう|まだ|すでに)?(?:{number}|初めて|はじめて|ずっと|というもの)
cleft: (?<=[ただ])のは、?
came_after: (?:[ただの](?:すぐ|少し|直|翌日|翌朝)?(?:あと|後|のち)|[てで]から)(?:のこと)?{copula}
came_before: (?:[るぬくうすつむの]|よりも?)(?:ずっと|少し|直)?[前先](?:のこと)?{copula}
named_day_ago: {"1": 昨日 きのう 昨夜 ゆうべ 昨晩, "2": 一昨日 おととい}

# What people count the years from.
milestones:
  "#died": '{death_in_other_words} 死[んぬにな別] 亡く[なしす] 他界 逝[っく] 葬[儀式] 弔 殺され'
  "#left": 家を出 出て[行い] いなくな 姿を消 失踪 行方不明 消息 蒸発 去[っり] [をに]離れ を出[てた] 消え 別れ 離婚
  "#began": >-
    [へに](?:来|やって[来き]|上が|入[っり]|移[っり]|越し|なっ|乗[っり]|勤め|嫁|就[いき]|住[みん]) [着赴就]任 入[社門学団隊部庁] 弟子入り 配属 始め 生活 暮らし 勤続 一筋 この道 拾われ 引き取られ 歴
  "#met": 出会 出逢 知り合 付き合い 初めて会
  "#wed": 結婚 祝言 連れ添 所帯を持
a_calling: '{letter}も?$'
when_it_happened: (?<=[ただ])(?:とき|時|年|頃|ころ)、?{gap}{1,6}は(?:まだ)?$
so_long: (?:生活|暮らし|歴|勤続|この道|一筋|稼業)[はも、]?(?:もう|すでに)?$
for_so_long: (?:間|も|来の)?、?(?:この|その)?{letter}{0,6}[にでを]?(?:勤め|暮らし|住ん|連れ添|乗っ|務め|付き合い)
bare_age_then: (?<![〇一二三四五六七八九十百千第])(?P<number>[二三四五]?十[一二三四五六七八九]?|[五六七八九](?=つ))つ?(?=で[^、すあしは]|の(?:とき|時|頃|ころ|[春夏秋冬]))
has_its_own_time: 翌年 年[後前] 前年
at_that_age: の(?:とき|時|頃|ころ|年|[春夏秋冬]) で(?![、すあし])
school_year:
  - (?P<school>小学|中学|高校)校?(?P<year>[一二三四五六1-6])年生?
school_ages: {"6": 小学, "12": 中学, "15": 高校}
a_school: '[小中]学 高校'
