# One server behind Caddy, which gets and renews the certificate for DOMAIN:
#   DOMAIN=play.example.org docker compose -f docker/compose.yaml up -d --build
name: tiptoe

services:
  tiptoe:
    build: { context: .., dockerfile: docker/Dockerfile }
    image: tiptoe
    restart: unless-stopped
    environment:
      TIPTOE_ADMIN_TOKEN: ${TIPTOE_ADMIN_TOKEN:-}
      TIPTOE_ADMIN_LISTEN: 0.0.0.0:8081
      TIPTOE_HTTP_TRUSTED_PROXIES: 172.29.84.2
      TIPTOE_LOG_FORMAT: json
    # The admin page and /metrics, for this machine alone.
    ports: ["127.0.0.1:8081:8081"]
    volumes: ["data:/data", "config:/config"]
    # Longer than drain_seconds, so that running rounds can finish.
    stop_grace_period: 150s
    ulimits: { nofile: 65536 }
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the name that players will type}
      # Over IPv4, which is the address that the server trusts.
      UPSTREAM: tcp4/tiptoe:8080
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks:
      default: { ipv4_address: 172.29.84.2 }

networks:
  default:
    # Without it Docker relays IPv6 players from the gateway's address, so they share its limits.
    enable_ipv6: true
    ipam:
      config:
        # Addresses are handed out from the upper half, so the proxy's is never taken.
        - { subnet: 172.29.84.0/24, ip_range: 172.29.84.128/25 }
        - { subnet: "fd74:6970:746f:84::/64" }

volumes:
  certificates:
  config:
  data:
