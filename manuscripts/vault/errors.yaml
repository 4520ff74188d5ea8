system: {ja: "開けません（{reason}）", en: "{reason}"}
not-text:
  ja: "{form}形式のファイルは読めません。.txt、.md、.docx のいずれかで保存してください"
  en: "a {form} file, not text; save it as .txt, .md or .docx"
encoding:
  ja: "{line}行目の文字コードを読み取れません。UTF-8で保存し直してください"
  en: "line {line}: the bytes fit no Japanese encoding; save the file as UTF-8"
too-long:
  ja: "1ファイルの上限（{limit:,}文字）を超えています"
  en: "longer than the limit of {limit:,} characters a file"
empty: {ja: "本文がありません", en: "holds no prose"}
docx:
  ja: "Word文書として開けません。壊れているか、パスワードがかかっています"
  en: "not a Word document that can be opened; it is damaged or has a password"
yaml: {ja: "{line}行目のYAMLに誤りがあります（{reason}）", en: "line {line}: bad YAML: {reason}"}
yaml-size:
  ja: "{line}行目のYAMLは入れ子や参照が多すぎます"
  en: "line {line}: the YAML is nested or repeated too much"
yaml-shape:
  ja: "YAMLは「項目名: 値」の形で書いてください"
  en: "the YAML should be a mapping of names to values"
unclosed:
  ja: "1行目で始まるフロントマターが --- で閉じられていません"
  en: "line 1: the front matter is never closed with ---"
value: {ja: "値に誤りがあります（{reason}）", en: "{reason}"}
no-episodes:
  ja: "episodes フォルダに .md、.txt、.docx の原稿が見つかりません"
  en: "no .md, .txt or .docx manuscript in an episodes folder"
several-works:
  ja: "複数の作品（{names}）が入っています。1作品ずつ読み込んでください"
  en: "holds several works ({names}); bring one at a time"
same-number:
  ja: "第{number}話が {other} と重なっています"
  en: "is episode {number}, and so is {other}"
too-many-episodes:
  ja: "1作品の上限（{limit:,}話）を超えます"
  en: "would make more than the limit of {limit:,} episodes a work"
long-path: {ja: "パスが{limit}文字を超えています", en: "its path is longer than {limit} characters"}
TOO_BIG: {ja: "展開後の大きさが上限（{megabytes} MB）を超えています", en: "more than the limit of {megabytes} MB unpacked"}
TOO_MANY: {ja: "ファイルの数が多すぎます", en: "holds too many files"}
DAMAGED: {ja: "zipが壊れています", en: "the zip is damaged"}
ENCRYPTED: {ja: "パスワード付きのzipは読めません", en: "protected by a password"}
METHOD: {ja: "この圧縮方式は読めません。通常のzipにしてください", en: "packed by an unusual method; make an ordinary zip"}
ESCAPES: {ja: "zipの外を指すパスです", en: "its path leaves the zip"}
TWICE: {ja: "同じ名前のファイルがzipに2つあります", en: "is in the zip twice"}
zip-alone:
  ja: "zipは、作品一覧から新しい作品として1つずつ読み込んでください"
  en: "a zip is imported by itself, as a new work, from the list of works"
