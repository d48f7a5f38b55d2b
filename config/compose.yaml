# One bot with SQLite on a volume: docker compose -f config/compose.yaml up -d
name: tablewright
services:
  bot:
    build: ..
    image: tablewright
    # Otherwise `up` would keep the image that it built for an earlier version.
    pull_policy: build
    env_file: ../.env
    environment:
      # This wins over .env, so that a path meant for the host cannot put the data outside the volume.
      DATABASE_URL: sqlite:///data/tablewright.db
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
volumes:
  data:
