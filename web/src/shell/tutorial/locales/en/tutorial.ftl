tutorial-about = You play as in an ordinary game, but a step at a time. A chapter takes a few minutes, and you can leave it and come back.
tutorial-start = Start learning
tutorial-continue = Continue
tutorial-chapters = Chapters
tutorial-finished = Finished
tutorial-begun = begun
tutorial-restart = Start this chapter again
tutorial-all-done = You know enough to play
tutorial-lost = The tutorial did not load

tutorial-step = Step { $step } of { $steps }
tutorial-next = Next
tutorial-back = Previous step
tutorial-next-chapter = Next chapter
tutorial-finish = Finish
tutorial-show = Show me
tutorial-wrong = That is fine in a real game, but this lesson needs another move, so it is taken back.
tutorial-early = No move is needed yet. Read this, then press the pink button.

tutorial-first-game = Your first game
tutorial-first-game-text = Play a whole game against easy bots. Each phase is explained as it first comes up.
tutorial-play = Play a first game
tutorial-hint = Hint
tutorial-got-it = Got it
tutorial-hints-off = Turn hints off
