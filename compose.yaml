# The app on PostgreSQL, for a proxy on the same machine. See docs/hosting.md.
services:
  app:
    build: .
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    environment:
      YAHTZEE_DATABASE: postgresql://yahtzee@database/yahtzee
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      YAHTZEE_TRUSTED_PROXIES: 172.29.80.1 # the gateway, which is how the host looks from inside
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    command: ["postgres", "-c", "log_error_verbosity=terse"] # an error's detail can quote an id
    environment:
      POSTGRES_USER: yahtzee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "yahtzee"]
      interval: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          gateway: 172.29.80.1

volumes:
  games:
