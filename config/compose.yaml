# Put DISCORD_TOKEN=your-token in .env beside this file, and run here: docker compose up -d
name: damhaji

services:
  damhaji:
    build: ..
    image: damhaji
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in config/.env}
      # Any setting of damhaji.toml, as DAMHAJI_ and its name in capitals:
      # DAMHAJI_LANGUAGE: ms
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      driver: local

volumes:
  data:
