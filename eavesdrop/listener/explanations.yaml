ja:
  space: ""
  comma: 、
  minutes_left: あと{}分は見守ります。
  noticed: 手がかり：{}。
  why: LLMの見立て：{}
  fallback: LLMから答えが得られなかったため、内蔵エンジンが判断しました。
  reasons:
    conflict: 言い合いが強まっているので、声をかけました。
    misunderstanding: 話が食い違ったままなので、確認を促しました。
    unanswered: 困っている人への答えが出ていないので、声をかけました。
    called: 名前を呼ばれたので、答えました。
    bot: 自分やほかのボットの発言には反応しません。
    too_few: 発言が3件になるまでは判断しません。
    call_limit: 呼びかけが続いたため、少し間を置きます。
    ending: 会話が終わりかけているので、口を挟みません。
    cooldown: さきほど発言したばかりです。
    not_due: 気になる様子はありません。LLMは会話の切れ目か、5件ごとに読みます。
    calm: 口を挟む必要はなさそうです。
    unchanged: 前に声をかけたときと同じ話で、状況も変わっていません。
    no_need: 気になる点はありますが、いまは任せたほうがよさそうです。
    nothing_new: すでに言ったことの繰り返しになるので、控えました。
    error: エラーが起きたため、発言を控えました。
    overtaken: 返事を用意している間に会話が進んだので、取りやめました。
  signs:
    hostile: とげのある言葉
    escalation: 言い返しの応酬
    confused: 戸惑いの声
    differing: 日時・場所・数の食い違い
    request: 助けを求める声
    unable: 「分からない」という返事
    stuck: まだ困っている様子
    laughter: 笑い
    repair: 謝罪や訂正
    hearsay: よそで起きた話
    solved: 解決やお礼の言葉
    farewell: 締めくくりのあいさつ
en:
  space: " "
  comma: ", "
  minutes_left: It will only listen for another {} min.
  noticed: "Signs: {}."
  why: "The LLM's view: {}"
  fallback: The LLM gave no answer, so the embedded engine decided.
  reasons:
    conflict: It spoke because a quarrel was growing.
    misunderstanding: It spoke because people were at cross purposes.
    unanswered: It spoke because a request for help had no answer.
    called: It was called by name, and answered.
    bot: It never reacts to itself or to other bots.
    too_few: It does not judge until there are three messages.
    call_limit: It has been called often, and is taking a short break.
    ending: The talk is ending, so it keeps out of it.
    cooldown: It spoke a short while ago.
    not_due: Nothing looks wrong. The LLM reads at a pause, or at every fifth message.
    calm: The talk needs no help.
    unchanged: This is the talk that it spoke into before, and nothing has changed.
    no_need: There is some trouble, but it is better left to the people for now.
    nothing_new: It would only have repeated itself.
    error: Something went wrong, so it kept quiet.
    overtaken: The talk moved on while it was writing, so it dropped its reply.
  signs:
    hostile: sharp words
    escalation: retorts from both sides
    confused: puzzlement
    differing: dates, places or amounts that differ
    request: a request for help
    unable: replies that cannot help
    stuck: someone still stuck
    laughter: laughter
    repair: an apology or a correction
    hearsay: a story from elsewhere
    solved: a solution or thanks
    farewell: goodbyes
