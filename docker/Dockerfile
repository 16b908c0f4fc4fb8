# From the project's root: docker build -f docker/Dockerfile -t tiptoe .
ARG BASE_IMAGE=debian:12-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /src
COPY scripts/install-deps scripts/
RUN scripts/install-deps build && apt-get install -y --no-install-recommends dpkg-dev file
COPY . .
RUN --mount=type=cache,target=/ccache \
    cmake -G Ninja -B build \
    && CCACHE_DIR=/ccache cmake --build build --target tiptoe \
    && cpack --config build/CPackConfig.cmake -B /package

FROM ${BASE_IMAGE}
# The package names the libraries that the program needs, so no list of them is kept here.
RUN --mount=type=bind,from=build,source=/package,target=/package \
    groupadd --gid 10001 tiptoe \
    && useradd --uid 10001 --gid tiptoe --home-dir /data --shell /usr/sbin/nologin tiptoe \
    && apt-get update \
    && apt-get install -y --no-install-recommends /package/tiptoe_*.deb \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /etc/tiptoe \
    && install -d -o tiptoe -g tiptoe /data /config
COPY docker/healthcheck /usr/local/bin/

USER 10001:10001
WORKDIR /data
ENV TIPTOE_HOST=0.0.0.0 TIPTOE_PORT=8080 TIPTOE_DATA=/data
VOLUME ["/data", "/config"]
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["healthcheck"]
ENTRYPOINT ["tiptoe"]
CMD ["serve", "--config", "/config"]
