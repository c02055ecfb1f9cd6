# How to do things in kibitz. "page" is the screen that the answer can open.
- key: about
  text: >-
    I am kibitz's coach. Ask me about the position on the board, a game of yours, your results and weaknesses, the rules, any chess idea, or what to do next. kibitz also plays you at your level, reviews your games, drills your mistakes, and teaches openings and endings.
- key: play
  page: play
  text: >-
    Choose Play on Home, where you set the bot's rating, your colour and the clock. Or run `kibitz play --color black --clock 10+5`. A game that you leave waits on Home, and `kibitz play --resume` goes on with it.
- key: bot
  page: play
  text: >-
    Set the bot's rating, from 600 to 2600, when you choose Play, or with `kibitz play --rating 1400`; Settings keeps your usual one. If you have never played, `kibitz learn` teaches the moves and has a gentler one. It has learnt from people's games, so it errs as a player of that rating does.
- key: serious
  page: play
  text: >-
    Choose a Serious game in Play, or run `kibitz play --serious`. It has no verdicts, hints or take-backs until it ends. For coached games, Settings can limit the verdicts to errors.
- key: moves
  text: >-
    Type a move, such as Nf3, g1f3, O-O to castle or e8q to promote, and press enter. Or click or drag a piece, or use the arrow keys and enter. To castle with the mouse, move the king two squares.
- key: takeback
  text: >-
    In a coached game, ctrl+r takes a move back and ctrl+t gives a hint. In any game, ctrl+d offers a draw and ctrl+q resigns.
- key: import
  page: import
  text: >-
    Run `kibitz import lichess NAME`, `kibitz import chesscom NAME` or `kibitz import FILE.pgn`, or press i in Games. It needs no password, and the games are then reviewed. `kibitz sync` fetches your new ones.
- key: enter
  page: enter
  text: >-
    Run `kibitz enter`, or press n in Games, and type the players and then the moves from your scoresheet. If a move is illegal or unreadable, kibitz offers the likeliest corrections.
- key: review
  page: games
  text: >-
    Choose a game in Games and press enter, or run `kibitz review` for your last one, or `kibitz review FILE.pgn`. You try the key moments again first, and then see the graph and every verdict.
- key: drill
  page: drill
  text: >-
    Choose Drill on Home, or run `kibitz drill`. Its positions come from your own mistakes and from puzzles like them, and those that you miss come back sooner. Settings, or `--minutes`, sets the length of the daily session.
- key: blindspots
  page: blindspots
  text: >-
    Blindspots are the mistakes that you make again and again, found in your reviewed games and compared with those of players at your rating. Open Blindspots, or run `kibitz blindspots`, to see and drill them.
- key: analyse
  page: analyse
  text: >-
    Open Analyse, or run `kibitz analyse`, and make moves for both sides beside the engine's lines. There ctrl+v takes a FEN or moves, ctrl+e sets up a position, and ctrl+g plays on from it against the bot.
- key: repertoire
  page: openings
  text: >-
    Open Openings, which drafts a repertoire from what you already play, shows its gaps, and adds its lines to your daily drill. `kibitz openings --draft` does the first, and `kibitz openings --repertoire FILE.pgn` loads one that you have.
- key: scout
  page: scout
  text: >-
    Run `kibitz scout lichess NAME`, `kibitz scout chesscom NAME` or `kibitz scout FILE.pgn`. It shows what that player opens with and where they go wrong, and the bot can play their openings against you.
- key: endgames
  page: endgames
  text: >-
    Open Endgames, or run `kibitz endgames`. Each topic has a short lesson, and positions to play out against the hardest defence.
- key: progress
  page: progress
  text: >-
    Open Progress, or run `kibitz progress`, for your rating, accuracy and results. `kibitz report` gives the weekly report.
- key: export
  page: games
  text: >-
    Run `kibitz export` for your games as PGN. Add `--annotated` for the coach's remarks, or `--html` for a page to send to a human coach. In Games, x exports the games that you have marked.
- key: delete
  page: games
  text: >-
    In Games, choose the game and press D. It asks first. To remove everything, delete the data folder, which `kibitz doctor` names.
- key: settings
  page: settings
  text: >-
    Open Settings from Home. It has your rating and accounts, the board's colours and pieces, centipawn scores, the coach's level and the length of the daily drill. Each change is saved at once. With a screen reader, run `kibitz --screen-reader`.
- key: flip
  text: >-
    Press ctrl+f wherever there is a board.
- key: keys
  text: >-
    Press : on any screen for a menu of everything that can be done there, or ? for all of its keys; the bottom line has the most useful. esc goes back, and ctrl+c quits.
- key: data
  text: >-
    Everything is kept on this computer, in the folder that `kibitz doctor` names, and kibitz works offline. It uses the network only to fetch what you ask for, or for a language model if you turn one on. `kibitz backup FILE` copies your data, and `kibitz restore FILE` brings it back.
- key: engine
  page: status
  text: >-
    Verdicts come from Stockfish. `kibitz setup` fetches it and the endgame tables, `--engine` names another UCI engine, and `kibitz doctor` shows which is in use.
- key: model
  page: settings
  text: >-
    kibitz needs no language model, and none is on by default. You can choose one in Settings, local or hosted, to understand more kinds of question; the chess still comes from the engine. `kibitz mcp` lets an assistant that you already have read your games.
- key: online
  may: false
  text: >-
    kibitz plays standard chess only, and only against its bot or another engine. Play people on a site or at a club, and import those games.
