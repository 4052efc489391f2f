services:
  minesweeper:
    build: .
    image: minesweeper
    pull_policy: build
    ports:
      - "${MINESWEEPER_PORT:-8080}:8080"
    environment:
      - MINESWEEPER_STORE=${MINESWEEPER_STORE:-/data/games.db}
      # Passed on from the shell or from .env, if set there.
      - MINESWEEPER_CORS_ORIGINS
      - MINESWEEPER_LOG_LEVEL
      - MINESWEEPER_GAME_TTL
      - MINESWEEPER_STORE_MIB
    volumes:
      - games:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 512m
    restart: unless-stopped
    logging:
      driver: local # rotates, unlike the default

volumes:
  games:
