# Every rule is given {words}, the faulty ones; {other}, those that they contradict; and {source}, where those are.
sources:
  bible: {ja: 設定, en: the bible}
  episode: {ja: "第{number}話", en: "episode {number}"}
doubts:
  if_it_happens: {ja: "この場で実際に起きていることなら、{message}", en: "If this happens here and now: {message}"}
topics:
  nature: {ja: 特徴, en: description}
  eyes: {ja: 瞳の色, en: eye colour}
  hair: {ja: 髪の色, en: hair colour}
  hair_length: {ja: 髪の長さ, en: length of hair}
  age: {ja: 年齢, en: age}
  hand: {ja: 利き手, en: handedness}
  origin: {ja: 出身, en: birthplace}
  occupation: {ja: 職業, en: occupation}
  rank: {ja: 肩書き, en: rank}
  club: {ja: 部活, en: club}
  grade: {ja: 学年, en: school year}
  blood: {ja: 血液型, en: blood type}
  species: {ja: 種族, en: species}
  side: {ja: 傷や痣の左右, en: scar or injury}
weekdays:
  月: {ja: 月曜日, en: Monday}
  火: {ja: 火曜日, en: Tuesday}
  水: {ja: 水曜日, en: Wednesday}
  木: {ja: 木曜日, en: Thursday}
  金: {ja: 金曜日, en: Friday}
  土: {ja: 土曜日, en: Saturday}
  日: {ja: 日曜日, en: Sunday}

fact-conflict:
  message:
    ja: 「{words}」とありますが、設定では{name}の{key}は「{value}」です。
    en: The text has “{words}”, but the bible gives {name}'s {key} as “{value}”.
  suggestion:
    ja: 本文を「{value}」に合わせてください。途中で変わるのなら、設定にフェーズを加えてください。
    en: Bring the text into line with “{value}”. If it changes in the story, give the entry a phase.
phase-fact-conflict:
  message:
    ja: 「{words}」とありますが、第{episode}話の時点で{name}の{key}は「{value}」です。
    en: The text has “{words}”, but in episode {episode} {name}'s {key} is “{value}”.
  suggestion:
    ja: 本文を「{value}」に合わせるか、フェーズの範囲を見直してください。
    en: Bring the text into line with “{value}”, or move the phase's bounds.
trait-changed:
  message:
    ja: "{name}の{topic}が、{source}と食い違っています。ここでは「{words}」、{source}では「{other}」です。"
    en: "{name}'s {topic} has changed: here “{words}”, but in {source} “{other}”."
  suggestion: &either
    ja: どちらかに揃えてください。変わったのなら、そのいきさつを本文に書いてください。
    en: Make the two agree or, if it has changed, tell the reader how.
relation-conflict:
  message:
    ja: 「{words}」は、{source}にある{name}の人間関係（{other}）と合いません。
    en: “{words}” does not fit what {source} says of {name}'s relations ({other}).
  suggestion:
    ja: 誰から見た続柄なのかを確かめて、どちらかを直してください。
    en: Check whose relation is meant, and correct one of the two.
first-person:
  message:
    ja: "{name}が「{words}」と言っていますが、{source}での一人称は「{own}」です。"
    en: "{name} says “{words}” here, but in {source} calls themselves “{own}”."
  suggestion:
    ja: 「{own}」に直してください。別の人物の言葉なら、誰が話しているのかを書き添えてください。
    en: Change it to “{own}” or, if someone else is speaking, say who.
stray-first-person:
  message:
    ja: 「{words}」と話す人物は、この場にいないようです。{name}の言葉なら、{source}での一人称は「{own}」です。
    en: Nobody here seems to say “{words}”. If the line is {name}'s, in {source} they call themselves “{own}”.
  suggestion:
    ja: 一人称を直すか、誰が話しているのかを書き添えてください。
    en: Correct the pronoun, or say who is speaking.
ability-conflict:
  message:
    ja: 「{words}」は、{name}の得手不得手と合いません。{source}には「{other}」とあります。
    en: “{words}” does not fit what {name} can do or likes. In {source} it says “{other}”.
  suggestion: *either
experience-conflict:
  message:
    ja: "{name}の経験が、{source}と食い違っています。ここでは「{words}」、{source}では「{other}」です。"
    en: "What {name} has and has not done differs: here “{words}”, but in {source} “{other}”."
  suggestion: *either
misspelt-name:
  message:
    ja: 「{words}」は「{right}」の書き間違いかもしれません。
    en: “{words}” may be a misspelling of “{right}”.
  suggestion:
    ja: 「{right}」に直してください。別の人物や愛称なら、設定に加えてください。
    en: Write “{right}”. If this is someone else or a nickname, add it to the bible.

rule-broken:
  message:
    ja: 「{words}」は、{name}の決まり「{other}」に反しています。
    en: "“{words}” breaks a rule of {name}: “{other}”."
  suggestion:
    ja: 決まりに沿って書き直すか、例外である理由を示してください。
    en: Keep to the rule, or show why this is an exception.
setting-changed:
  message:
    ja: 「{words}」とありますが、{source}には「{other}」とあります。
    en: The text has “{words}”, but in {source} it says “{other}”.
  suggestion:
    ja: どちらかに揃えてください。別のものを指しているなら、それが分かるように書いてください。
    en: Make the two agree or, if this is a different one, make that clear.
said-not-to-exist:
  message:
    ja: ないはずの{name}が出てきます。{source}には「{other}」とあります。
    en: There should be no {name} here. In {source} it says “{other}”.
  suggestion: *either

