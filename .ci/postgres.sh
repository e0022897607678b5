# A throw-away PostgreSQL on loopback. It refuses to run as root.

postgres_folder=

as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

free_port() {
  python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

start_postgres() {
  local port
  port=$(free_port)
  postgres_bin=$(ls -d /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
  postgres_folder=$(as_postgres mktemp -d -p /tmp)
  as_postgres "$postgres_bin/initdb" -D "$postgres_folder" -U postgres -A trust -E UTF8 \
    --locale=C.UTF-8 >/dev/null
  as_postgres "$postgres_bin/pg_ctl" start --silent -D "$postgres_folder" \
    -l "$postgres_folder/log" -o "-h 127.0.0.1 -p $port -k $postgres_folder"
  postgres_url="postgres://postgres@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -n "$postgres_folder" ] || return 0
  as_postgres "$postgres_bin/pg_ctl" stop --silent -D "$postgres_folder" -m immediate
  rm -rf "$postgres_folder"
}
