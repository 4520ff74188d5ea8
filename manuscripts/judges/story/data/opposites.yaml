# A heading reads scale/pole. Nothing is at both poles of a scale.
opposites_of_people:
  height/tall: 長身 大柄 のっぽ 背[がの]高 上背[がの]あ 大男
  height/short: 小柄 背[がの]低 ちび 小男
  build/stout: 太っ 小太り 肥満 恰幅[がの](?:い|よ|良) 太りじし
  build/thin: 痩せぎす 痩身 痩せっぽち 細身 華奢 やせぎす
  hands/deft: (?<![不無])器用 手先[がの]器用
  hands/clumsy: 不器用 ぶきっちょ
  writing/good: 達筆 能筆 字[がの](?:うま|上手|きれい|綺麗)
  writing/bad: 悪筆 字[がの](?:下手|汚)
  appetite/large: 大食い 大食漢 大食らい 健啖家
  appetite/small: 小食 少食 食[がの]細
  cold/feels: 寒がり 寒さに弱
  cold/bears: 暑がり 寒さに強
  mornings/early: 朝に強 朝型
  mornings/late: 朝に弱 朝[がの]苦手 夜型
  sight/keen: 目[がの](?:い|よ|良)(?=い|かっ|く) 視力[がの](?:い|よ|良)
  sight/poor: 近眼 近視 目[がの]悪
  pace/fast: 俊足 足[がの]速
  pace/slow: 鈍足 足[がの]遅
  marriage/single: 独身 独り身 未婚
  marriage/married: 既婚 妻帯者 所帯持ち
  means/rich: 裕福 金持ち
  means/poor: 貧乏 貧し
  skin/fair: 色白
  skin/dark: 色黒 地黒
  hair/straight: 直毛
  hair/curly: 癖毛 くせ毛 巻き毛 縮れ毛
  bearings/good: 方向感覚[がの](?:い|よ|良|鋭)
  bearings/bad: 方向音痴
opposites_of_places:
  age/old: 古(?=い|かっ|く) 古び 老朽化し
  age/new: 新築 真新し できたばかり
  depth/deep: 底なし 水深[がの]深
  depth/shallow: 遠浅 水深[がの]浅
  size/large: 広大 巨大
  size/small: 手狭 ちっぽけ こぢんまり
  ground/flat: 平坦 平ら
  ground/steep: 坂[がの]多 坂だらけ 急峻
attributive: '[いるなのた]、?'
predicative: は、?(?:とても|ひどく|かなり|ずいぶん|生まれつき|もともと|大の|相当な|すっかり)?
is_so: (?:い|かった|だ|だった|です|である|であった|ている|ていた|なのだ)(?:。|[がし]、|から|ので|$) [くで]、
turning_so: '[くに]なっ'

positions:
  storey/top: 最上[階層部] (?:いちばん|一番)上(?:の[階層])? てっぺん 屋上 屋根裏
  storey/bottom: 最下[階層部] (?:いちばん|一番)下(?:の[階層])? 地下(?:[一二三]階)? 地階 船底
  slope/high: (?:坂|丘|山|崖|石段|峠)(?:の(?:上|てっぺん|頂上?|中腹|途中)|を[上登]り(?:きっ|切っ)?た(?:先|ところ|所)) 高台 山頂 山腹
  slope/low: (?:坂|丘|山|崖|石段|峠)の(?:下|麓|ふもと) 平地 低地 谷底 窪地 波打ち際
  centre/middle: (?:町|街|村|島|都|森|湖|城|基地)の(?:真ん中|まんなか|ど真ん中|中心部?|中央)
  centre/edge: (?:町|街|村|島|都|森|湖|城|基地)の?(?:はずれ|外れ) 郊外
  stream/up: 上流 川上 源流
  stream/down: 下流 川下 河口
  bank/right: 右岸
  bank/left: 左岸
  ship/fore: 船首 艦首 最前部
  ship/aft: 船尾 艦尾 最後[部尾]
  walls/inside: (?:城壁|城門|塀|堀|結界)の(?:内側?|中)
  walls/outside: (?:城壁|城門|塀|堀|結界)の外側?
  street/front: 表通り 大通り沿い
  street/back: 裏通り 路地裏 路地の奥

# Deeds that one either has or has not done.
experiences:
  consume: 食べ 食[っい] 飲[みんむ] 呑[みんむ] 吸[いっう] 口に(?:し|入れ|運[びん])
  ride: 乗(?:り込[みん]|[っりる])
  visit: 行[っき] 訪[れね] 入[っり] 足を踏み入れ 登[っり] 上[っり]
  meet: 会[っい] 話[しす] 口を[き利][いき]
  see: 見(?=[たて、]) 目にし
  handle: 握[っり] 触[っりれ] 使[っい] 弾[いき] 吹[いき] 撃[っち] 開け 手に(?:し|取[っり])
  read: 読[みん]
object_of_experience: (?:[をにへと]|には|へは|とは|は|など|なんて)、?(?:生まれて(?:から|このかた|この方)|まだ|これまで|今まで|一度も|いちども|一度として|一[口滴本]も|、){0,3}$
never_done: '[ただ](?:こと|事|経験|ためし)(?:[がはも]|など|すら|さえ)?、?(?:一度も|いちども)?(?:な(?:い|かった|く)|ありません|無(?:い|かった))'
plainly_so: (?:[のん](?:だ|です|だった))?[よぞわ]?(?:[。！」]|$) 、 [がし]、 から ので という(?:のが|。)
only_in_that_way: 初めて はじめて それまで (?:その|この|あの)[日時と]き?まで こんな これほど そんな あんな ほど 以外 しか ひとりで 一人で 二人で 自分[でか] まとも ちゃんと ゆっくり 間近 [てで]から(?<!生まれてから) 以来
habitually: 毎[日朝晩週年] いつものように 何度も 今日も
