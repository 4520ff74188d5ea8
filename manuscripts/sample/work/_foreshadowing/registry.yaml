foreshadowing:
  - id: FS-01-fountain-pen
    title: 飴色の万年筆
    type: item_significance
    status: reinforced
    keywords: [万年筆]
    ai_visibility: {level: 2, forbidden_keywords: [形見の万年筆], allowed_expressions: [飴色の万年筆]}
    payoff: {content: 万年筆は、凪の父が死ぬ前に源造へ託したものである, planned_episode: EP-005}
    timeline:
      events:
        - {episode: EP-001, type: planted}
        - {episode: EP-002, type: reinforced}
  - id: FS-02-loquat
    title: 折れた枇杷の木
    type: plot_twist
    status: reinforced
    keywords: [枇杷の木]
    ai_visibility: {level: 2, allowed_expressions: [春にまた芽を吹く]}
    payoff: {content: 枇杷の根元には、母が埋めた婚礼の写真が眠っている, planned_episode: EP-012}
    timeline:
      events:
        - {episode: EP-001, type: planted}
        - {episode: EP-002, type: reinforced}
  - id: FS-03-locked-drawer
    title: 鍵のかかった引き出し
    type: plot_twist
    status: reinforced
    ai_visibility: {level: 1, forbidden_keywords: [遺書]}
    payoff: {content: 引き出しには、父が病室で書いた本物の最後の手紙がしまってある, planned_episode: EP-010}
    timeline:
      events:
        - {episode: EP-002, type: planted}
        - {episode: EP-003, type: reinforced}
