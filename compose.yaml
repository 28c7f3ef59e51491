services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    # These win over .env, so that a file written for running without Docker cannot move the data off the volume.
    environment:
      DATABASE_PATH: /data/freecell.db
      HEALTH_PORT: "9090"
      HEALTH_HOST: 0.0.0.0
    volumes:
      - data:/data
    ports:
      - 127.0.0.1:9090:9090
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

volumes:
  data:
