payoff-before-planting:
  message:
    ja: 伏線「{title}」は、まだ張られていないのに、この話で回収されることになっています。
    en: The thread “{title}” is paid off here, before it has been planted.
  suggestion:
    ja: これより前の話に伏線を張って台帳に記録するか、回収を後ろへずらしてください。
    en: Plant it in an earlier episode and record that, or move the payoff later.
reinforced-before-planting:
  message:
    ja: 伏線「{title}」は、まだ張られていないのに、この話で補強されることになっています。
    en: The thread “{title}” is reinforced here, before it has been planted.
  suggestion:
    ja: 最初に出てくる話を「設置」として記録してください。
    en: Record its first appearance as the planting.
illegal-move:
  message:
    ja: 伏線「{title}」は第{since}話で「{before}」になっているため、この話で「{after}」にはできません。
    en: The thread “{title}” was {before} in episode {since}, so it cannot be {after} here.
  suggestion:
    ja: 台帳の記録を見直してください。回収した伏線はそこで終わりです。破棄した伏線は、登録し直すと使えます。
    en: Correct the registry. A payoff is final, and an abandoned thread must be registered again first.
payoff-overdue:
  message:
    ja: 伏線「{title}」は第{planned}話で回収する予定でしたが、まだ回収されていません。
    en: The thread “{title}” was to be paid off in episode {planned}, and is still open.
  suggestion:
    ja: 回収するか、予定の話数を改めるか、破棄として記録してください。
    en: Pay it off, plan it for a later episode, or record it as abandoned.
payoff-near:
  message:
    ja: 伏線「{title}」は、第{planned}話で回収する予定です。
    en: The thread “{title}” is due to be paid off in episode {planned}.
  suggestion:
    ja: 回収のときに、読者が思い出せるようにしておきましょう。
    en: See that the reader will remember it by then.
payoff-near-unplanted:
  message:
    ja: 伏線「{title}」は第{planned}話で回収する予定ですが、まだ張られていません。
    en: The thread “{title}” is due to be paid off in episode {planned}, and has yet to be planted.
  suggestion:
    ja: 回収より前に、一度は本文に出しておきましょう。
    en: Let it appear at least once before its payoff.
long-silence:
  message:
    ja: 伏線「{title}」は、第{last}話を最後に{silent}話のあいだ出てきていません。
    en: The thread “{title}” has not appeared for {silent} episodes, since episode {last}.
  suggestion:
    ja: 読者が忘れないうちに、さりげなく触れてください。
    en: Touch on it in passing, before the reader forgets.
not-in-episode:
  message:
    ja: 伏線「{title}」はこの話で「{status}」と記録されていますが、本文に「{words}」が見当たりません。
    en: The thread “{title}” is recorded as {status} here, but the prose has no 「{words}」.
  suggestion:
    ja: 本文に書き足すか、記録の話数を直してください。別の言葉で書いてあるなら、それをキーワードに加えてください。
    en: Write it in, or correct the episode in the registry. If it is there in other words, add them as a keyword.
shown-before-planting:
  message:
    ja: 伏線「{title}」は第{episode}話で張ることになっていますが、この話にもう出てきます。
    en: The thread “{title}” appears here, but is not planted until episode {episode}.
  suggestion:
    ja: ここでは出さずにおくか、この話を「設置」として記録してください。
    en: Leave it out here, or record this episode as the planting.
shown-after-abandoning:
  message:
    ja: 伏線「{title}」は第{episode}話で破棄されていますが、この話に出てきます。
    en: The thread “{title}” appears here, but was abandoned in episode {episode}.
  suggestion:
    ja: 読者は回収を期待します。削るか、伏線として登録し直してください。
    en: The reader will expect a payoff. Cut it, or register the thread again.
object-changed:
  message:
    ja: 伏線「{title}」は、前は「{before}」でしたが、ここでは「{now}」になっています。
    en: The object of the thread “{title}” was “{before}” before, and is “{now}” here.
  suggestion:
    ja: 前の描写にそろえるか、変わった理由を書いてください。
    en: Match the earlier description, or say why it has changed.
object-returned:
  message:
    ja: 伏線「{title}」の品は第{episode}話で失われたはずですが、ここに出てきます。
    en: The object of the thread “{title}” was lost in episode {episode}, yet it is here.
  suggestion:
    ja: 削るか、戻ってきたいきさつを書いてください。
    en: Cut it, or tell how it came back.
payoff-forgotten:
  message:
    ja: 伏線「{title}」は第{episode}話で回収されていますが、ここではまだ謎のままになっています。
    en: The thread “{title}” was paid off in episode {episode}, yet here it is still a mystery.
  suggestion:
    ja: 削るか、この人物だけが知らないのだと分かるように書いてください。
    en: Cut it, or make clear that only this character has yet to learn it.
status:
  registered: {ja: 登録, en: registered}
  planted: {ja: 設置, en: planted}
  reinforced: {ja: 補強, en: reinforced}
  revealed: {ja: 回収, en: paid off}
  abandoned: {ja: 破棄, en: abandoned}
