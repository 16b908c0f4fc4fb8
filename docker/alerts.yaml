# Prometheus alerting rules. List this file under rule_files, and name the scrape job "tiptoe".
groups:
  - name: tiptoe
    rules:
      - alert: TiptoeDown
        expr: up{job="tiptoe"} == 0
        for: 1m
        annotations: { summary: "{{ $labels.instance }} does not answer." }

      - alert: TiptoeTicksLate
        expr: histogram_quantile(0.99, rate(tiptoe_tick_duration_seconds_bucket[5m])) > 0.035
        for: 5m
        annotations: { summary: "Ticks are close to their 50 ms. Add threads or a machine." }

      - alert: TiptoeNotSaving
        expr: increase(tiptoe_storage_errors_total[5m]) > 0
        annotations: { summary: "The {{ $labels.store }} cannot be written. The log says why." }

      - alert: TiptoeConfigBroken
        expr: increase(tiptoe_config_reloads_total{result="failed"}[15m]) > 0
        annotations: { summary: "An edit was refused. Mend it before the next restart." }

      - alert: TiptoeFull
        expr: increase(tiptoe_refusals_total{reason="server_full"}[5m]) > 0
        annotations: { summary: "Players are being turned away." }

      - alert: TiptoeRoomFault
        expr: increase(tiptoe_room_faults_total[15m]) > 0
        annotations: { summary: "A fault closed a room. Its recording was kept." }

      - alert: TiptoeFewFilesLeft
        expr: process_open_fds{job="tiptoe"} / process_max_fds{job="tiptoe"} > 0.8
        for: 5m
        annotations: { summary: "Raise the limit on open files." }

      - alert: TiptoeCutOff
        expr: tiptoe_cluster_connected == 0
        for: 1m
        annotations: { summary: "{{ $labels.instance }} cannot share its rooms or results." }

      - alert: TiptoeNodesDiffer
        expr: tiptoe_cluster_differences > 0
        for: 1h
        annotations: { summary: "Nodes have different games or versions. The admin page says how." }
