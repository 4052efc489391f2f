openapi: 3.1.0
info:
  title: Minesweeper
  version: 1.0.0
  summary: An exact Minesweeper engine.
  description: |
    Under `/games` the server holds the board and keeps its mines from the player. On every other route the client holds
    it, and the answer is a function of the request.

    - A cell is `[row, col]`, counted from 0 at the top left. Lists of cells in replies are in row-major order.
    - The body decides how it is read, not `Content-Type`. A body that starts with one `{` is JSON; any other is
      the route's text format. Send files with `curl --data-binary "@file"`, since `-d` drops their line ends.
    - A body is at most 16 MiB of UTF-8, or of UTF-16 with a byte-order mark, with any line ends. Text may also have
      blank lines, odd spaces, full-width digits and punctuation, a title above the case, comments, and its output
      below. A text is answered only if it has one reading.
    - The schemas show the plain spellings. The service also takes words in any case, whole numbers in quotes, rows with
      one blank between cells, and `#` for a hidden cell.
    - `3.0` is the whole number 3. An unknown, duplicate, missing or `null` field is an error that names it. An optional
      field that is `null` counts as left out.
    - Every error is an RFC 9457 problem with a stable `code`. An unknown path gets 404 `not_found`, and a request with
      over 256 headers 431 `too_many_headers`.
    - Every reply has an `X-Request-Id`, and large ones are gzipped if the client asks.
servers:
  - url: .
security: []
tags:
  - name: Play
    description: The rules of the game and of the three judge problems.
  - name: Solve
    description: What follows from what a player sees.
  - name: Games
    description: Games whose mines and clock stay on the server.
  - name: Service
    description: For operators and browsers.

paths:
  /reveal:
    post:
      operationId: reveal
      tags: [Play]
      summary: Play the first click on a field
      description: |
        This is problem 3316, "Mine sweeping", of the HDU online judge. An opened cell shows how many of its eight neighbours are mines, and a `0` opens all
        eight in turn.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RevealRequest"}
            examples:
              flood:
                summary: A click that clears the field
                value: {board: [OOO, OOO, OOX], click: [0, 0]}
              mine:
                summary: A click on a mine
                value: {board: [OX], click: [0, 1]}
          text/plain:
            schema:
              type: string
              description: Any number of cases. Each is `N` (1 to 1000), then N lines of N letters, then `row col`.
            examples:
              flood:
                summary: A click that clears the field
                value: |
                  3
                  OOO
                  OOO
                  OOX
                  0 0
              mine:
                summary: A click on a mine
                value: |
                  2
                  OX
                  OO
                  0 1
      responses:
        "200":
          description: The field after the click, as JSON for JSON and as text for text.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Revealed"}
              examples:
                flood:
                  value: {status: won, opened: 8, board: ["000", "011", "01."]}
                mine:
                  value: {status: lost, opened: 0, board: [".."], message: "it is a beiju!"}
            text/plain:
              schema:
                type: string
                description: For each case, its rows or the line `it is a beiju!`, and then a blank line.
              examples:
                flood:
                  value: "000\n011\n01.\n\n"
                mine:
                  value: "it is a beiju!\n\n"
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /risk:
    post:
      operationId: risk
      tags: [Play]
      summary: Count the mines that hit each cell
      description: |
        This is a counting puzzle, not a game's mine probabilities; for those, use `/analyze`. It is problem k554,
        "Landmines are Dangerous", of the online judge ZeroJudge. A `1` hits its own cell and the four beside it. A `2` hits its whole
        row and column, and its own cell once. The count has no cap.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RiskRequest"}
            examples:
              both:
                summary: A mine of each type
                value: {board: [[0, 1, 0], [0, 0, 2]]}
          text/plain:
            schema:
              type: string
              description: |
                `N M` (1 to 1000 each), then N×M cells split by blanks, commas or semicolons, either all on one line or
                one row a line.
            examples:
              both:
                summary: A mine of each type
                value: |
                  2 3
                  0 1 0
                  0 0 2
      responses:
        "200":
          description: The risks, as JSON for JSON and as text for text.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RiskMap"}
              examples:
                both:
                  value: {risk: [[1, 1, 2], [1, 2, 1]], max: 2}
            text/plain:
              schema:
                type: string
                description: A row a line, with single spaces between the risks.
              examples:
                both:
                  value: "1 1 2\n1 2 1\n"
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /update-board:
    post:
      operationId: updateBoard
      tags: [Play]
      summary: Play a click or a list of moves
      description: |
        This is LeetCode's problem 529, "Minesweeper", with flags and chords. Opening `M` gives `X`. Opening `E` gives its count, or gives
        `B` and opens the `E` cells around it. The flood spreads only through cells that it opens.

        Open cells are taken as given, even where real play could not reach them. A board that holds an `X` is lost, and
        nothing changes it. Opening an `M` always loses, even with no `E` left.

        Every move is validated before any is played. Play stops after the first move that leaves the game won or lost.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UpdateRequest"}
            examples:
              click:
                summary: A click
                value: {board: [EEE, EEM], click: [0, 0]}
              moves:
                summary: A flag, then a chord
                value:
                  board: [MEE, E1E, EEE]
                  flags: []
                  moves:
                    - {action: flag, cell: [0, 0]}
                    - {action: chord, cell: [1, 1]}
          text/plain:
            schema:
              type: string
              description: |
                One case from the problem's page or console, or as source code declares it: the matrix and the
                click. Labels and quotes are optional.
            examples:
              click:
                summary: A click, as the problem's page prints it
                value: 'Input: board = [["E","E","E"],["E","E","M"]], click = [0,0]'
              moves:
                summary: Text has no moves, so a click, as Java declares it
                value: |
                  char[][] board = {{'M','E'},{'E','E'}};
                  int[] click = {1, 1};
      responses:
        "200":
          description: The game after the moves, as JSON for JSON and as text for text.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples:
                click:
                  value: {status: playing, opened: 4, mines: 1, flags: [], board: [[B, "1", E], [B, "1", M]]}
                moves:
                  value: {status: won, opened: 7, mines: 1, flags: [[0, 0]], board: [[M, "1", B], ["1", "1", B], [B, B, B]]}
            text/plain:
              schema:
                type: string
                description: The matrix as compact JSON, and a newline.
              examples:
                click:
                  value: |
                    [["B","1","E"],["B","1","M"]]
                moves:
                  value: |
                    [["M","E"],["E","1"]]
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /generate:
    post:
      operationId: generate
      tags: [Play]
      summary: Deal a board
      description: |
        Without `no_guess`, every allowed layout is equally likely. The same request and seed give the same board on
        every machine and in every later release. The reply shows the mines, so it suits solo games, tools and bots. To keep
        them from a player, use `/games`.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GenerateRequest"}
            examples:
              custom:
                summary: A small board that needs no guess
                value: {rows: 4, cols: 5, mines: 3, click: [0, 0], no_guess: true, seed: demo}
              preset:
                summary: A new expert game
                value: {preset: expert, click: [3, 3]}
      responses:
        "200":
          description: The new game, with its first click played.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NewGame"}
              examples:
                custom:
                  value:
                    status: playing
                    opened: 14
                    mines: 3
                    flags: []
                    board:
                      - [B, B, B, B, B]
                      - [B, "1", "1", "2", "1"]
                      - [B, "1", M, E, M]
                      - [B, "1", E, E, M]
                    seed: demo
            text/plain:
              schema: {type: string, description: "The board, with `format=text`."}
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/NotGenerated"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /analyze:
    post:
      operationId: analyze
      tags: [Solve]
      summary: Find the exact chance of a mine in every cell
      description: |
        Nothing is sampled. Certain cells are decided by logic, never by rounding. The search has a budget of about 2 s of
        one core and at most 256 MiB. It counts work, not time, so the same request always ends the same way.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody: {$ref: "#/components/requestBodies/Position"}
      responses:
        "200":
          description: The analysis, as JSON for both kinds of body.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Analysis"}
              examples:
                wrongFlag:
                  value: {probabilities: [[0, 0, 0], [0.5, 0.5, 0]], safe_cells: [[0, 2], [1, 2]], mine_cells: [], wrong_flags: [[0, 2]]}
                toss:
                  value: {probabilities: [[0, 0, 0.5], [0, 0, 0.5]], safe_cells: [], mine_cells: [], wrong_flags: []}
            text/plain:
              schema: {type: string, description: "The board, with `format=text`."}
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/NotSolved"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /hint:
    post:
      operationId: hint
      tags: [Solve]
      summary: Suggest the next move
      description: |
        If any cell is certainly safe, the moves open all such cells. Otherwise they open one guess. That guess is proved
        to be the best only if `reason` is `endgame`; elsewhere it is an estimate. A game that is over gets no moves. The same request always gets the same reply,
        and every position that `/analyze` answers gets one.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody: {$ref: "#/components/requestBodies/Position"}
      responses:
        "200":
          description: The hint, as JSON for both kinds of body.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Hint"}
              examples:
                wrongFlag:
                  value:
                    probability: 0
                    reason: safe
                    moves:
                      - {action: unflag, cell: [0, 2]}
                      - {action: open, cell: [0, 2]}
                      - {action: open, cell: [1, 2]}
                toss:
                  value: {probability: 0.5, reason: endgame, win_probability: 0.5, moves: [{action: open, cell: [0, 2]}]}
            text/plain:
              schema: {type: string, description: "The board, with `format=text`."}
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/NotSolved"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /explain:
    post:
      operationId: explain
      tags: [Solve]
      summary: Say why a cell is certain
      description: |
        Gives the steps that settle `cell` or, without one, the safe cell that is easiest to explain. A clue is an open
        number or the mine total. Each step follows from its clues and the cells that earlier steps settled; no cell is
        opened on the way. A flag on a certain mine counts as settled from the start, unless it is on `cell`.

        Every cell that `/analyze` calls certain has an explanation. No step has a clue to spare, and none can be left out.
        If steps of one clue would do, every step has one, and if steps of up to two would, none has more.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExplainRequest"}
            examples:
              wall:
                summary: Two 1s along a wall
                value: {board: ["01.", "01.", "01."], mines: 1, cell: [2, 2]}
              toss:
                summary: A coin toss, which has no explanation
                value: {board: ["01.", "01."], mines: 1}
          text/plain:
            schema: {type: string, description: "A `.mine` file, as for `/analyze`."}
            examples:
              wall:
                summary: Two 1s along a wall
                value: |
                  3x3x1
                  01H
                  01H
                  01H
              toss:
                summary: A coin toss, which has no explanation
                value: |
                  3x2x1
                  01H
                  01H
      responses:
        "200":
          description: The explanation, as JSON for both kinds of body.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Explanation"}
              examples:
                wall:
                  value:
                    steps:
                      - numbers: [[0, 1], [1, 1]]
                        uses_total: false
                        safe_cells: [[2, 2]]
                        mine_cells: []
                        kind: overlap
                        shared_cells: [[0, 2], [1, 2]]
                        pattern: 1-1
                        text: >-
                          The 1 at [0,1] needs 1 mine among [0,2] and [1,2]. The 1 at [1,1] needs 1 mine among [0,2], [1,2]
                          and [2,2]. The 1 at [0,1] and the 1 at [1,1] share [0,2] and [1,2]. The 1 at [0,1] has no other
                          cell, so the shared cells must hold 1 mine. That is all that the 1 at [1,1] needs, which leaves
                          none for its other cells. This is a 1-1 pattern. So [2,2] is safe.
                toss:
                  value: {steps: []}
            text/plain:
              schema: {type: string, description: "The board, with `format=text`."}
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/NotSolved"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /review:
    post:
      operationId: review
      tags: [Solve]
      summary: Judge the moves of a game, and measure its board
      description: |
        Each move is judged by what the player saw when it was made. A held game's `replay` is a valid request. The whole
        review has one work budget.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewRequest"}
            examples:
              toss:
                summary: A lost coin toss
                value:
                  board: [EEM, EEE]
                  moves:
                    - {action: open, cell: [0, 0]}
                    - {action: open, cell: [0, 2]}
      responses:
        "200":
          description: The review.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
              examples:
                toss:
                  value:
                    status: lost
                    bbbv: 2
                    bbbv_solved: 1
                    openings: 1
                    islands: 1
                    difficulty: guess
                    luck: 1
                    efficiency: 0.5
                    moves:
                      - {verdict: first, risk: 0}
                      - {verdict: forced_guess, risk: 0.5, best: [0, 2]}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/NotSolved"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /games:
    post:
      operationId: startGame
      tags: [Games]
      summary: Start a game that the server holds
      description: |
        Takes the fields of `/generate`, up to 256 a side, and has the mines that it would deal. The seed is never sent
        back, and one that is left out has 128 random bits.

        Without `click`, the mines are dealt when a cell is first opened. `no_guess` and `difficulty` then need no `click`,
        and the mines must fit wherever that cell is.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GenerateRequest"}
            examples:
              custom:
                summary: A small game, with its first click
                value: {rows: 4, cols: 5, mines: 3, click: [0, 0], no_guess: true, seed: demo}
              preset:
                summary: An expert game that waits for its first click
                value: {preset: expert}
      responses:
        "201":
          description: The new game.
          headers:
            Location:
              description: The game's address, relative to the request's.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/HeldGame"}
              examples:
                custom: {$ref: "#/components/examples/HeldGame"}
            text/plain:
              schema: {type: string, description: "The board, with `format=text`."}
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/NotGenerated"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/StoreUnavailable"}

  /games/{id}:
    parameters:
      - $ref: "#/components/parameters/GameId"
    get:
      operationId: getGame
      tags: [Games]
      summary: Read a game
      parameters:
        - $ref: "#/components/parameters/Format"
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/HeldGame"}
              examples:
                custom: {$ref: "#/components/examples/HeldGame"}
            text/plain:
              schema: {type: string, description: "The board, with `format=text`."}
            image/png:
              schema: {type: string, format: binary}
        "404": {$ref: "#/components/responses/GameNotFound"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/StoreUnavailable"}
    delete:
      operationId: deleteGame
      tags: [Games]
      summary: Delete a game
      responses:
        "204":
          description: The game is gone, under all three ids.
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/GameNotFound"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/StoreUnavailable"}

  /games/{id}/moves:
    parameters:
      - $ref: "#/components/parameters/GameId"
    post:
      operationId: playGame
      tags: [Games]
      summary: Play a click or a list of moves in a game
      description: |
        The moves are those of `/update-board`. A request is played whole or not at all, and one that gets its 200 is on
        disk. Requests at the same time are played one after another. Moves after the one that ends the game are not
        taken, and a game that is over never changes. A game takes at most 100,000 moves.

        If the first opened cell gets `no_board_found`, the game stays as it was. Flags may be set before that cell.
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PlayRequest"}
            examples:
              mine:
                summary: A click, which in the small example game hits a mine
                value: {click: [2, 2]}
      responses:
        "200":
          description: The game after the moves.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/HeldGame"}
              examples:
                mine:
                  value:
                    id: 7QX3VZKD2M5TLA6RJWFHYB4CNE
                    player_id: p-K4TNW2ZQ6HLBXC3MRJ5YVDAE7F
                    watch_id: w-B6HY2MQD5XWLK3CZTN7RFJAV4E
                    status: lost
                    version: 2
                    mines: 3
                    flags: []
                    board: ["00000", "01121", "01X..", "01..."]
                    milliseconds: 4210
                    expires_at: "2027-01-24T08:00:04Z"
                    replay:
                      board: [EEEEE, EEEEE, EEMEM, EEEEM]
                      moves:
                        - {action: open, cell: [0, 0], milliseconds: 0}
                        - {action: open, cell: [2, 2], milliseconds: 4210}
            text/plain:
              schema: {type: string, description: "The board, with `format=text`."}
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/MalformedBody"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/GameNotFound"}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}
        "409": {$ref: "#/components/responses/StaleVersion"}
        "413": {$ref: "#/components/responses/BodyTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/NotGenerated"}
        "499": {$ref: "#/components/responses/ClientClosed"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/StoreUnavailable"}

  /healthz:
    get:
      operationId: health
      tags: [Service]
      summary: Check that the service is up
      responses:
        "200":
          description: It is. Load never makes this fail.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: {type: string, enum: [ok]}
              example: {status: ok}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /metrics:
    get:
      operationId: metrics
      tags: [Service]
      summary: Read the Prometheus metrics
      responses:
        "200":
          description: The metrics in Prometheus's text format.
          content:
            text/plain:
              schema: {type: string}
              example: |
                minesweeper_requests_total{route="/reveal",status="200"} 42
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

  /openapi.yaml:
    get:
      operationId: specification
      tags: [Service]
      summary: Read this specification
      responses:
        "200":
          description: This document.
          content:
            application/yaml:
              schema: {type: string, format: binary}
        "405": {$ref: "#/components/responses/MethodNotAllowed"}

components:
  parameters:
    Format:
      name: format
      in: query
      description: |
        How the reply shows its board. `Accept` plays no part, and errors are always problems in JSON.

        - `json`, or leaving it out: the route's usual reply. On the three main routes that is the judge's text if the body
          was text.
        - `text`: a line of column numbers, each row after its number, an empty line, and the reply's other facts in
          words. Its wording may change.
        - `png`: the same cells as a picture of at most 4096 pixels a side.

        On `/reveal`, `text` takes up to 10,000 cases and `png` only one.
      schema: {type: string, enum: [json, text, png]}
    GameId:
      name: id
      in: path
      required: true
      description: The game's `id`, `player_id` or `watch_id`.
      schema: {type: string}

  requestBodies:
    Position:
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Position"}
          examples:
            wrongFlag:
              summary: A flag on a safe cell
              value: {board: ["11F", "..."], mines: 1}
            toss:
              summary: A coin toss
              value: {board: ["01.", "01."], mines: 1}
        text/plain:
          schema:
            type: string
            description: A JSMinesweeper `.mine` file. Its first line is `WIDTHxHEIGHTxMINES`, and the rows follow.
          examples:
            wrongFlag:
              summary: A flag on a safe cell
              value: |
                3x2x1
                11F
                HHH
            toss:
              summary: A coin toss
              value: |
                3x2x1
                01H
                01H

  schemas:
    Cell:
      description: "`[row, col]`, counted from 0 at the top left."
      type: array
      items: {type: integer, minimum: 0, maximum: 999}
      minItems: 2
      maxItems: 2

    Cells:
      type: array
      items: {$ref: "#/components/schemas/Cell"}

    Flags:
      description: Hidden cells that have a flag. A repeat counts once.
      type: [array, "null"]
      items: {$ref: "#/components/schemas/Cell"}

    Status:
      description: "`lost` if a mine is open, else `won` if every safe cell is open, else `playing`. Flags play no part."
      type: string
      enum: [playing, won, lost]

    Move:
      type: object
      additionalProperties: false
      required: [action, cell]
      properties:
        action:
          description: |
            - `open`: as a click. Neither a click nor a flood opens a flagged cell.
            - `flag`, `unflag`: sets or clears the flag of a hidden cell. Nothing on an open one.
            - `chord`: on an open cell whose number (`B` is 0) equals the flags around it, opens every unflagged hidden
              neighbour, mines too. Otherwise nothing.
          type: string
          enum: [open, flag, unflag, chord]
        cell: {$ref: "#/components/schemas/Cell"}
        milliseconds:
          description: |
            The game's clock when the move was made. A `replay` has it, except on moves that were stored by format version 1.
            Every route accepts it, but only `/review` uses it: a held game keeps its own time.
          type: integer
          format: int64
          minimum: 0

    RevealRequest:
      type: object
      additionalProperties: false
      required: [board, click]
      properties:
        board:
          description: Rows of equal length, in either case. `X` is a mine and `O` is safe.
          type: array
          minItems: 1
          maxItems: 1000
          items:
            oneOf:
              - {type: string, pattern: "^[XOxo]+$", maxLength: 1000}
              - {type: array, minItems: 1, maxItems: 1000, items: {type: string, pattern: "^[XOxo]$"}}
        click: {$ref: "#/components/schemas/Cell"}

    Revealed:
      type: object
      required: [status, opened, board]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        opened: {type: integer, minimum: 0, description: The safe cells that the click opened.}
        board:
          description: "`0` to `8` for an open cell and `.` for a hidden one. After a click on a mine, every cell is hidden."
          type: array
          items: {type: string, pattern: "^[0-8.]+$"}
        message: {type: string, description: "The judge's `it is a beiju!`, only if the click hit a mine."}

    RiskRequest:
      type: object
      additionalProperties: false
      required: [board]
      properties:
        board:
          description: Rows of equal length. `0` is empty, and `1` and `2` are the types of mine.
          type: array
          minItems: 1
          maxItems: 1000
          items:
            oneOf:
              - {type: string, pattern: "^[012]+$", maxLength: 1000}
              - type: array
                minItems: 1
                maxItems: 1000
                items:
                  oneOf:
                    - {type: integer, minimum: 0, maximum: 2}
                    - {type: string, pattern: "^[012]$"}

    RiskMap:
      type: object
      required: [risk, max]
      properties:
        risk:
          description: How many mines hit each cell.
          type: array
          items: {type: array, items: {type: integer, minimum: 0}}
        max: {type: integer, minimum: 0, description: The highest risk.}

    UpdateRequest:
      description: |
        Give either `click` or `moves`, never both. You may add them to a reply of this route or of `/generate`, and send
        that: its `status`, `opened` and `seed` are ignored. Any unknown field is an error.
      type: object
      required: [board]
      properties:
        board:
          description: |
            Rows of equal length, in either case. `M` is a hidden mine, `E` a hidden safe cell, `B` an open blank, `1` to
            `8` an open number and `X` an open mine.
          type: array
          minItems: 1
          maxItems: 1000
          items:
            oneOf:
              - {type: string, pattern: "^[MEBXmebx1-8]+$", maxLength: 1000}
              - type: array
                minItems: 1
                maxItems: 1000
                items:
                  oneOf:
                    - {type: string, pattern: "^[MEBXmebx1-8]$"}
                    - {type: integer, minimum: 1, maximum: 8}
        click:
          description: A cell to open.
          oneOf: [{$ref: "#/components/schemas/Cell"}, {type: "null"}]
        moves:
          description: Moves to play in order. An empty list changes nothing.
          type: [array, "null"]
          maxItems: 100000
          items: {$ref: "#/components/schemas/Move"}
        flags: {$ref: "#/components/schemas/Flags"}
        mines: {type: integer, minimum: 0, description: "If it is given, it must be the number of `M` and `X` cells."}

    Game:
      type: object
      required: [status, opened, mines, flags, board]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        opened: {type: integer, minimum: 0, description: The safe cells that this request opened.}
        mines: {type: integer, minimum: 0, description: The `M` and `X` cells.}
        flags: {$ref: "#/components/schemas/Cells"}
        board:
          description: Valid as it is for `/update-board` and, up to 256 a side, for `/analyze`, `/hint` and `/explain`.
          type: array
          items:
            type: array
            items: {type: string, enum: [M, E, B, X, "1", "2", "3", "4", "5", "6", "7", "8"]}

    GenerateRequest:
      description: Give either `preset`, or `rows`, `cols` and `mines`.
      type: object
      additionalProperties: false
      properties:
        preset:
          description: "`beginner` is 9×9 with 10 mines, `intermediate` 16×16 with 40, and `expert` 16 rows × 30 columns with 99."
          type: [string, "null"]
          enum: [beginner, intermediate, expert]
        rows: {type: [integer, "null"], minimum: 1, maximum: 1000, description: At most 256 with `no_guess` or `difficulty`.}
        cols: {type: [integer, "null"], minimum: 1, maximum: 1000, description: At most 256 with `no_guess` or `difficulty`.}
        mines: {type: [integer, "null"], minimum: 0, description: "If they do not fit, the error says how many do."}
        click:
          description: The first click, which is played. Without it nothing is open, and mines may be anywhere.
          oneOf: [{$ref: "#/components/schemas/Cell"}, {type: "null"}]
        first_click:
          description: "`opening` (the default) keeps mines off `click` and its neighbours, and `safe` off `click` only."
          type: [string, "null"]
          enum: [opening, safe]
        no_guess:
          description: If true, logic alone, with the mine total, clears the board from `click`, which `/generate` then requires.
          type: [boolean, "null"]
        difficulty:
          description: Implies `no_guess`, and asks for a board of exactly this difficulty, as `/review` grades it.
          type: string
          enum: [easy, medium, hard]
        min_bbbv:
          description: The lowest 3BV that the board may have, as `/review` gives it.
          type: integer
          minimum: 0
        max_bbbv:
          description: The highest 3BV that the board may have. It may not be below `min_bbbv`.
          type: integer
          minimum: 1
        seed:
          description: Text of 1 to 128 bytes. A whole number means its decimal text. Drawn at random if left out.
          oneOf:
            - {type: string, minLength: 1, maxLength: 128}
            - {type: integer}
            - {type: "null"}

    NewGame:
      allOf:
        - $ref: "#/components/schemas/Game"
        - type: object
          required: [seed]
          properties:
            seed: {type: string, description: Send it again with the same request to get the same board.}

    PlayRequest:
      description: Give either `click` or `moves`, never both.
      type: object
      additionalProperties: false
      properties:
        click: {$ref: "#/components/schemas/Cell"}
        moves:
          type: array
          maxItems: 100000
          items: {$ref: "#/components/schemas/Move"}
        version:
          description: If it is given and is not the game's, nothing is played. That makes the request safe to send again.
          type: integer
          minimum: 0

    HeldGame:
      description: While it is `playing`, nothing in it depends on the hidden mines. It is never cached.
      type: object
      required: [id, status, version, mines, flags, board, milliseconds, expires_at]
      properties:
        id:
          description: |
            The id that the game was asked with. The one from `POST /games` has 128 random bits, may play and delete the
            game, and gets its `replay`. No id can be worked out from a weaker one, and none ever changes.
          type: string
        player_id: {type: string, description: "An id that may read and play. Only in the reply to the game's own `id`."}
        watch_id: {type: string, description: "An id that may only read. In the replies to the game's own `id` and to `player_id`."}
        status: {$ref: "#/components/schemas/Status"}
        version: {type: integer, minimum: 0, description: "The moves taken so far, the first click and those with no effect included."}
        mines: {type: integer, minimum: 0}
        flags: {$ref: "#/components/schemas/Cells"}
        board:
          description: "`.` for a hidden cell, `0` to `8` for an open one, and `X` for an opened mine."
          type: array
          items: {type: string, pattern: "^[0-8.X]+$"}
        milliseconds:
          description: By the server's clock, from the first opened cell until now or the end of the game.
          type: integer
          format: int64
          minimum: 0
        expires_at: {type: string, format: date-time, description: When the game is deleted if it takes no more moves.}
        replay: {$ref: "#/components/schemas/Replay"}

    Replay:
      description: Only for the game's own `id`, once the game is over. It is a valid request for `/review` and `/update-board`.
      type: object
      required: [board, moves]
      properties:
        board:
          description: The layout, with `M` for a mine and `E` for a safe cell.
          type: array
          items: {type: string, pattern: "^[ME]+$"}
        moves:
          description: Every move that was taken. The moves of one request share a time, and the last time is the game's.
          type: array
          items: {$ref: "#/components/schemas/Move"}

    Position:
      description: You may send a game's reply as it is, and its other fields are then ignored. Any unknown field is an error.
      type: object
      required: [board, mines]
      properties:
        board:
          description: |
            What the player sees, as rows of equal length in either case. `.`, `E`, `M`, `H` and `?` are hidden; `M` is no
            different from `E`, since the solver never looks. `F` is hidden and flagged. `0` to `8` and `B` (0) are open.
            `X` is an open mine.
          type: array
          minItems: 1
          maxItems: 256
          items:
            oneOf:
              - {type: string, pattern: "^[.?EMHFBXemhfbx0-8]+$", maxLength: 256}
              - type: array
                minItems: 1
                maxItems: 256
                items:
                  oneOf:
                    - {type: string, pattern: "^[.?EMHFBXemhfbx0-8]$"}
                    - {type: integer, minimum: 0, maximum: 8}
        mines: {type: integer, minimum: 0, description: "The total, open mines included."}
        flags: {$ref: "#/components/schemas/Flags"}

    Warning:
      description: |
        Only if the position has both `.` and `?` but no `0` or `B`. Some puzzles write `.` for an open cell with no mines
        around it, and this says that it was read as hidden. Its wording may change.
      type: string

    Analysis:
      description: |
        `safe_cells` and `mine_cells` list exactly the hidden cells that are certain. Flags are not trusted, and
        `wrong_flags` lists those on `safe_cells`.
      type: object
      required: [probabilities, safe_cells, mine_cells, wrong_flags]
      properties:
        probabilities:
          description: |
            For each cell, the share of all layouts that fit the numbers and the total in which it is a mine, within 1e-9.
            It is exactly 0 or 1 only where that is certain, as for open cells.
          type: array
          items: {type: array, items: {type: number, minimum: 0, maximum: 1}}
        safe_cells: {$ref: "#/components/schemas/Cells"}
        mine_cells: {$ref: "#/components/schemas/Cells"}
        wrong_flags: {$ref: "#/components/schemas/Cells"}
        warning: {$ref: "#/components/schemas/Warning"}

    Hint:
      type: object
      required: [probability, moves]
      properties:
        probability: {type: number, minimum: 0, maximum: 1, description: The chance that the moves open a mine.}
        moves:
          description: |
            Ready to post to `/update-board`. A flagged cell is unflagged just before it is opened. If there would be more
            than that route takes, the next hint has the rest.
          type: array
          maxItems: 100000
          items: {$ref: "#/components/schemas/Move"}
        reason:
          description: |
            Only when there are moves.

            - `safe`: the cells are certainly safe.
            - `coin_toss`: this is a 50/50 that no later number can resolve, so it must be guessed sooner or later.
            - `endgame`: every guess was searched to the end of the game.
            - `look_ahead`: it is the best estimate.
          type: string
          enum: [safe, coin_toss, endgame, look_ahead]
        win_probability: {type: number, minimum: 0, maximum: 1, description: Only with `endgame`. The exact chance of winning with the best play.}
        warning: {$ref: "#/components/schemas/Warning"}

    ExplainRequest:
      allOf:
        - $ref: "#/components/schemas/Position"
        - type: object
          properties:
            cell: {$ref: "#/components/schemas/Cell"}

    Explanation:
      type: object
      required: [steps]
      properties:
        steps:
          description: Empty if the cell is not certain or, without one, if no cell is safe. The last step settles it.
          type: array
          items: {$ref: "#/components/schemas/Step"}
        warning: {$ref: "#/components/schemas/Warning"}

    Step:
      description: |
        From the open `numbers`, and the mine total if `uses_total`, it follows that `safe_cells` are safe and `mine_cells`
        are mines. The fields of its `kind` let a client draw or translate it. They leave out the cells that flags and
        earlier steps have settled.
      type: object
      required: [numbers, uses_total, safe_cells, mine_cells, text, kind]
      properties:
        numbers: {$ref: "#/components/schemas/Cells"}
        uses_total: {type: boolean}
        safe_cells: {$ref: "#/components/schemas/Cells"}
        mine_cells: {$ref: "#/components/schemas/Cells"}
        text: {type: string, description: A few short English sentences that can be checked on the board. Their wording may change.}
        kind:
          description: |
            - `single`: one number needs none of its cells, or all of them.
            - `overlap`: numbers that share cells need so many mines that their other cells are settled. `shared_cells` are
              the cells that two or more of them touch.
            - `suppose`: the opposite of the step's one cell leads, number by number, to one that cannot be met.
            - `ways`: every way to meet the numbers agrees.
            - `count`: any step that uses the mine total.
          type: string
          enum: [single, overlap, suppose, ways, count]
        routine:
          description: True on a `single` step that comes before a `count` step. There may be hundreds, so fold them into one line.
          type: boolean
        shared_cells: {$ref: "#/components/schemas/Cells"}
        pattern: {type: string, description: "For an `overlap` of two numbers: what they still need, the smaller first, such as `1-2`."}
        links:
          description: For `suppose`. Each link is what one number then forces. The last forces nothing, since its number cannot be met.
          type: array
          items: {$ref: "#/components/schemas/Link"}
        ways:
          description: For `ways`, if there are at most 20. Each is the mines of one way to meet the numbers.
          type: array
          maxItems: 20
          items: {$ref: "#/components/schemas/Cells"}

    Link:
      type: object
      required: [number, safe_cells, mine_cells]
      properties:
        number: {$ref: "#/components/schemas/Cell"}
        safe_cells: {$ref: "#/components/schemas/Cells"}
        mine_cells: {$ref: "#/components/schemas/Cells"}

    ReviewRequest:
      description: |
        A board and its moves. The service also takes a finished game's whole reply, and reads its `replay`; a typed client
        sends the `replay` itself. Any other unknown field is an error.
      type: object
      required: [board]
      properties:
        board:
          description: |
            As for `/update-board`. Open cells are the starting position. An `X`, or a number that does not match the
            mines, is an error.
          type: array
          minItems: 1
          maxItems: 256
          items:
            oneOf:
              - {type: string, pattern: "^[MEBmeb1-8]+$", maxLength: 256}
              - {type: array, minItems: 1, maxItems: 256, items: {type: string, pattern: "^[MEBmeb1-8]$"}}
        moves:
          type: array
          maxItems: 100000
          items: {$ref: "#/components/schemas/Move"}

    Review:
      type: object
      required: [status, bbbv, bbbv_solved, openings, islands, luck, moves]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        bbbv: {type: integer, minimum: 0, description: "3BV, the fewest clicks that clear the board without a chord: one for each opening, and one for each number that touches no zero."}
        bbbv_solved: {type: integer, minimum: 0, description: The part of the 3BV that is open at the end. An opening counts as solved once all of its zeros are open.}
        openings: {type: integer, minimum: 0, description: "The groups of zeros that touch, corners included."}
        islands: {type: integer, minimum: 0, description: The groups of numbers that touch no zero.}
        difficulty:
          description: |
            What clears the board from the starting position, or else from the first opened cell. It is left out if
            neither has a safe cell.

            - `easy`: steps of one clue, which is an open number or the mine total.
            - `medium`: steps of up to two clues.
            - `hard`: logic, but only with larger steps.
            - `guess`: no logic.
          type: string
          enum: [easy, medium, hard, guess]
        luck:
          description: The chance of surviving the moves that were survived, which is the product of their 1 − `risk`.
          type: number
          minimum: 0
          maximum: 1
        efficiency:
          description: "`bbbv_solved` for each move that was judged. It needs a move, and a board that starts with no cell open."
          type: number
          minimum: 0
        milliseconds: {type: integer, format: int64, minimum: 0, description: "The time of the last move that was judged, if it has one."}
        bbbv_per_second:
          description: "`bbbv_solved` for each second of that time. It needs a time above 0, and a board that starts with no cell open."
          type: number
          minimum: 0
        moves:
          description: An entry for each move, up to the one that ends the game.
          type: array
          items: {$ref: "#/components/schemas/Judgement"}

    Judgement:
      type: object
      required: [verdict, risk]
      properties:
        verdict:
          description: |
            - `first`: opened the first cell.
            - `safe`: opened cells at no risk.
            - `forced_guess`: took a risk when no cell was certainly safe. `best` is the guess that `/hint` would make or,
              if the review's budget does not reach that far, the safest cell.
            - `needless_guess`: took a risk when a cell was certainly safe. `best` is the nearest such cell.
            - `flag`: set or cleared a flag.
            - `no_effect`: changed nothing.
          type: string
          enum: [first, safe, forced_guess, needless_guess, flag, no_effect]
        risk:
          description: The exact chance, from what the player saw, that the move opens a mine. For a chord, that any of its cells is one.
          type: number
          minimum: 0
          maximum: 1
        best: {$ref: "#/components/schemas/Cell"}

    Problem:
      description: An error, as RFC 9457 describes it.
      type: object
      required: [title, status, code, detail]
      properties:
        title: {type: string, description: The name of the HTTP status.}
        status: {type: integer}
        code:
          description: Stable, for programs to act on.
          type: string
          enum:
            - malformed_body
            - not_found
            - method_not_allowed
            - body_too_large
            - unsupported_media_type
            - invalid_request
            - impossible_position
            - too_complex
            - no_board_found
            - forbidden
            - game_not_found
            - stale_version
            - store_unavailable
            - store_full
            - too_many_headers
            - client_closed
            - internal
            - overloaded
        detail: {type: string, description: "The cause and the cure, for people. Its wording may change."}
        errors:
          description: Only with `invalid_request`.
          type: array
          maxItems: 20
          items:
            type: object
            required: [pointer, detail]
            properties:
              pointer: {type: string, description: "A JSON Pointer into the request, such as `/board/1/2`. It is empty if no one field is at fault."}
              detail: {type: string}

  examples:
    HeldGame:
      value:
        id: 7QX3VZKD2M5TLA6RJWFHYB4CNE
        player_id: p-K4TNW2ZQ6HLBXC3MRJ5YVDAE7F
        watch_id: w-B6HY2MQD5XWLK3CZTN7RFJAV4E
        status: playing
        version: 1
        mines: 3
        flags: []
        board: ["00000", "01121", "01...", "01..."]
        milliseconds: 0
        expires_at: "2027-01-24T08:00:00Z"
    InvalidRequest:
      value:
        title: Unprocessable Content
        status: 422
        code: invalid_request
        detail: "/board/1: the row has 1 cell, but the first row has 2; make every row the same length"
        errors:
          - pointer: /board/1
            detail: the row has 1 cell, but the first row has 2; make every row the same length

  responses:
    MalformedBody:
      description: "`malformed_body`: the body is empty, is broken JSON, or is text that breaks its format or the side limit."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Bad Request
            status: 400
            code: malformed_body
            detail: 'line 3: row 2 of 2 should have 2 cells, but "O" has 1'
    MethodNotAllowed:
      description: "`method_not_allowed`: the path does not take this method."
      headers:
        Allow:
          description: The methods that it takes.
          required: true
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Method Not Allowed
            status: 405
            code: method_not_allowed
            detail: '"/reveal" does not take GET; use POST'
    BodyTooLarge:
      description: "`body_too_large`: the body is over 16 MiB."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Content Too Large
            status: 413
            code: body_too_large
            detail: the body is over the limit of 16 MiB; send rows as strings, or fewer cases at once
    UnsupportedMediaType:
      description: "`unsupported_media_type`: the body is multipart or compressed."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Unsupported Media Type
            status: 415
            code: unsupported_media_type
            detail: the body is a multipart upload; send the file itself, as with curl --data-binary "@file"
    InvalidRequest:
      description: "`invalid_request`: well-formed JSON that breaks a rule or a limit."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            invalid_request: {$ref: "#/components/examples/InvalidRequest"}
    NotGenerated:
      description: |
        - `invalid_request`: well-formed JSON that breaks a rule or a limit.
        - `no_board_found`: no board that needs no guess, or has the `difficulty` or the 3BV, was found. There may be none.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            invalid_request:
              value:
                title: Unprocessable Content
                status: 422
                code: invalid_request
                detail: "/mines: 17 mines do not fit; there is room for 0 to 16"
                errors:
                  - {pointer: /mines, detail: 17 mines do not fit; there is room for 0 to 16}
            no_board_found:
              value:
                title: Unprocessable Content
                status: 422
                code: no_board_found
                detail: no board that needs no guess was found, and there may be none; change the number of mines, the size or the click
    NotSolved:
      description: |
        - `invalid_request`: well-formed JSON that breaks a rule or a limit.
        - `impossible_position`: no layout fits. The detail names a cell that is part of the conflict, or the mine total.
        - `too_complex`: the work budget ran out.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            invalid_request: {$ref: "#/components/examples/InvalidRequest"}
            impossible_position:
              value:
                title: Unprocessable Content
                status: 422
                code: impossible_position
                detail: no layout fits the number at [1,1] together with the cells near it; check the digits there
            too_complex:
              value:
                title: Unprocessable Content
                status: 422
                code: too_complex
                detail: too many of the numbers depend on each other to count the layouts within the work budget; open more cells, or send a smaller position
    Forbidden:
      description: "`forbidden`: a `watch_id` cannot play, and only the game's own `id` can delete it."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Forbidden
            status: 403
            code: forbidden
            detail: this is the game's watch_id, which can only read it; play with its player_id
    GameNotFound:
      description: "`game_not_found`: there is no such game, or it expired or was deleted."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Not Found
            status: 404
            code: game_not_found
            detail: there is no game with this id; it may have expired or been deleted
    StaleVersion:
      description: "`stale_version`: the request's `version` is not the game's, and nothing was played."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: stale_version
            detail: the game is at version 2, not 1; get it again to see which moves it has
    StoreUnavailable:
      description: |
        - `store_unavailable`: the store cannot be reached or written.
        - `store_full`: there is no room for a new game or, at twice the store's limit, for a move that makes a game larger.
        - `overloaded`: there is no room for this request now.

        A move may have been played all the same, so send it again with its `version`.
      headers:
        Retry-After:
          description: The seconds to wait.
          required: true
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Service Unavailable
            status: 503
            code: store_full
            detail: the store has no room for this until other games expire or are deleted; nothing was changed
    ClientClosed:
      description: "`client_closed`: long work was stopped, because the client closed its sending side."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Client Closed Request
            status: 499
            code: client_closed
            detail: the work was stopped because the client closed its side of the connection; keep it open until the reply comes
    Internal:
      description: "`internal`: a bug. The log has the cause, under the request id."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Internal Server Error
            status: 500
            code: internal
            detail: this is a bug in the service; report it with the request id 5f0c2b7e9a41d368
    Overloaded:
      description: "`overloaded`: there is no room for this request now."
      headers:
        Retry-After:
          description: The seconds to wait.
          required: true
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Service Unavailable
            status: 503
            code: overloaded
            detail: the service is busy with other costly requests; send this one again in a second
