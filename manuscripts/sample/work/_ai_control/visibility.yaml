global_forbidden_keywords: []
characters:
  灰谷 源造:
    secrets:
      - id: SEC-001
        content: 父からの手紙は、源造が代筆している
        visibility: 2
        importance: critical
        forbidden_keywords: [代筆]
        allowed_expressions: [そのはずだった]
        reveal_episode: 5
  汐見 凪:
    secrets:
      - id: SEC-002
        content: 凪の父は、三年前に本土の病院で亡くなっている
        visibility: 0
        importance: critical
        forbidden_keywords: [父の死, 父の墓]
        reveal_episode: 5