date-out-of-order:
  message:
    ja: この話の日付（{date}）が、第{number}話（{then}）より前になっています。
    en: This episode is dated {date}, before episode {number} ({then}).
  suggestion:
    ja: "日付を直してください。回想の回なら flashback: true を付けてください。"
    en: "Correct the date or, if this is a flashback, mark it with flashback: true."
elapsed-days:
  message:
    ja: 「{words}」とありますが、日付の上では{source}から{days}日です。
    en: The text has “{words}”, but by the dates the days since {source} come to {days}.
  suggestion: &date
    ja: 本文か、話の日付（story_date）を直してください。
    en: Correct the text, or the episode's story_date.
wrong-weekday:
  message:
    ja: 「{words}」とありますが、日付（{other}）から数えると{weekday}です。
    en: The text has “{words}”, but counting from {other} it is a {weekday}.
  suggestion:
    ja: "曜日か日付を直してください。架空の暦なら、スタイルガイドに calendar: fictional と書いてください。"
    en: "Correct the weekday or the date. For an invented calendar, put calendar: fictional in the style guide."
wrong-date:
  message:
    ja: 「{words}」は、この話の日付（{other}）と合いません。
    en: “{words}” does not fit this episode's date ({other}).
  suggestion: *date
out-of-season:
  message:
    ja: 「{words}」は、{month}月の場面には季節外れです。
    en: “{words}” is out of season in month {month}.
  suggestion:
    ja: 季節に合う描写に変えるか、季節外れであることを本文で触れてください。
    en: Describe what the season would bring, or have the text remark on it.
time-of-day:
  message:
    ja: 「{words}」とありますが、同じ場面のすぐ前には「{other}」とあります。
    en: The text has “{words}”, but just before in the same scene “{other}”.
  suggestion:
    ja: 時間帯を揃えるか、時間が経ったことを書いてください。
    en: Keep to one time of day, or show the time passing.
event-moved:
  message:
    ja: 「{words}」は、{source}の「{other}」と時期が合いません。
    en: “{words}” puts this at another time than “{other}” in {source}.
  suggestion:
    ja: 同じ出来事なら、年数や日数を揃えてください。
    en: If they are the same event, make the years or days agree.
events-out-of-order:
  message:
    ja: 「{words}」は、{source}と順序が逆です。{source}では「{other}」のほうが先です。
    en: “{words}” reverses the order of events. In {source}, “{other}” comes first.
  suggestion:
    ja: 起きた順に合わせて書き直してください。
    en: Put the two in the order in which they happened.
age-does-not-add-up:
  message:
    ja: "{years}年前に「{words}」だと、{name}の今の年齢（{other}）と計算が合いません。"
    en: “{words}” {years} years ago does not add up to {name}'s age now ({other}).
  suggestion:
    ja: 当時の年齢か、年数を直してください。
    en: Correct the age at the time, or the number of years.

dead-acts:
  message:
    ja: "{source}ではすでに亡くなっている{name}が、この場面に登場しています。"
    en: "{name} takes part in this scene, but according to {source} is dead."
  suggestion: &recall
    ja: 別の人物に替えるか、回想だと分かるように書いてください。
    en: Give the part to someone else, or make it clear that this is a memory.
absent-acts:
  message:
    ja: この話では不在のはずの{name}が、この場面に登場しています。
    en: "{name} takes part in this scene, but is absent in this episode."
  suggestion: *recall
beyond-phase:
  message:
    ja: この話の時点で、{name}に「{ability}」はできないはずです。
    en: At this point {name} is not capable of “{ability}”.
  suggestion:
    ja: 別の手段に替えるか、フェーズの範囲を見直してください。
    en: Have it done another way, or move the phase's bounds.
standing-denied:
  message:
    ja: 「{words}」とありますが、この話の時点で{name}はすでに{standing}です。
    en: The text has “{words}”, but by this episode {name} is already {standing}.
  suggestion:
    ja: 本文を今の立場に合わせるか、フェーズの範囲を見直してください。
    en: Bring the text into line, or move the phase's bounds.
injured-limb:
  message:
    ja: "{name}は怪我をしているはずですが、「{words}」とあります。{source}には「{other}」とあります。"
    en: "{name} should still be injured, but the text has “{words}”. In {source} it says “{other}”."
  suggestion:
    ja: 怪我に合う動きに変えるか、治ったことを書いてください。
    en: Allow for the injury, or say that it has healed.
lost-thing-used:
  message:
    ja: "{name}の{thing}はもう手元にないはずですが、「{words}」とあります。{source}には「{other}」とあります。"
    en: "{name} should no longer have the {thing}, but the text has “{words}”. In {source} it says “{other}”."
  suggestion:
    ja: 削るか、どうやって手に入れ直したのかを書いてください。
    en: Cut it, or tell how they came by one again.
already-over:
  message:
    ja: 「{words}」とありますが、もう済んでいるはずです。{source}には「{other}」とあります。
    en: The text has “{words}”, but that should be over by now. In {source} it says “{other}”.
  suggestion: *either
ruin-in-use:
  message:
    ja: すでに失われた{name}が、元のまま残っているように書かれています。
    en: "{name} has been destroyed, but is written of as if it still stood."
  suggestion:
    ja: 跡地として描くか、回想だと分かるように書いてください。
    en: Describe its ruins, or make it clear that this is a memory.
