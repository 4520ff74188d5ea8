# For each rule: the `label` of its measurement, the `message` at each place that it points to, the
# `suggestion` that mends it and, where doing well deserves a word, its `praise`.
brevity:
  label:
    ja: 本文の字数
    en: Characters of prose
  suggestion:
    ja: 本文が短く、まだ評価できません。場面をひとつ書き上げてから、もう一度お試しください。
    en: There is too little to judge. Finish a scene, then review it again.
immersion:
  label:
    ja: 没入感（これを除いて最も低いスコア）
    en: Immersion (the lowest score, before this is counted)
continuity:
  label:
    ja: 隣の段落と語を共有する度合い（順不同なら0）
    en: Words shared by neighbouring paragraphs (0 if shuffled)
  suggestion:
    ja: 前の段落に出た物や言葉を次の段落で受けて、話をつないでください。
    en: Let each paragraph take up a thing or a word from the one before.
  praise:
    ja: 段落から段落へ、話題が自然に受け継がれています。
    en: Each paragraph takes up the thread of the last.
sequence:
  label:
    ja: 問いと答え、初出と再出などの順序の手がかり（順不同なら0）
    en: Signs of order, such as question then answer (0 if shuffled)
  suggestion:
    ja: 人や物は紹介してから使い、台詞には相手の言葉を受けさせて、段落をつないでください。
    en: Introduce people and things before leaning on them, and let each speech take up the last.
  praise:
    ja: 段落が順を追ってつながり、迷わず読めます。
    en: Each paragraph follows from the last, so the reader is never lost.
stray-topic:
  label:
    ja: 前にも後にも出てこない話題（1,000字あたり）
    en: Topics that come from nowhere and lead nowhere (per 1,000 characters)
  message:
    ja: 「{words}」と既知のように始まりますが、前にも後にも出てきません。
    en: “{words}” is spoken of as known, but comes neither before nor after.
  suggestion:
    ja: 話題を移すときは、前の文の人や物とつないでください。筋に関わらない文は削れます。
    en: Tie each new topic to someone or something just mentioned, or cut it.
loose-thread:
  label:
    ja: 相手のない問いかけや返事（%）
    en: Questions and replies left hanging (%)
  message:
    ja: この問いかけや返事に、対応する言葉が見当たりません。
    en: This question or reply has nothing beside it to answer to.
  suggestion:
    ja: 問いと答えを近くに置くか、答えない様子を書いてください。
    en: Keep a question and its answer together, or show the silence.
  praise:
    ja: 問いと答えが噛み合い、やりとりを追いやすくなっています。
    en: Questions meet their answers, so the exchanges are easy to follow.
abrupt-transition:
  label:
    ja: 区切りのない時間や場所の移動（1,000字あたり）
    en: Jumps of time or place inside a scene (per 1,000 characters)
  message:
    ja: 「{words}」で、場面の途中から時間や場所が飛びます。
    en: “{words}” jumps to another time or place in mid-scene.
  suggestion:
    ja: 場面を絞り、移るときは区切りを入れるか、移動の理由を一文添えてください。
    en: Keep to fewer scenes, and mark each move with a break or a reason.
unprepared-turn:
  label:
    ja: 前触れのない展開（1,000字あたり）
    en: Unprepared turns (per 1,000 characters)
  message:
    ja: 「{words}」で、前触れなく話が動いています。
    en: “{words}” turns the story without preparing for it.
  suggestion:
    ja: 出来事の前に、きっかけや予兆を置いてください。
    en: Plant a cause or a warning sign before the event.
time-slip:
  label:
    ja: 断りのない時間帯の変化（1,000字あたり）
    en: Unmarked changes in the time of day (per 1,000 characters)
  message:
    ja: 時間の経過が書かれないまま、時間帯が変わっています。
    en: The time of day changes with no word of time passing.
  suggestion:
    ja: 時間が過ぎたことを示すか、時間帯をそろえてください。
    en: Show that time has passed, or keep to one time of day.
passing-name:
  label:
    ja: 一度しか出ない固有名詞（1,000字あたり）
    en: Names used only once (per 1,000 characters)
  message:
    ja: 「{words}」は一度出るだけの名前です。
    en: “{words}” is named once and never again.
  suggestion:
    ja: この場面に要る名前だけを残してください。
    en: Keep only the names that this scene needs.
change-of-heart:
  label:
    ja: 感情の急な反転（1,000字あたり）
    en: Sudden reversals of feeling (per 1,000 characters)
  message:
    ja: 直前と正反対の感情に、間を置かず変わっています。
    en: The feeling turns into its opposite at once.
  suggestion:
    ja: 気持ちが変わるきっかけと、ためらう時間を書いてください。
    en: Show what changes their mind, and let it take a moment.
long-exposition:
  label:
    ja: 説明文の割合（%）
    en: Exposition (% of the text)
  message:
    ja: 説明が{length}字続き、物語が止まっています。
    en: The story stops for {length} characters of explanation.
  suggestion:
    ja: 今必要な情報だけを残し、人物の行動や会話の中で見せてください。
    en: Keep what the reader needs now, and show it through action or talk.
  praise:
    ja: 説明で立ち止まらず、場面の中で情報を伝えています。
    en: Information arrives inside the scene, which never stops to explain.
early-exposition:
  label:
    ja: 冒頭の説明文の割合（%）
    en: Exposition in the opening (%)
  message:
    ja: 人物が動き出す前に、背景の説明が始まっています。
    en: Background comes before anyone has done anything.
  suggestion:
    ja: 人物が困っている瞬間から始め、背景は後に回してください。
    en: Open on someone in difficulty, and let the background wait.
rushed-summary:
  label:
    ja: あらすじ調のつなぎ（1,000字あたり）
    en: Connectives of summary (per 1,000 characters)
  message:
    ja: 「{words}」で出来事を並べ、先を急いでいます。
    en: “{words}” hurries on to the next item in a list of events.
  suggestion:
    ja: いちばん大事な出来事をひとつ選び、場面として書いてください。
    en: Choose the event that matters most, and write it as a scene.
sentence-rhythm:
  label:
    ja: 文の長さのばらつき（変動係数）
    en: Spread of sentence lengths (coefficient of variation)
  message:
    ja: 同じくらいの長さの文が並んでいます。この二文はつなげられます。
    en: The sentences are much of a length. These two could be one.
  suggestion:
    ja: 文の長さがそろいすぎています。山場は短く切り、静かな所は長くつないでください。
    en: The sentences are all of a length. Cut them short at a crisis, and let them run when it is calm.
  praise:
    ja: 長い文と短い文が交じり、緩急があります。
    en: Long and short sentences alternate, which gives the prose a pulse.
long-paragraph:
  label:
    ja: 400字を超える段落の割合（%）
    en: Paragraphs over 400 characters (% of the text)
  message:
    ja: この段落は{length}字、改行なしで続きます。
    en: This paragraph runs for {length} characters.
  suggestion:
    ja: 話題や動作が変わる所で改行してください。
    en: Break it where the subject or the action changes.
scene-balance:
  label:
    ja: 短すぎる場面の割合（%）
    en: Scenes that are too slight (%)
  message:
    ja: この場面は{length}字で終わり、読者が入り込めません。
    en: This scene ends after {length} characters, before a reader can enter it.
  suggestion:
    ja: 前後の場面とまとめるか、ふくらませてください。
    en: Merge it with a neighbour, or give it room.
  praise:
    ja: 場面の長さのバランスが取れています。
    en: The scenes are well balanced in length.
tension-range:
  label:
    ja: 緊張の高低差
    en: Range of tension
  suggestion:
    ja: 張りつめる所と息をつく所の差をつけてください。
    en: Widen the gap between the tense moments and the calm ones.
  praise:
    ja: 緊張と弛緩の波があります。
    en: Tension rises and relaxes.
events:
  label:
    ja: 動きや会話のある文（%）
    en: Sentences of action or speech (%)
  suggestion:
    ja: 様子の描写が続いています。人物に何かをさせてください。
    en: The text describes and nothing happens. Have someone do something.
vocabulary:
  label:
    ja: 語彙の多様さ（内容語100語あたりの異なり語数）
    en: Lexical diversity (different words in 100 content words)
  message:
    ja: 「{word}」が{count}回出てきます。
    en: “{word}” comes {count} times.
  suggestion:
    ja: 同じ語が何度も出てきます。言わなくても分かる語を省き、残りを具体的にしてください。
    en: The same words keep returning. Leave out what is understood, and make the rest specific.
  praise:
    ja: 語彙が豊かです。
    en: The vocabulary is rich.
same-ending:
  label:
    ja: 直前と同じ文末（%）
    en: Sentences that end like the last (%)
  message:
    ja: 「〜{ending}」の文末が{count}文続いています。
    en: '{count} sentences in a row end in “{ending}”.'
  suggestion:
    ja: 現在形や体言止めを交ぜるか、二つの文をつないでください。
    en: Mix in the present tense or a noun ending, or join two of them.
  praise:
    ja: 文末に変化があり、単調になりません。
    en: Sentence endings vary, so the narration never drones.
sentence-shapes:
  label:
    ja: 最も多い文型の割合（%）
    en: Share of the commonest sentence shape (%)
  suggestion:
    ja: 同じ形の文ばかりです。現在形、問いかけ、体言止めを少し交ぜてください。
    en: Nearly every sentence has one shape. Mix in the present tense, a question or a fragment.
repeated-subject:
  label:
    ja: 人物の主語で始まる文（%）
    en: Sentences that open with a person (%)
  message:
    ja: 直前の文と同じ主語「{words}」で始まっています。
    en: This opens with “{words}”, as the last sentence did.
  suggestion:
    ja: 誰のことか分かる主語は省いてください。
    en: Leave out a subject that is already clear.
repeated-word:
  label:
    ja: 近くで繰り返される語（1,000字あたり）
    en: Words repeated nearby (per 1,000 characters)
  message:
    ja: 「{words}」が短い間に三度以上出てきます。
    en: “{words}” comes a third time in a short space.
  suggestion:
    ja: 繰り返した語は、省くか、別の動作や様子に替えてください。
    en: Cut it, or show a different action or quality.
repeated-phrase:
  label:
    ja: 繰り返される言い回し（1,000字あたり）
    en: Repeated phrases (per 1,000 characters)
  message:
    ja: 「{words}」は少し前にも出た言い回しです。
    en: “{words}” was said a little earlier.
  suggestion:
    ja: 狙った反復でなければ、片方を削ってください。
    en: Unless the echo is meant, cut one of them.
long-sentence:
  label:
    ja: 90字を超える文の割合（%）
    en: Sentences over 90 characters (% of the text)
  message:
    ja: 一文が{length}字あります。
    en: This sentence has {length} characters.
  suggestion:
    ja: 意味の切れ目で、二つか三つの文に分けてください。
    en: Divide it in two or three where the sense turns.
fragment:
  label:
    ja: 言いさしや体言止めの文（%）
    en: Fragments and questions in narration (%)
  message:
    ja: 言い切らない文が続いています。
    en: Sentence after sentence is left unfinished.
  suggestion:
    ja: 効かせたい一か所を残し、ほかは述語まで書いてください。
    en: Keep the one that matters, and give the others a verb.
particle-chain:
  label:
    ja: 「の」の連続（1,000字あたり）
    en: Chains of の (per 1,000 characters)
  message:
    ja: 「の」が四つ以上つながっています。
    en: Four or more の are chained here.
  suggestion:
    ja: 要らない修飾を削るか、動詞で言い換えてください。
    en: Drop a modifier, or turn one into a verb.
stock-phrase:
  label:
    ja: 紋切り型の表現（1,000字あたり）
    en: Stock phrases (per 1,000 characters)
  message:
    ja: 「{words}」は、生成文にも多い紋切り型の表現です。
    en: “{words}” is a stock phrase, common in machine-written text.
  suggestion:
    ja: 決まり文句を、この人物、この場面にしかない物や動作に置き換えてください。
    en: Replace it with a thing or an action that belongs to this scene alone.
  praise:
    ja: 決まり文句に頼らず、自分の言葉で書かれています。
    en: The wording is your own, free of stock phrases.
