apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: tiptoe
spec:
  serviceName: tiptoe-nodes
  # Each node also has its lines in ../cluster/haproxy.cfg, and its address in proxy.yaml.
  replicas: 3
  # Time for the proxy to find an upgraded node before the next one drains.
  minReadySeconds: 40
  selector:
    matchLabels: { app: tiptoe-node }
  template:
    metadata:
      labels: { app: tiptoe-node }
    spec:
      # Longer than TIPTOE_DRAIN_SECONDS, which is longer than round.limit_seconds.
      terminationGracePeriodSeconds: 650
      # These would set TIPTOE_PORT, from the service of that name.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: tiptoe-node }
      containers:
        - name: tiptoe
          image: tiptoe
          # tiptoe-0 is node A, tiptoe-1 is node B, and so on.
          command:
            - bash
            - -c
            - |
              ids=ABCDEFGHJKMNPQRSTUVWXYZ23456789 ordinal=${POD_NAME##*-}
              exec tiptoe serve --config /config --node "${ids:ordinal:1}"
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: tiptoe, key: redis-password }
            - name: TIPTOE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: { name: tiptoe, key: admin-token, optional: true }
            - { name: TIPTOE_REDIS, value: "redis://:$(REDIS_PASSWORD)@tiptoe-redis" }
            - { name: TIPTOE_DRAIN_SECONDS, value: "620" }
            - { name: TIPTOE_THREADS, value: "2" }
            - { name: TIPTOE_LOG_FORMAT, value: json }
            # Narrow this to your pods' network.
            - { name: TIPTOE_HTTP_TRUSTED_PROXIES, value: "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16" }
          ports:
            - { name: http, containerPort: 8080 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          # Neither depends on Redis, whose absence must not restart a node.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          # No limit on CPU, since throttling would make ticks late.
          resources:
            requests: { cpu: "2", memory: 512Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: config, mountPath: /config, readOnly: true }
      volumes:
        - name: config
          configMap: { name: tiptoe-config, optional: true }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 2Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: tiptoe-nodes
spec:
  clusterIP: None
  # A draining node is not ready, but its players must still be able to reconnect.
  publishNotReadyAddresses: true
  selector: { app: tiptoe-node }
  ports:
    - { name: http, port: 8080, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tiptoe-nodes
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: tiptoe-node }
