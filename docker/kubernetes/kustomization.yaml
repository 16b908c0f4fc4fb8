# Make the secret first, as docs/cluster.md shows. Then: kubectl apply -k docker/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tiptoe
resources: [../cluster, nodes.yaml, proxy.yaml, redis.yaml]
images:
  # Where you pushed the image that docker/Dockerfile builds.
  - { name: tiptoe, newName: registry.example.org/tiptoe, newTag: latest }
