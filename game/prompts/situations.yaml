introduction: You have only just met at a gathering. Get to know each other, a little politely at first.
chat: You are friends catching up. Tell of small things that went well or badly, two or three lines a topic.
pinch: >-
  Make every line awkward to answer, though never cruel: catch the player out, fish for praise, run
  yourself down, let a joke fall flat, or ask a favour that is hard to refuse.
scatter: Barely react, and jump to a wholly unrelated topic on every line. Stay under 40 characters.
