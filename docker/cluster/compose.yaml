# Three nodes, Redis and HAProxy, at http://localhost:8080/:
#   REDIS_PASSWORD=$(openssl rand -hex 16) docker compose -f docker/cluster/compose.yaml up -d --build
name: tiptoe-cluster

x-environment: &environment
  TIPTOE_REDIS: redis://:${REDIS_PASSWORD:?set REDIS_PASSWORD to a secret of letters and digits}@redis
  TIPTOE_ADMIN_TOKEN: ${TIPTOE_ADMIN_TOKEN:-}
  TIPTOE_HTTP_TRUSTED_PROXIES: 172.29.85.2
  TIPTOE_LOG_FORMAT: json
  # Longer than the longest round, round.limit_seconds.
  TIPTOE_DRAIN_SECONDS: 620

x-node: &node
  image: tiptoe
  pull_policy: never
  restart: unless-stopped
  depends_on:
    redis: { condition: service_healthy }
  stop_grace_period: 650s
  ulimits: { nofile: 65536 }
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  node-a:
    <<: *node
    build: { context: ../.., dockerfile: docker/Dockerfile }
    environment: { <<: *environment, TIPTOE_NODE: A }
    volumes: ["data-a:/data", "config:/config"]

  node-b:
    <<: *node
    environment: { <<: *environment, TIPTOE_NODE: B }
    volumes: ["data-b:/data", "config:/config"]

  node-c:
    <<: *node
    environment: { <<: *environment, TIPTOE_NODE: C }
    volumes: ["data-c:/data", "config:/config"]

  # It keeps nothing on disk, because the nodes fill it again.
  redis:
    image: redis:7.2-alpine
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

  proxy:
    image: haproxy:2.6
    restart: unless-stopped
    environment:
      LISTEN: ":::8080" # IPv6 and IPv4.
      FOLLOW_DNS: "yes"
      # Over IPv4, which is the address that the nodes trust.
      NODE_A: ipv4@node-a:8080
      NODE_B: ipv4@node-b:8080
      NODE_C: ipv4@node-c:8080
    ports: ["${PORT:-8080}:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ulimits: { nofile: 262144 }
    networks:
      default: { ipv4_address: 172.29.85.2 }

networks:
  default:
    # Without it Docker relays IPv6 players from the gateway's address, so they share its limits.
    enable_ipv6: true
    ipam:
      config:
        # Addresses are handed out from the upper half, so the proxy's is never taken.
        - { subnet: 172.29.85.0/24, ip_range: 172.29.85.128/25 }
        - { subnet: "fd74:6970:746f:85::/64" }

volumes:
  config:
  data-a:
  data-b:
  data-c:
