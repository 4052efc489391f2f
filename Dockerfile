ARG GO_IMAGE=golang:1.26

# The compiler runs on the builder's own architecture and cross-compiles.
FROM --platform=$BUILDPLATFORM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=dev
RUN --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOOS=linux GOARCH=$TARGETARCH \
    go build -trimpath -buildvcs=false -ldflags="-s -w -X main.version=$VERSION" -o /minesweeper ./cmd/minesweeper
# An empty folder, which scratch has no command to make.
WORKDIR /data

FROM scratch
COPY --from=build --chown=65532:65532 /data /data
# For PostgreSQL with sslmode=verify-full.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /minesweeper /usr/local/bin/minesweeper
USER 65532:65532
ENV PATH=/usr/local/bin
ENV PORT=8080
ENV MINESWEEPER_STORE=/data/games.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/usr/local/bin/minesweeper", "healthcheck"]
ENTRYPOINT ["/usr/local/bin/minesweeper"]