piled-simile:
  label:
    ja: 直喩（1,000字あたり）
    en: Similes (per 1,000 characters)
  message:
    ja: 「{words}」を使ったたとえです。重なると効きが弱まります。
    en: “{words}” marks a simile, and similes weaken one another.
  suggestion:
    ja: いちばん効くたとえだけを残してください。
    en: Keep only the comparison that does the most.
ornate-word:
  label:
    ja: 大仰な語（1,000字あたり）
    en: Ornate words (per 1,000 characters)
  message:
    ja: 「{words}」は飾りの強い語です。
    en: “{words}” is a highly coloured word.
  suggestion:
    ja: ふだんの言葉で、見えたままを書いてください。
    en: Say what is there, in everyday words.
intensifier:
  label:
    ja: 強調語（1,000字あたり）
    en: Intensifiers (per 1,000 characters)
  message:
    ja: 「{words}」は、強めるだけで様子を伝えません。
    en: “{words}” adds force and no picture.
  suggestion:
    ja: 強調語は削るか、どれほどなのかを具体的に示してください。
    en: Cut it, or show how much.
hedge:
  label:
    ja: ぼかし表現（1,000字あたり）
    en: Hedges (per 1,000 characters)
  message:
    ja: 「{words}」で、文がぼやけています。
    en: “{words}” blurs the sentence.
  suggestion:
    ja: 迷いを書きたい所のほかは、言い切ってください。
    en: Commit to it, unless the doubt is the point.
padding:
  label:
    ja: 回りくどい言い方（1,000字あたり）
    en: Roundabout wording (per 1,000 characters)
  message:
    ja: 「{words}」は回りくどい言い方です。
    en: “{words}” takes the long way round.
  suggestion:
    ja: なくても通じる語を削ってください。
    en: Cut the words that the sentence stands without.
redundancy:
  label:
    ja: 重言（1,000字あたり）
    en: Pleonasms (per 1,000 characters)
  message:
    ja: 「{words}」には、なくてよい言葉が重なっています。
    en: “{words}” says more words than it means.
  suggestion:
    ja: 重なった言葉を、短い言い方にしてください。
    en: Use the shorter wording.
shouting:
  label:
    ja: 重ねた記号や伸ばした音（1,000字あたり）
    en: Piled marks and drawn-out sounds (per 1,000 characters)
  message:
    ja: 「{words}」と、記号や音が重なっています。
    en: “{words}” piles up marks or sounds.
  suggestion:
    ja: 勢いは記号ではなく、言葉と動作で出してください。
    en: Let words and actions carry the force.
trailing-off:
  label:
    ja: 三点リーダーとダッシュ（1,000字あたり）
    en: Ellipses and dashes (per 1,000 characters)
  message:
    ja: 「{words}」の間は、多いほど効かなくなります。
    en: The more pauses like “{words}”, the less each one does.
  suggestion:
    ja: 「……」や「――」は、本当に言葉が途切れる所だけに残してください。
    en: Keep them for where words really fail.
sound-effect:
  label:
    ja: 擬音語・擬態語（1,000字あたり）
    en: Sound effects and mimetic words (per 1,000 characters)
  message:
    ja: 「{words}」と、音や様子を擬音で済ませています。
    en: “{words}” stands in for a description.
  suggestion:
    ja: 擬音に頼らず、何がどう動いたのかを書いてください。
    en: Write what moved, and how.
vague-reference:
  label:
    ja: 指す先のあいまいな語（1,000字あたり）
    en: Vague references (per 1,000 characters)
  message:
    ja: 「{words}」が何を指すのか、読者には見えにくい所です。
    en: A reader may not see what “{words}” refers to.
  suggestion:
    ja: 人や物を名指ししてください。
    en: Name the person or the thing.
repeated-pronoun:
  label:
    ja: 「彼」「彼女」（1,000字あたり）
    en: Uses of 彼 and 彼女 (per 1,000 characters)
  message:
    ja: 「{words}」が重なると、翻訳調になります。
    en: Much use of “{words}” sounds like a translation.
  suggestion:
    ja: 「彼」「彼女」は、省くか、名前にしてください。
    en: Leave it out, or use the name.
