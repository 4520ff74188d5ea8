label:
  coherence: {ja: 一貫性, en: Coherence}
  pacing: {ja: テンポ, en: Pacing}
  prose: {ja: 文章, en: Prose}
  character: {ja: 人物, en: Character}
  style: {ja: 文体, en: Style}
  excitement: {ja: 期待感, en: Excitement}
  resonance: {ja: 共感, en: Resonance}
  overall: {ja: 総合, en: Overall}
  world: {ja: 世界観, en: World}
  timeline: {ja: 時系列, en: Timeline}
  foreshadowing: {ja: 伏線, en: Foreshadowing}
  phase: {ja: フェーズ, en: Phase}
  leakage: {ja: ネタバレ, en: Leaks}
  quality: {ja: 品質, en: Quality}
  consistency: {ja: 整合性, en: Consistency}
  critical: {ja: 要改稿, en: Critical}
  warning: {ja: 注意, en: Warning}
  good: {ja: 良好, en: Good}
  excellent: {ja: 優秀, en: Excellent}
  info: {ja: 参考, en: Note}
  error: {ja: 要修正, en: Error}
  pass: {ja: 問題なし, en: Pass}
  skipped: {ja: 照合先なし, en: Skipped}
  failed: {ja: 実行失敗, en: Failed}
  approved: {ja: 問題なし, en: Approved}
  rejected: {ja: 差し戻し, en: Rejected}
  high: {ja: 高, en: High}
  medium: {ja: 中, en: Medium}
  low: {ja: 低, en: Low}
  embedded: {ja: 内蔵エンジン, en: Embedded engine}
  llm: {ja: LLM, en: LLM}
  estimate: {ja: 推定, en: estimate}
  minimum: {ja: 基準, en: Minimum}
  score: {ja: スコア, en: Score}
  findings: {ja: 指摘, en: Findings}
  strengths: {ja: よいところ, en: Strengths}
  recommendations: {ja: 改善の提案, en: Recommendations}
  measurements: {ja: 測定値, en: Measurements}
  before: {ja: 現状, en: Before}
  after: {ja: 改善案, en: After}
  passed: {ja: 合格, en: Passed}
  not-passed: {ja: 不合格, en: Not passed}
place:
  episode: {ja: "第{number}話", en: "Episode {number}"}
  paragraph: {ja: "第{number}段落", en: "Paragraph {number}"}
  length: {ja: "{count:,}字", en: "{count:,} characters"}
  reference: {ja: "照合先（{place}）", en: "Against ({place})"}
recommendation:
  leak:
    ja: まだ明かさないはずの秘密が漏れているおそれがあります。先にネタバレの指摘を確かめてください。
    en: A secret may be told before its time. See to the leaks first.
  contradiction:
    ja: 設定やこれまでの話と食い違う箇所があります（{names}）。直してから仕上げましょう。
    en: Something contradicts the bible or an earlier episode ({names}). Mend that before you finish.
  revise:
    ja: 基準に届かないスコアがあります（{names}）。優先度の高い提案から推敲してみてください。
    en: Some scores are under their minimum ({names}). Revise, starting from the top recommendation.
  unchecked:
    ja: 実行できなかったチェックがあります（{names}）。もう一度レビューしてください。
    en: Some checks could not run ({names}). Review again.
  touch-up:
    ja: あと少しで完成です。残る{count}件の指摘に目を通してください。
    en: "Nearly finished. Findings left to look over: {count}."
  ready:
    ja: 基準をすべて満たしています。このまま完成にできます。
    en: Every minimum is met. This is ready as it stands.
fallback:
  notice:
    ja: LLMの結果を使えなかったため（{why}）、{names}は内蔵エンジンだけで判定しました。
    en: "The LLM gave nothing usable ({why}), so the embedded engine alone judged: {names}."
  late: {ja: 時間切れ, en: it took too long}
  error: {ja: 接続エラー, en: the call failed}
  invalid: {ja: 回答を読み取れません, en: its answer could not be read}
  resting: {ja: 失敗が続いたため休止中, en: it is resting after repeated failures}
  capped: {ja: 本日の利用上限に到達, en: today's tokens are spent}
