FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/yahtzee \
    && /opt/yahtzee/bin/pip install --no-cache-dir --constraint requirements-dev.txt ".[postgres]"

FROM python:3.13-slim
RUN useradd --system --uid 800 yahtzee && install -d -o yahtzee -m 700 /data
COPY --from=build /opt/yahtzee /opt/yahtzee
ENV PATH=/opt/yahtzee/bin:$PATH YAHTZEE_HOST=0.0.0.0 YAHTZEE_DATABASE=/data/games.sqlite3
USER yahtzee
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["yahtzee", "serve"]
