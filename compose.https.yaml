# Adds the table, with Caddy in front for HTTPS:
#   docker compose -f compose.yaml -f compose.https.yaml up -d --build
services:
  bot:
    environment:
      TABLE_PORT: "8080"
      TABLE_HOST: 0.0.0.0
      # The table's port is not published, so only Caddy reaches it.
      TRUST_PROXY: uniquelocal

  https:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env, such as https://freecell.example.com}
    # Caddy takes no slash at the end of an address.
    command: ["sh", "-c", 'exec caddy reverse-proxy --from "$${PUBLIC_URL%/}" --to bot:8080']
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    logging:
      driver: local

volumes:
  certificates:
