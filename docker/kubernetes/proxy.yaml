apiVersion: apps/v1
kind: Deployment
metadata:
  name: tiptoe-proxy
spec:
  replicas: 2
  selector:
    matchLabels: { app: tiptoe-proxy }
  template:
    metadata:
      labels: { app: tiptoe-proxy }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 99
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: haproxy
          image: haproxy:2.6
          args: [-n, "20000", -f, /config/haproxy.cfg]
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: { fieldPath: metadata.namespace }
            - { name: LISTEN, value: ":8080" }
            - { name: FOLLOW_DNS, value: "yes" }
            # HAProxy's resolver needs whole names.
            - { name: NODE_A, value: "tiptoe-0.tiptoe-nodes.$(NAMESPACE).svc.cluster.local:8080" }
            - { name: NODE_B, value: "tiptoe-1.tiptoe-nodes.$(NAMESPACE).svc.cluster.local:8080" }
            - { name: NODE_C, value: "tiptoe-2.tiptoe-nodes.$(NAMESPACE).svc.cluster.local:8080" }
          ports:
            - { name: http, containerPort: 8080 }
          livenessProbe:
            tcpSocket: { port: http }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          resources:
            requests: { cpu: "2", memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /config, readOnly: true }
      volumes:
        - name: config
          configMap: { name: tiptoe-proxy }
---
apiVersion: v1
kind: Service
metadata:
  name: tiptoe
spec:
  type: LoadBalancer
  # Keeps players' addresses, on which the limits are counted.
  externalTrafficPolicy: Local
  selector: { app: tiptoe-proxy }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tiptoe-proxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: tiptoe-proxy }
