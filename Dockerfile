ARG BUILD_IMAGE=rust:1.95-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked && mkdir /data

# The program carries its own root certificates, so it needs only the C library.
FROM ${RUN_IMAGE}
COPY --from=build /source/target/dist/tablewright /usr/local/bin/
COPY LICENSE licenses/ /usr/share/doc/tablewright/
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV DATABASE_URL=sqlite:///data/tablewright.db
VOLUME /data
WORKDIR /data
ENTRYPOINT ["tablewright"]
CMD ["serve"]
