ja:
  line: "{}行目"
  no_text: （本文なし）
  summary: "{form}：{count:,}件の発言のうち、{spoke:,}か所で発言しました。"
  forms:
    jsonl: JSON Lines
    plain: "「名前: 本文」形式"
    line-phone: LINE（スマートフォン）
    line-desktop: LINE（パソコン）
    slack: Slack
    discord: DiscordChatExporter
  states: {active: 順調, ending: 終わりかけ, misunderstanding: すれ違い, conflict: 対立}
  remarks:
    empty: 発言が1件もありません
    not-text: "{form}形式のファイルは読めません。テキストかJSONで書き出したログを選んでください"
    encoding: 文字コードを読み取れません。UTF-8で保存し直してください
    too-big: ログの上限（{megabytes} MB）を超えています
    json: JSONとして読めません（{column}文字目）
    json-size: JSONの入れ子が深すぎるか、数値が長すぎます
    not-object: "発言は {{…}} の形で書いてください"
    missing: "{field} がありません"
    bad-field: "{field} の値が正しくありません"
    bad-time: "{field} を日時として読めません。{example} のように書いてください"
    no-name: "「名前: 本文」の形になっていません。前の発言の続きなら、行頭に空白を入れてください"
    no-messages: messages の配列がありません
    no-date: 発言より前に日付の行がありません
    stray-line: 日付の行とも発言の行とも読めません
    bad-date: "{value} という日付はありません"
    bad-clock: "{value} という時刻はありません"
    not-slack: Slackのエクスポートではありません（「チャンネル名/YYYY-MM-DD.json」が見つかりません）
    not-array: "[…] の形の配列ではありません"
    no-channel: チャンネル「{channel}」はありません。あるのは {channels} です
    no-channels: チャンネルを選べるのは、Slackのzipだけです
    too-short: このログの発言は{count:,}件です。それより前の番号を指定してください
    too-slow: 読み込みに時間がかかりすぎました。ログを分けるか、convdash listen コマンドを使ってください
    TOO_BIG: 展開後の大きさが上限（{megabytes} MB）を超えています
    TOO_MANY: zipの中のファイルが多すぎます
    DAMAGED: zipが壊れています
    ENCRYPTED: パスワード付きのzipは読めません
    METHOD: この圧縮方式は読めません。通常のzipにしてください
    ESCAPES: zipの外を指すパスです
    TWICE: 同じ名前のファイルがzipに2つあります
    cut: "{limit:,}文字を超える発言は、先頭の{limit:,}文字だけを読みました（全{count:,}件）"
    backwards: 時刻が前の発言より古い発言は、前の発言と同時刻として扱いました（全{count:,}件）
    notices: 入退室などのお知らせは読み飛ばしました（全{count:,}件）
    unsure-name: 名前と本文の区切りがはっきりしないため、「{name}」を名前とみなしました（同様の名前は全{count:,}件）
en:
  line: line {}
  no_text: (no text)
  summary: "{form}. Messages: {count:,}. Times it spoke: {spoke:,}."
  forms:
    jsonl: JSON Lines
    plain: Plain lines
    line-phone: LINE (phone)
    line-desktop: LINE (desktop)
    slack: Slack
    discord: DiscordChatExporter
  states: {active: active, ending: ending, misunderstanding: misunderstanding, conflict: conflict}
  remarks:
    empty: holds no messages
    not-text: a {form} file, not a chat log; export the chat as text or JSON
    encoding: the bytes fit no Japanese encoding; save the file as UTF-8
    too-big: larger than the limit of {megabytes} MB a log
    json: not valid JSON at column {column}
    json-size: the JSON is nested too deeply, or holds too long a number
    not-object: a message should be a JSON object
    missing: "{field} is missing"
    bad-field: "{field} has the wrong kind of value"
    bad-time: "{field} is not a date and time such as {example}"
    no-name: 'not "name: text"; indent it if it continues the message above'
    no-messages: there is no array of messages
    no-date: a message comes before any date
    stray-line: neither a date nor a message
    bad-date: "{value} is not a date"
    bad-clock: "{value} is not a time of day"
    not-slack: "not a Slack export: there is no CHANNEL/YYYY-MM-DD.json in the zip"
    not-array: not a JSON array
    no-channel: there is no channel {channel}, only {channels}
    no-channels: only a Slack zip has channels to choose from
    too-short: has only {count:,} messages; begin with an earlier one
    too-slow: took too long to read; split it, or use the command convdash listen
    TOO_BIG: unpacks to more than the limit of {megabytes} MB a log
    TOO_MANY: the zip holds too many files
    DAMAGED: the zip is damaged
    ENCRYPTED: protected by a password
    METHOD: packed by an unusual method; make an ordinary zip
    ESCAPES: its path leaves the zip
    TWICE: is in the zip twice
    cut: only the first {limit:,} characters of a longer message were read ({count:,} in all)
    backwards: a message dated before the one above was given that one's time ({count:,} in all)
    notices: a notice, such as of joining or leaving, was passed over ({count:,} in all)
    unsure-name: it is unclear where the name ends, and "{name}" was taken for it ({count:,} such in all)
