FROM docker.io/library/rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

FROM docker.io/library/debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home damhaji \
    && install -d -o damhaji -g damhaji /data
COPY --from=build /src/target/release/damhaji /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT assets/fonts/OFL.txt /usr/share/doc/damhaji/
USER 10001
ENV DAMHAJI_DATA=/data DAMHAJI_HEALTH=127.0.0.1:8640
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["damhaji", "health"]
ENTRYPOINT ["damhaji"]
CMD ["serve"]