doubled-particle:
  label:
    ja: 助詞や句読点の重複（1,000字あたり）
    en: Doubled particles and stops (per 1,000 characters)
  message:
    ja: 「{words}」と、同じ文字が重なっています。
    en: “{words}” is doubled.
  suggestion:
    ja: 重なった文字をひとつ消してください。
    en: Delete one of the doubled characters.
unmatched-bracket:
  label:
    ja: 対のない括弧（1,000字あたり）
    en: Unmatched brackets (per 1,000 characters)
  message:
    ja: この {words} には、対になる括弧がありません。
    en: This {words} has no partner.
  suggestion:
    ja: 括弧を補うか、消してください。
    en: Add the other bracket, or delete this one.
spelling-variant:
  label:
    ja: 表記ゆれ（1,000字あたり）
    en: Spelling variants (per 1,000 characters)
  message:
    ja: 「{odd}」は、ほかの所では「{usual}」と書かれています。
    en: “{odd}” is written “{usual}” elsewhere.
  suggestion:
    ja: 使い分けでなければ、表記をそろえてください。
    en: Unless the difference is meant, keep to one spelling.
dialogue:
  label:
    ja: 会話の割合（%）
    en: Dialogue (% of the text)
  suggestion:
    ja: 人物の声がほとんど聞こえません。ひと言でも話させると、人柄が伝わります。
    en: We hardly hear anyone. Even one spoken line shows who they are.
  praise:
    ja: 会話で人物が立ち上がっています。
    en: Dialogue brings the characters forward.
inner-life:
  label:
    ja: 心の声（会話以外の1,000字あたり）
    en: Signs of inner voice (per 1,000 characters outside speech)
  suggestion:
    ja: 視点人物の迷いや言い訳を、その人の言葉で地の文に入れてください。
    en: Put the viewpoint character's doubts and excuses into the narration, in their own words.
  praise:
    ja: 視点人物の心の声が、地の文から聞こえます。
    en: The narration carries the viewpoint character's own thoughts.
exchanges:
  label:
    ja: 言葉の応酬（1,000字あたり）
    en: Speeches that answer another (per 1,000 characters)
  suggestion:
    ja: 人物どうしのやりとりで、間柄を見せてください。
    en: Show how people stand with each other through an exchange.
talking-heads:
  label:
    ja: 地の文のない会話への偏り（会話の割合、%）
    en: Talk that crowds out narration (% dialogue)
  message:
    ja: 地の文のないまま、台詞が{count}回続きます。
    en: '{count} speeches follow with no narration.'
  suggestion:
    ja: しぐさや周りの様子を挟み、誰がどこで話しているかを見せてください。
    en: Add a gesture or the surroundings, so that we see who speaks and where.
explaining-dialogue:
  label:
    ja: 説明台詞の割合（%）
    en: Expository dialogue (% of the text)
  message:
    ja: 相手ではなく、読者に向けて説明している台詞です。
    en: This speech explains to the reader, not to the listener.
  suggestion:
    ja: 二人とも知っていることは言わせず、相手に求めていることを言わせてください。
    en: Leave out what both know, and let them say what they want from each other.
small-talk:
  label:
    ja: あいさつや相づちだけの台詞（%）
    en: Speeches that only greet or agree (%)
  message:
    ja: あいさつや相づちだけの台詞です。
    en: This speech only greets or agrees.
  suggestion:
    ja: 話が動かないやりとりは省き、食い違いから始めてください。
    en: Skip the talk that changes nothing, and start where they differ.
speech-tag:
  label:
    ja: 「言った」で受ける台詞（%）
    en: Speeches tagged with 言った (%)
  message:
    ja: 台詞を「{words}」で受けています。
    en: The speech is tagged with “{words}”.
  suggestion:
    ja: 話し手が分かるなら省き、要るならしぐさで示してください。
    en: Drop the tag where the speaker is clear, or use a gesture.
announced-feeling:
  label:
    ja: 感情を口に出す台詞（1,000字あたり）
    en: Feelings announced in speech (per 1,000 characters)
  message:
    ja: 「{words}」と、気持ちをそのまま口にしています。
    en: 'The speaker names the feeling outright: “{words}”.'
  suggestion:
    ja: 気持ちは言わせず、別の話をさせて、本心をにじませてください。
    en: Let them talk of something else, and the feeling show through.
stated-trait:
  label:
    ja: 性格の直接の説明（1,000字あたり）
    en: Traits merely stated (per 1,000 characters)
  message:
    ja: 「{words}」と、性格を説明しています。
    en: “{words}” labels a character.
  suggestion:
    ja: その性格が出る行動をひとつ書いてください。
    en: Show one thing that such a person would do.
guide-expression:
  label:
    ja: スタイルガイドで避ける表現（1,000字あたり）
    en: Expressions that the style guide avoids (per 1,000 characters)
  message:
    ja: 「{words}」は、スタイルガイドで避けると決めた表現です。
    en: The style guide avoids “{words}”.
  suggestion:
    ja: 避けると決めた表現を、削るか言い換えてください。
    en: Cut the avoided expression, or put it another way.
guide-pov:
  label:
    ja: スタイルガイドと違う視点（1,000字あたり）
    en: Departures from the guide's viewpoint (per 1,000 characters)
  message:
    ja: 「{name}」の内側から語っており、スタイルガイドの視点と違います。
    en: This is told from inside “{name}”, against the style guide's viewpoint.
  suggestion:
    ja: 決めた視点の人物に見えること、聞こえることで書き直してください。
    en: Rewrite it as the chosen viewpoint would see and hear it.
  praise:
    ja: 視点がスタイルガイドどおりです。
    en: The viewpoint follows the style guide.
guide-tense:
  label:
    ja: スタイルガイドと違う時制（%）
    en: Events outside the guide's tense (%)
  message:
    ja: スタイルガイドと違う時制で、出来事が続けて語られています。
    en: A run of events is told outside the style guide's tense.
  suggestion:
    ja: 出来事は、決めた時制で語ってください。
    en: Tell events in the chosen tense.
guide-register:
  label:
    ja: スタイルガイドと違う文体（%）
    en: Sentences outside the guide's register (%)
  message:
    ja: 文末が、スタイルガイドの文体（常体・敬体）と違います。
    en: This ending is not in the style guide's register.
  suggestion:
    ja: 地の文の文末を、決めた文体にそろえてください。
    en: End the narration's sentences in the chosen register.
  praise:
    ja: 文体がスタイルガイドどおりです。
    en: The register follows the style guide.
viewpoint-drift:
  label:
    ja: 場面内の視点の移動（1,000字あたり）
    en: Shifts of viewpoint within a scene (per 1,000 characters)
  message:
    ja: 場面の途中で、視点が「{before}」から「{after}」に移っています。
    en: The viewpoint moves from “{before}” to “{after}” in mid-scene.
  suggestion:
    ja: 一場面の視点はひとりに決め、ほかの人の心は表情や動作で示してください。
    en: Keep one viewpoint a scene, and show other minds from outside.
  praise:
    ja: 視点が安定しています。
    en: The viewpoint holds steady.
change-of-person:
  label:
    ja: 人称が切り替わった形跡（およその箇所数）
    en: Signs of a change of grammatical person (roughly, in mentions)
  message:
    ja: 語りの主が「{before}」から「{after}」に替わったようです。
    en: The narration seems to pass from “{before}” to “{after}”.
  suggestion:
    ja: 一人称か三人称にそろえるか、場面を区切ってください。
    en: Keep to the first or the third person, or break the scene here.
tense-drift:
  label:
    ja: 基調の時制の切り替わり（1,000字あたり）
    en: Changes of the prevailing tense (per 1,000 characters)
  message:
    ja: ここから、語りの基調の時制が変わっています。
    en: From here the story is told in another tense.
  suggestion:
    ja: 狙いがなければ、元の時制に戻してください。
    en: Unless it is meant, return to the earlier tense.
tense-flicker:
  label:
    ja: 直前と時制が違う出来事（%）
    en: Events in another tense than the last (%)
  message:
    ja: 出来事ごとに、過去形と現在形が入れ替わっています。
    en: Past and present alternate from one event to the next.
  suggestion:
    ja: 基調の時制を決め、切り替えは効かせたい所だけにしてください。
    en: Choose a prevailing tense, and leave it only for effect.
register-drift:
  label:
    ja: 常体と敬体の混在（%）
    en: Sentences in the other register (%)
  message:
    ja: この文末だけ、周りと文体（常体・敬体）が違います。
    en: This ending is in a different register from the rest of the scene.
  suggestion:
    ja: 地の文を「だ・である」か「です・ます」にそろえてください。
    en: Keep the narration either plain or polite.
mixed-diction:
  label:
    ja: 俗語と硬い語の混在（1,000字あたり）
    en: Slang mixed with stiff words (per 1,000 characters)
  message:
    ja: 「{words}」は、周りの語と硬さが合いません。
    en: “{words}” is at a different level from the words around it.
  suggestion:
    ja: 語り手が使いそうな言葉にそろえてください。
    en: Keep to words that this narrator would use.
authorial-aside:
  label:
    ja: 作者の口出し（1,000字あたり）
    en: Asides from the author (per 1,000 characters)
  message:
    ja: 「{words}」で、作者が物語の外から話しかけています。
    en: With “{words}” the author speaks from outside the story.
  suggestion:
    ja: 読者への呼びかけは、語り口として貫くのでなければ削ってください。
    en: Cut it, unless that is the narrator's manner throughout.
indentation:
  label:
    ja: 字下げの不統一（%）
    en: Departures in indentation (%)
  message:
    ja: この段落だけ、字下げがほかと違います。
    en: This paragraph is indented differently from the rest.
  suggestion:
    ja: 字下げをほかの段落にそろえてください。
    en: Indent it as the others are.
stop-before-bracket:
  label:
    ja: 閉じ括弧前の句点の不統一（%）
    en: Departures in the stop before 」 (%)
  message:
    ja: 閉じ括弧の前の句点が、ほかの台詞と違います。
    en: The other speeches treat the stop before 」 differently.
  suggestion:
    ja: 句点の有無をほかの台詞にそろえてください。
    en: Close it as the other speeches are closed.
ellipsis:
  label:
    ja: 三点リーダーの不統一（%）
    en: Departures in the ellipsis (%)
  message:
    ja: 「{words}」は、ほかの三点リーダーと形が違います。
    en: “{words}” differs from the other ellipses.
  suggestion:
    ja: 三点リーダーの形をそろえてください。
    en: Write every ellipsis the same way.
space-after-mark:
  label:
    ja: ！？の後の空白の不統一（%）
    en: Departures in the space after ！ and ？ (%)
  message:
    ja: ！や？の後の空白が、ほかの所と違います。
    en: The space after this mark differs from the rest.
  suggestion:
    ja: ！や？の後の空白をそろえてください。
    en: Space every ！ and ？ the same way.
opening-hook:
  label:
    ja: 書き出しの引き
    en: Pull of the opening
  message:
    ja: 書き出しに、先を読ませる引っかかりが見当たりません。
    en: The opening gives the reader little to wonder about.
  suggestion:
    ja: 困りごと、違和感、台詞のどれかから始めてみてください。
    en: Try opening on a difficulty, an oddity or a spoken line.
  praise:
    ja: 書き出しで読者をつかんでいます。
    en: The opening catches the reader.
closing-hook:
  label:
    ja: 結びの引き
    en: Pull of the ending
  message:
    ja: 結びに、次へ向かわせる引きが見当たりません。
    en: The ending gives little reason to go on.
  suggestion:
    ja: 答えの出ていない問いか、新しい事実で終えてみてください。
    en: Try ending on an open question or a new fact.
  praise:
    ja: 続きが気になる終わり方です。
    en: The ending makes a reader want the next page.
tidy-ending:
  label:
    ja: 結びのまとめの言葉
    en: Words of summing up at the end
  message:
    ja: 最後に話をまとめてしまい、余韻が残りません。
    en: The ending sums up, and leaves nothing to linger.
  suggestion:
    ja: まとめや教訓を削り、その手前の動作や台詞で終えてください。
    en: Cut the summary or the moral, and end on the action or line before it.
open-questions:
  label:
    ja: 謎や問い（1,000字あたり）
    en: Questions and mysteries (per 1,000 characters)
  suggestion:
    ja: 読者が答えを知りたくなることを、ひとつ伏せておいてください。
    en: Hold back one thing that the reader will want to know.
  praise:
    ja: 謎や問いが、読者を先へ引っぱります。
    en: Open questions draw the reader on.
stakes:
  label:
    ja: 望みと障害を示す語（1,000字あたり）
    en: Words of wanting and being thwarted (per 1,000 characters)
  suggestion:
    ja: 人物が何を望み、何がそれを阻み、失敗すると何を失うのかを示してください。
    en: Show what someone wants, what stands in the way, and what failure would cost.
  praise:
    ja: 人物の望みと、それを阻むものが伝わります。
    en: It is clear that something is wanted, and that it will not come easily.
friction:
  label:
    ja: 望み、障害、謎、危険、迷いを示す語（1,000字あたり）
    en: Words of wanting, trouble, mystery, danger or doubt (per 1,000 characters)
  suggestion:
    ja: 何も引っかからずに話が進んでいます。人物を困らせるか、迷わせてください。
    en: Nothing resists. Give someone a difficulty or a doubt.
tension-peak:
  label:
    ja: 緊張の最大値
    en: Peak of tension
  suggestion:
    ja: いちばんの山場を決め、そこへ向けて追い込んでください。
    en: Choose a climax, and build the pressure towards it.
uneventful:
  label:
    ja: 何事もなさを示す語（1,000字あたり）
    en: Words that say nothing happened (per 1,000 characters)
  message:
    ja: 「{words}」で、山も谷もなく過ぎています。
    en: With “{words}” things go by without resistance.
  suggestion:
    ja: うまくいかないことを、ひとつ起こしてください。
    en: Let one thing go wrong.
told-feeling:
  label:
    ja: 名指しされた感情（1,000字あたり）
    en: Feelings merely stated (per 1,000 characters)
  message:
    ja: 「{words}」と、感情を名指ししています。
    en: “{words}” names the feeling.
  suggestion:
    ja: 感情は名指しせず、手の動き、目に入る物、言いそびれた言葉で伝えてください。
    en: Show it in what the hands do, what the eye lands on, or what goes unsaid.
shown-feeling:
  label:
    ja: 体やしぐさの描写（地の文1,000字あたり）
    en: Body and gesture (per 1,000 characters of narration)
  suggestion:
    ja: 気持ちが動く瞬間の、体の反応やしぐさを書いてください。
    en: Write what the body does at the moment a feeling moves.
  praise:
    ja: 感情を、しぐさや体の反応で見せています。
    en: Feelings are shown through gesture and the body.
sensory-detail:
  label:
    ja: 五感の描写（1,000字あたり）
    en: Details of the senses (per 1,000 characters)
  suggestion:
    ja: 音、匂い、手触りを、場面にひとつずつ足してください。
    en: Give each scene a sound, a smell or a texture.
  praise:
    ja: 五感に訴える描写で、場面が鮮明です。
    en: Details of the senses make the scene vivid.
arc-of-feeling:
  label:
    ja: 明暗の振れ幅
    en: Range of mood
  suggestion:
    ja: 始めと終わりで、人物の気持ちが違う所に着くようにしてください。
    en: Let the character end in a different mood from the one they began in.
  praise:
    ja: 感情に起伏があります。
    en: The mood rises and falls.
catharsis:
  label:
    ja: 終盤の感情の動き
    en: Release in the last third
  suggestion:
    ja: ためてきた感情が動く瞬間を、終盤に置いてください。
    en: Near the end, give the feeling that has built up a moment to break.
abstraction:
  label:
    ja: 抽象語（1,000字あたり）
    en: Abstract words (per 1,000 characters)
  message:
    ja: 「{words}」は抽象的で、場面が見えません。
    en: “{words}” is an idea, with no scene to see.
  suggestion:
    ja: 考えを述べる代わりに、そう考えるに至った出来事を書いてください。
    en: In place of the idea, write the event that led to it.
