# On Node 24 the bot loads better-sqlite3 13, whose binary comes in its package and suits every 24.x. So nothing is
# compiled, and no install script runs.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build:unchecked && npm prune --omit=dev --ignore-scripts
# The driver is an optional package, so npm would not say if it were missing.
RUN node --input-type=module -e "import { Database } from './dist/src/db/sqlite.js'; new Database(':memory:')"

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATABASE_PATH=/data/freecell.db HEALTH_PORT=9090 HEALTH_HOST=0.0.0.0 TABLE_HOST=0.0.0.0
# Under load, Node 24's larger young heap costs 100 MB and gains nothing.
ENV NODE_OPTIONS=--max-semi-space-size=16
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/assets assets
COPY --from=build /app/dist/src dist/src
COPY --from=build /app/dist/commands dist/commands
RUN chmod +x dist/src/cli/main.js \
  && ln -s /app/dist/src/cli/main.js /usr/local/bin/freecell-bot \
  && install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 8080 9090
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["freecell-bot"]
CMD ["start"]
