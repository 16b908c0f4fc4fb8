# Lends haproxy.cfg to ../kubernetes, which may read only its own folder.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: tiptoe-proxy
    files: [haproxy.cfg]
