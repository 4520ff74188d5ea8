# A command is a whole message, in either language whatever the channel's.
commands:
  out: ["!optout", "!聞かないで"]
  in: ["!optin", "!聞いて"]
ja:
  announcement: |-
    こんにちは、聞き役のボット「{name}」です。このチャンネルの会話を読み、すれ違いや言い合い、答えのない質問に気づいたときだけ、短く声をかけます。名前を呼ばれたときにもお返事します。
    発言は直近の{window}件を最長1日、声をかけるきっかけになった数件を1時間だけ保存します。{where}
    読まれたくない方は `!聞かないで` と送ってください。`!聞いて` で元に戻せます。
  here: 発言を外部のAIサービスに送ることはありません。
  outside: 判断のため、表示名と発言を外部のAIサービス（{host}）に送ります。
  out: わかりました。これからは、どのチャンネルでもあなたの発言を読みません。保存していた分も消しました。`!聞いて` で元に戻せます。
  in: わかりました。これからは、あなたの発言も読みます。`!聞かないで` でいつでもやめられます。
en:
  announcement: |-
    Hello, I am {name}, a bot that listens. I read this channel, and say a few words only when I notice a misunderstanding, a quarrel or a question left unanswered, or when I am called by name.
    I keep the last {window} messages for a day at most, and the few that made me speak for an hour. {where}
    Send `!optout` if you would rather I did not read yours, and `!optin` to undo it.
  here: Nothing is sent to an outside AI service.
  outside: To judge the talk, I send display names and messages to an outside AI service ({host}).
  out: Understood. I will not read your messages in any channel, and have erased those that I kept. Send `!optin` to undo this.
  in: Understood. I will read your messages from now on. Send `!optout` at any time to stop me.
