check-crashed:
  message:
    ja: このチェックは内部エラーで止まりました。問題がないとは確認できていません。
    en: This check stopped with an internal error, so nothing has been ruled out.
  suggestion: &again
    ja: もう一度レビューするか、ご自身で確かめてから先へ進んでください。
    en: Review again, or check it yourself before going on.
check-timed-out:
  message:
    ja: このチェックは時間内に終わりませんでした。問題がないとは確認できていません。
    en: This check ran out of time, so nothing has been ruled out.
  suggestion: *again
