# It has no volume, because the nodes fill it again.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tiptoe-redis
spec:
  replicas: 1
  # Two at once would split the nodes between them.
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: tiptoe-redis }
  template:
    metadata:
      labels: { app: tiptoe-redis }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: redis
          image: redis:7.2-alpine
          args: [redis-server, --save, "", --requirepass, $(REDIS_PASSWORD)]
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: tiptoe, key: redis-password }
          ports:
            - { name: redis, containerPort: 6379 }
          livenessProbe:
            tcpSocket: { port: redis }
          readinessProbe:
            tcpSocket: { port: redis }
            periodSeconds: 2
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: tiptoe-redis
spec:
  selector: { app: tiptoe-redis }
  ports:
    - { name: redis, port: 6379, targetPort: redis }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tiptoe-redis
spec:
  podSelector:
    matchLabels: { app: tiptoe-redis }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app: tiptoe-node }
